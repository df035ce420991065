//! # Base conversion
//!
//! `bignum` converts natural numbers between positive bases in quasi-linear time. Signs are linear
//! work on top: the digits of base `-b` are those of base `b` with every other one negated, and one
//! pass of carries brings such digits back into range.
//!
//! Formats whose numbers fit a machine word use [`digits_of`] and [`value_of`] instead, so their
//! submissions carry no FFT.

pub mod limits;
mod notation;
pub mod read;
mod word;

pub use notation::{parse_digits, spell, BadDigit, MAX_BASE, MAX_DIGITS};
pub use word::{digits_of, value_of};

/// An integer in some base.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numeral {
    /// Whether a minus sign precedes the digits.
    pub minus: bool,
    /// Digit values, most significant first.
    pub digits: Vec<u8>,
}

/// `number`, written in base `from`, as written in base `to`. The result has no leading zeros, and
/// no minus sign if it is zero or `to` is negative.
///
/// # Panics
/// If a base is -1, 0 or 1, or a digit is not below the magnitude of `from`.
pub fn convert(mut number: Numeral, from: i8, to: i8) -> Numeral {
    if from < 0 {
        // The leading digit outweighs all the others, so its place gives the sign.
        let zeros = number.digits.iter().take_while(|&&digit| digit == 0).count();
        let is_negative = (number.digits.len() - zeros) % 2 == 0;
        let sign = if is_negative { -1 } else { 1 };
        number.digits = recarry(&number.digits, sign, -(from as i32));
        number.minus ^= is_negative;
    }
    let digits = bignum::convert(&number.digits, from.unsigned_abs(), to.unsigned_abs());
    if to < 0 {
        let digits = recarry(&digits, if number.minus { -1 } else { 1 }, to as i32);
        return Numeral { minus: false, digits };
    }
    Numeral { minus: number.minus && digits != [0], digits }
}

/// [`convert`] for positive bases that are powers of one number, in linear time.
pub fn convert_related(number: Numeral, from: u8, to: u8) -> Numeral {
    let digits = bignum::convert_related(&number.digits, from, to);
    Numeral { minus: number.minus && digits != [0], digits }
}

/// The digits in `base` of `sign` times the number that has `digits` in `-base`. For a positive
/// `base`, that product must not be negative.
fn recarry(digits: &[u8], mut sign: i32, base: i32) -> Vec<u8> {
    let mut result = Vec::with_capacity(digits.len() + 2);
    let mut carry = 0;
    for &digit in digits.iter().rev().chain(&[0, 0]) {
        let sum = sign * digit as i32 + carry;
        let overflow = (sum >= base.abs()) as i32 - (sum < 0) as i32;
        result.push((sum - overflow * base.abs()) as u8);
        carry = overflow * base.signum();
        sign = -sign;
    }
    result.truncate(result.iter().rposition(|&digit| digit != 0).unwrap_or(0) + 1);
    result.reverse();
    result
}
