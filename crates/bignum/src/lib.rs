//! Natural numbers of any size, from one base to another in quasi-linear time.
//!
//! A number is a slice of digit values, most significant first.
//!
//! ```
//! assert_eq!(bignum::convert(&[2, 5, 5], 10, 16), [15, 15]);
//! ```
//!
//! The usual method goes through binary and then divides. This one never divides long numbers: it
//! works in the target base from the start. Short pieces of the input are converted with a table,
//! and neighbours are joined as `high * from^len + low`, level by level, with an FFT for the
//! products. All pieces of a level share one power, so its transform is computed once.
//! Time `O(n log^2 n)`; `O(n)` when both bases are powers of one number.
//!
//! `regroup` takes such bases. For all others `join` cuts the digits into `limbs` and multiplies
//! with `fft`, which computes in `lanes`.

mod fft;
mod join;
mod lanes;
mod limbs;
mod regroup;

/// The most digits of which [`convert`] takes a number.
pub const MAX_DIGITS: usize = 1 << 27;
/// Up to here, setting up tables would cost more than the schoolbook method.
const SCHOOLBOOK_DIGITS: usize = 600;

/// The digits in base `to` of the number that has `digits` in base `from`. The result has no
/// leading zeros, and zero is `[0]`.
///
/// # Panics
/// If a base is below 2, a digit is not below `from`, or there are more than [`MAX_DIGITS`].
pub fn convert(digits: &[u8], from: u8, to: u8) -> Vec<u8> {
    with_checks(digits, from, to, |digits, from, to| match regroup::regroup(digits, from, to) {
        Some(result) => result,
        None if digits.len() <= SCHOOLBOOK_DIGITS => limbs::schoolbook(digits, from, to),
        None => lanes::run_in_best_lanes(join::Conversion { digits, from, to }),
    })
}

/// [`convert`] for bases that are powers of one number. A submission that calls only this carries
/// no FFT.
///
/// # Panics
/// As [`convert`], and for any other bases.
pub fn convert_related(digits: &[u8], from: u8, to: u8) -> Vec<u8> {
    with_checks(digits, from, to, |digits, from, to| {
        regroup::regroup(digits, from, to).expect("the bases are powers of one number")
    })
}

fn with_checks(digits: &[u8], from: u8, to: u8, method: fn(&[u8], u64, u64) -> Vec<u8>) -> Vec<u8> {
    assert!(from >= 2 && to >= 2, "bases start at 2");
    assert!(digits.len() <= MAX_DIGITS, "the number is too long");
    assert!(digits.iter().fold(0, |most, &digit| digit.max(most)) < from, "a digit is too large");
    let mut result = method(&digits[leading_zeros(digits)..], from as u64, to as u64);
    result.drain(..leading_zeros(&result));
    result.resize(result.len().max(1), 0);
    result
}

fn leading_zeros(digits: &[u8]) -> usize {
    digits.iter().take_while(|&&digit| digit == 0).count()
}

#[cfg(test)]
mod tests;
