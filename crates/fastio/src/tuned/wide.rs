//! A quick path for integers of 128 bits, which the core reads quickly only up to 63.

use crate::core::digits::{leading_digits, POWERS};

/// Whether `T` has 128 bits.
#[inline(always)]
pub fn is_wide<T>() -> bool {
    std::mem::size_of::<T>() == 16
}

/// The number that `text` starts with, and its length, if it has at most 38 digits, as any `i128`
/// can hold. It looks at 39 bytes.
#[inline(always)]
pub fn wide_int(text: &[u8], is_signed: bool) -> Option<(i128, usize)> {
    let sign = (text[0] == b'-' && is_signed) as usize;
    let (mut size, mut done) = (0i128, 0);
    for most in [16, 16, 6] {
        let mut piece = [0; 24];
        piece[..most].copy_from_slice(&text[sign + done..][..most]);
        let (value, len) = leading_digits(&piece).unwrap_or_default();
        size = size * POWERS[len] as i128 + value as i128;
        done += len;
        if len < most {
            break;
        }
    }
    (done > 0).then(|| ((size ^ -(sign as i128)) + sign as i128, sign + done))
}
