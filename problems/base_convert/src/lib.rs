//! # Base conversion
//!
//! To read a number, go through its digits from the left: multiply what you have by the base, and
//! add the digit. To write it, divide by the new base again and again. The remainders are its
//! digits, from the right. This is `2A` from base 16 to base 5:
//!
//! ```text
//! reading                 dividing
//! 0 * 16 +  2 =  2        42 = 8 * 5 + 2
//! 2 * 16 + 10 = 42         8 = 1 * 5 + 3
//!                          1 = 0 * 5 + 1        so it is 132
//! ```
//!
//! ## The textbook solution
//!
//! [`examples/base_convert_textbook.rs`](../examples/base_convert_textbook.rs) is the whole
//! program, on std alone. Run it with `cargo run --example base_convert_textbook`, or paste it at a
//! judge.
//!
//! ## What our code does differently
//!
//! That program divides the digits as they are, by long division, which takes quadratic time. Our
//! [`convert`] calls `bignum`, in `crates/bignum/src/join.rs`. That converts short pieces of the
//! number, and joins neighbours as `high * from^len + low`, where `low` has `len` digits. It
//! computes in the new base, and multiplies with an FFT, so it never divides a long number.
//!
//! Negative bases need one more pass. In base `-b`, every second place has a negative weight. So we
//! negate the digits in those places, and carry until each digit is in range.
//!
//! Binaries whose numbers fit in 128 bits use the method at the top, as [`value_of`] and
//! [`digits_of`], so their submissions have no FFT.
//!
//! Time `O(digits log^2 digits)`.

pub mod limits;
mod notation;
pub mod read;
mod trace;
mod word;

pub use notation::{parse_digits, spell, BadDigit, MAX_BASE, MAX_DIGITS};
pub use trace::trace;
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
