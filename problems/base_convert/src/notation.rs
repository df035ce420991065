//! Digits as the characters `0-9A-Za-z`.

use crate::Numeral;

/// The largest base that has a character for each digit.
pub const MAX_BASE: i8 = 62;
/// The most digits that a number may have.
pub const MAX_DIGITS: usize = 30_000_000;

/// The index of a character that is not a digit of the base.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadDigit(pub usize);

/// The values of the digits in `text`. Case matters only above base 36. In bases 2, 8 and 16 it may
/// start with `0b`, `0o` or `0x`, whose letters are no digits there.
pub fn parse_digits(text: &[u8], base: u8) -> Result<Vec<u8>, BadDigit> {
    let start = match (base, text) {
        (2, [b'0', b'b' | b'B', _, ..]) => 2,
        (8, [b'0', b'o' | b'O', _, ..]) => 2,
        (16, [b'0', b'x' | b'X', _, ..]) => 2,
        _ => 0,
    };
    let lower_case_start = if base > 36 { 36 } else { 10 };
    let value = |&letter: &u8| match letter {
        b'0'..=b'9' => letter.wrapping_sub(b'0'),
        b'A'..=b'Z' => letter.wrapping_sub(b'A' - 10),
        b'a'..=b'z' => letter.wrapping_sub(b'a' - lower_case_start),
        _ => u8::MAX,
    };
    let digits: Vec<u8> = text[start..].iter().map(value).collect();
    if digits.iter().fold(0, |most, &digit| digit.max(most)) >= base {
        return Err(BadDigit(start + digits.iter().take_while(|&&digit| digit < base).count()));
    }
    Ok(digits)
}

/// `number` as a line of text. Its digits are below [`MAX_BASE`].
pub fn spell(number: Numeral) -> Vec<u8> {
    let mut text = number.digits;
    for digit in &mut text {
        let first = if *digit < 10 {
            b'0'
        } else if *digit < 36 {
            b'A' - 10
        } else {
            b'a' - 36
        };
        *digit = digit.wrapping_add(first);
    }
    if number.minus {
        text.insert(0, b'-');
    }
    text.push(b'\n');
    text
}
