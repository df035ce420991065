//! Reading what several formats share.

use crate::{parse_digits, BadDigit, Numeral, MAX_BASE, MAX_DIGITS};
use fastio::{Reader, Result};

/// A base, which may be negative.
pub fn read_base(input: &mut Reader, what: &str) -> Result<i8> {
    match input.int(what, -MAX_BASE..=MAX_BASE)? {
        -1..=1 => Err(input.expected(format!("{} to be at least 2 or at most -2", what))),
        base => Ok(base),
    }
}

/// A long number in `base`, perhaps with a sign.
pub fn read_numeral(input: &mut Reader, base: u8) -> Result<Numeral> {
    let word = input.word("a number", MAX_DIGITS + "-0x".len())?;
    let (minus, start) = (word[0] == b'-', matches!(word, [b'+' | b'-', _, ..]) as usize);
    match parse_digits(&word[start..], base) {
        Ok(digits) if digits.len() > MAX_DIGITS => {
            Err(input.expected(format!("a number of at most {} digits", MAX_DIGITS)))
        }
        Ok(digits) => Ok(Numeral { minus, digits }),
        Err(BadDigit(i)) => {
            Err(input.expected_at(start + i..start + i + 1, format!("a digit of base {}", base)))
        }
    }
}
