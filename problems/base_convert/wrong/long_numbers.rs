//! The formats whose numbers are long.
//!
//! - TLE base_convert digit_by_digit: takes one digit at a time.
//! - WA base_convert machine_word: goes through 128 bits.
//! - WA base_convert one_case: reads a as A in every base.
//! - AC boj_1373: with no mistake.
//! - WA boj_1373 from_the_left: groups the bits from the left.
//! - TLE boj_1373 quadratic: divides the whole number for each digit.
//! - AC boj_1212: with no mistake.
//! - WA boj_1212 padded: keeps the zeros of the first digit.
//! - WA boj_1212 empty_zero: prints nothing for zero.
//! - WA boj_1212 short_array: has room for a million bits.

use fastio::{Reader, Result, Writer};
use testkit::makes;

fn main() {
    testkit::naive(&[
        ("base_convert", any_bases),
        ("boj_1373", binary_to_octal),
        ("boj_1212", octal_to_binary),
    ]);
}

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

fn divide(mut rest: Vec<u32>, from: u32, to: u32) -> String {
    let mut text = Vec::new();
    while text.is_empty() || !rest.is_empty() {
        let mut remainder = 0;
        for digit in &mut rest {
            let value = remainder * from + *digit;
            (*digit, remainder) = (value / to, value % to);
        }
        text.push(DIGITS[remainder as usize] as char);
        rest.drain(..rest.iter().take_while(|&&digit| digit == 0).count());
    }
    text.iter().rev().collect()
}

fn any_bases(input: &mut Reader, output: &mut Writer) -> Result {
    let (from, to, mut text): (u32, u32, Vec<u8>) = input.read()?;
    if makes("one_case") {
        text.make_ascii_uppercase();
    }
    let mut digits: Vec<u32> = text
        .iter()
        .map(|letter| DIGITS.iter().take_while(|&digit| digit != letter).count() as u32)
        .collect();
    if makes("machine_word") {
        let value = digits.iter().fold(0u128, |value, &digit| value * from as u128 + digit as u128);
        digits = value.to_be_bytes().map(u32::from).to_vec();
    }
    output.line(divide(digits, if makes("machine_word") { 256 } else { from }, to))
}

fn binary_to_octal(input: &mut Reader, output: &mut Writer) -> Result {
    let bits: Vec<u32> = input.read::<Vec<u8>>()?.iter().map(|bit| (bit - b'0') as u32).collect();
    if makes("quadratic") {
        return output.line(divide(bits, 2, 8));
    }
    let groups: Vec<&[u32]> = if makes("from_the_left") {
        bits.chunks(3).collect()
    } else {
        bits.rchunks(3).rev().collect()
    };
    output.line(String::from_iter(
        groups.iter().map(|group| {
            DIGITS[group.iter().fold(0, |value, bit| 2 * value + bit) as usize] as char
        }),
    ))
}

fn octal_to_binary(input: &mut Reader, output: &mut Writer) -> Result {
    let mut bits = String::from_iter(
        input.read::<Vec<u8>>()?.iter().map(|digit| format!("{:03b}", digit - b'0')),
    );
    bits.truncate(if makes("short_array") { 1_000_000 } else { usize::MAX });
    let start = bits.find('1').unwrap_or(bits.len() - !makes("empty_zero") as usize);
    output.line(&bits[if makes("padded") { 0 } else { start }..])
}
