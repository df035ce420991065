//! The formats whose numbers fit a machine word.
//!
//! - AC boj_2745: with no mistake.
//! - WA boj_2745 letters_from_zero: takes A for 0.
//! - AC boj_11005: with no mistake.
//! - WA boj_11005 strict_bound: stops dividing when the rest equals the base.
//! - WA boj_11005 lower_case: prints lower-case letters.
//! - AC boj_11576: with no mistake.
//! - WA boj_11576 reversed: prints the least significant digit first.
//! - WA boj_11576 narrow: keeps the value in 16 bits.
//! - AC boj_2089: with no mistake.
//! - WA boj_2089 truncating: divides towards zero.
//! - WA boj_2089 short_array: has room for 32 digits.
//! - AC boj_1112: with no mistake.
//! - WA boj_1112 always_signed: writes a minus in a negative base too.
//! - AC kattis_aliennumbers: with no mistake.
//! - WA kattis_aliennumbers one_case: takes a for A.
//! - WA kattis_aliennumbers from_zero: counts the cases from 0.

use fastio::{Reader, Result, Writer};
use testkit::makes;

fn main() {
    testkit::naive(&[
        ("boj_2745", to_decimal),
        ("boj_11005", from_decimal),
        ("boj_1112", from_decimal),
        ("boj_11576", lists),
        ("boj_2089", minus_two),
        ("kattis_aliennumbers", alien),
    ]);
}

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

fn digits(mut value: i64, base: i64) -> Vec<i64> {
    let mut all = Vec::new();
    while !(0..base.abs() + makes("strict_bound") as i64).contains(&value) {
        all.push(value.rem_euclid(base));
        value = if makes("truncating") { value / base } else { value.div_euclid(base) };
    }
    all.push(value);
    all.truncate(if makes("short_array") { 32 } else { 99 });
    if !makes("reversed") {
        all.reverse();
    }
    all
}

fn spell(value: i64, base: i64, alphabet: &[u8]) -> String {
    let text = String::from_iter(
        digits(value, base).iter().map(|&digit| alphabet[digit as usize] as char),
    );
    if makes("lower_case") {
        text.to_lowercase()
    } else {
        text
    }
}

fn parse(text: &[u8], base: usize, alphabet: &[u8]) -> i64 {
    let is_same = |a: &u8, b: &u8| a == b || makes("one_case") && a.eq_ignore_ascii_case(b);
    let value = |letter| alphabet.iter().take_while(|digit| !is_same(digit, letter)).count();
    text.iter().map(value).fold(0, |sum, digit| {
        sum * base + if makes("letters_from_zero") && digit > 9 { digit - 10 } else { digit }
    }) as i64
}

fn to_decimal(input: &mut Reader, output: &mut Writer) -> Result {
    let (text, base): (Vec<u8>, usize) = input.read()?;
    output.line(parse(&text, base, DIGITS))
}

fn from_decimal(input: &mut Reader, output: &mut Writer) -> Result {
    let (value, base): (i64, i64) = input.read()?;
    let is_signed = value < 0 && (base > 0 || makes("always_signed"));
    output.line(if is_signed {
        format!("-{}", spell(-value, base, DIGITS))
    } else {
        spell(value, base, DIGITS)
    })
}

fn lists(input: &mut Reader, output: &mut Writer) -> Result {
    let (from, to, len): (i64, i64, usize) = input.read()?;
    let value = input.vec::<i64>(len)?.iter().fold(0, |sum, digit| sum * from + digit);
    output.line(digits(if makes("narrow") { value as u16 as i64 } else { value }, to))
}

fn minus_two(input: &mut Reader, output: &mut Writer) -> Result {
    output.line(spell(input.read()?, -2, DIGITS))
}

fn alien(input: &mut Reader, output: &mut Writer) -> Result {
    for case in 1..=input.read::<usize>()? {
        let [number, source, target]: [Vec<u8>; 3] = input.read()?;
        let text = spell(parse(&number, source.len(), &source), target.len() as i64, &target);
        writeln!(output, "Case #{}: {text}", case - makes("from_zero") as usize)?;
    }
    Ok(())
}
