//! Numbers that fit a machine word.

use crate::Numeral;

/// `value` in `base`, whose magnitude is from 2 to 256. In a negative base it needs no sign.
pub fn digits_of(value: i128, base: i32) -> Numeral {
    let (minus, base) = (value < 0 && base > 0, base as i128);
    let (mut rest, mut digits) = (value, Vec::new());
    while rest != 0 || digits.is_empty() {
        digits.push(if minus { -(rest % base) } else { rest.rem_euclid(base) } as u8);
        rest = if minus { rest / base } else { rest.div_euclid(base) };
    }
    digits.reverse();
    Numeral { minus, digits }
}

/// The value of `digits` in the positive `base`, if it is below 2^127.
pub fn value_of(digits: &[u8], base: i32) -> Option<i128> {
    let append = |value: i128, &digit| value.checked_mul(base as i128)?.checked_add(digit as i128);
    digits.iter().try_fold(0, append)
}
