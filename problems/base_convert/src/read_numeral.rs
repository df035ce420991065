//! Reading a long number, for the formats that have one.

use base_convert::{parse_digits, BadDigit, Numeral, MAX_DIGITS};

pub fn read_numeral(input: &mut fastio::Reader, base: u8) -> fastio::Result<Numeral> {
    let word = input.word("a number", MAX_DIGITS + 1)?;
    let (minus, start) = (word[0] == b'-', matches!(word, [b'+' | b'-', _, ..]) as usize);
    if word.len() - start > MAX_DIGITS {
        return Err(input.expected(format!("a number of at most {} digits", MAX_DIGITS)));
    }
    match parse_digits(&word[start..], base) {
        Ok(digits) => Ok(Numeral { minus, digits }),
        Err(BadDigit(i)) => {
            Err(input.expected_at(start + i..start + i + 1, format!("a digit of base {}", base)))
        }
    }
}
