//! Decimal digits, eight to a word, with the first in the lowest byte.

use std::convert::TryInto;

/// A 1 in each byte.
pub const BYTES: u64 = u64::MAX / 255;
/// The text `00000000`.
pub const ZEROS: u64 = b'0' as u64 * BYTES;
/// One more than eight digits hold.
pub const GROUP: u64 = 100_000_000;
/// The powers of ten up to 10^16.
pub const POWERS: [u64; 17] = {
    let (mut powers, mut exponent) = ([1; 17], 1);
    while exponent < powers.len() {
        powers[exponent] = 10 * powers[exponent - 1];
        exponent += 1;
    }
    powers
};

/// The four digits of each number below 10,000. rustc fills it in a third of the time with no inner loop.
static QUADS: [u32; 10_000] = {
    let (mut quads, mut n) = ([0; 10_000], 0);
    while n < 10_000 {
        // The digits of a tenth move towards the front, and each last digit goes behind them.
        let front = quads[n / 10] >> 8;
        macro_rules! end_with {
            ($($digit:tt)*) => { $(quads[n + $digit] = front | $digit << 24;)* };
        }
        end_with!(0 1 2 3 4 5 6 7 8 9);
        n += 10;
    }
    quads
};

/// The eight digits of `n`, which is below [`GROUP`].
#[inline]
pub fn split_digits(n: u64) -> u64 {
    QUADS[n as usize / 10_000] as u64 | (QUADS[n as usize % 10_000] as u64) << 32
}

/// The value of the digits that `text` starts with, and how many there are, if that is from 1 to
/// 19 and the value fits. It looks at 24 bytes.
#[inline(always)]
pub fn leading_digits(text: &[u8]) -> Option<(i64, usize)> {
    let mut value = 0u64;
    for done in [0, 8, 16] {
        // Digits become 0 to 9, and adding 118 sets the top bit of any larger byte that lacks it.
        let word = u64::from_le_bytes(text[done..done + 8].try_into().ok()?) ^ ZEROS;
        let others = (word.wrapping_add(118 * BYTES) | word) & (128 * BYTES);
        if others != 0 {
            let len = others.trailing_zeros() as usize / 8;
            // Two shifts, since one of 64 bits would overflow, drop all from the first other byte.
            let last = join_digits(word << 8 << (56 - 8 * len));
            let value = value.wrapping_mul(POWERS[len]).wrapping_add(last) as i64;
            return ((1..20).contains(&(done + len)) && value >= 0).then(|| (value, done + len));
        }
        value = value.wrapping_mul(GROUP).wrapping_add(join_digits(word));
    }
    None
}

/// Joins eight digits into their number.
///
/// ```text
/// 1 2 3 4 5 6 7 8  ->  12 34 56 78  ->  1234 5678  ->  12345678
/// ```
#[inline]
fn join_digits(digits: u64) -> u64 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let quads = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0xffff_0000_ffff;
    quads.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// Adds an integer whose size has at most 64 bits.
#[inline(always)]
pub fn put_integer(text: &mut Vec<u8>, number: i128) {
    if number < 0 {
        text.push(b'-');
    }
    let size = number.unsigned_abs() as u64;
    if size < GROUP {
        return put_leading(text, size);
    } else if size < GROUP * GROUP {
        put_leading(text, size / GROUP);
    } else {
        put_leading(text, size / GROUP / GROUP);
        put_last(text, 8, split_digits(size / GROUP % GROUP));
    }
    put_last(text, 8, split_digits(size % GROUP));
}

#[inline]
pub fn put_i128(text: &mut Vec<u8>, number: i128) {
    put_sign(text, number < 0);
    put_u128(text, number.unsigned_abs());
}

/// Nineteen digits at a time, since dividing 128 bits is slow.
#[inline]
pub fn put_u128(text: &mut Vec<u8>, number: u128) {
    const NINETEEN: u128 = (1000 * GROUP * GROUP) as u128;
    if number <= u64::MAX.into() {
        return put_integer(text, (number as u64).into());
    }
    put_u128(text, number / NINETEEN);
    let low = (number % NINETEEN) as u64;
    put_last(text, 3, split_digits(low / GROUP / GROUP));
    put_last(text, 8, split_digits(low / GROUP % GROUP));
    put_last(text, 8, split_digits(low % GROUP));
}

/// A minus or nothing, with no branch to mispredict.
#[inline]
pub fn put_sign(text: &mut Vec<u8>, is_negative: bool) {
    text.push(b'-');
    text.truncate(text.len() - !is_negative as usize);
}

/// The first group of a number. Its leading zeros are the zero bytes at the low end of the word,
/// all but the last.
#[inline]
fn put_leading(text: &mut Vec<u8>, group: u64) {
    let digits = split_digits(group);
    put_last(text, 8 - (digits | 1 << 56).trailing_zeros() as usize / 8, digits);
}

/// The last `count` of eight digits, at least one. Storing a whole word is quicker than choosing.
#[inline]
pub fn put_last(text: &mut Vec<u8>, count: usize, digits: u64) {
    let end = text.len() + count;
    text.extend_from_slice(&((digits | ZEROS) >> (64 - 8 * count)).to_le_bytes());
    text.truncate(end);
}
