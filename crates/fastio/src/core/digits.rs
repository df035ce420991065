//! Decimal digits, eight to a word, with the first in the lowest byte.

/// A 1 in each byte.
pub const BYTES: u64 = u64::MAX / 255;
/// The text `00000000`.
pub const ZEROS: u64 = b'0' as u64 * BYTES;
/// One more than eight digits hold.
pub const GROUP: u64 = 100_000_000;
/// The bytes that [`leading_digits`] may look at.
pub const WINDOW: usize = 48;

/// The four digits of each number below 10,000.
static QUADS: [u32; 10_000] = {
    let (mut quads, mut n) = ([0; 10_000], 1);
    while n < 10_000 {
        // The digits of a tenth move towards the front, and the last digit goes behind them.
        quads[n] = quads[n / 10] >> 8 | (n as u32 % 10) << 24;
        n += 1;
    }
    quads
};

/// The eight digits of `n`, which is below [`GROUP`].
#[inline]
pub fn split_digits(n: u64) -> u64 {
    QUADS[n as usize / 10_000] as u64 | (QUADS[n as usize % 10_000] as u64) << 32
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

/// The first eight bytes of `text`, which has that many.
#[inline]
pub fn load(text: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&text[..8]);
    u64::from_le_bytes(word)
}

/// The value of the digits that `text` starts with, and where they end, if that is within `most`
/// bytes, which is at most 38. If `has_sign`, the first byte counts as a 0.
#[inline(always)]
pub fn leading_digits(text: &[u8], has_sign: bool, most: usize) -> Option<(u128, usize)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    // Digits become 0 to 9.
    let mut word = (load(text) ^ ZEROS) & !(255 * has_sign as u64);
    let (mut value, mut done) = (0u128, 0);
    while done <= most {
        // Adding 118 sets the top bit of any larger byte that lacks it.
        let others = (word.wrapping_add(118 * BYTES) | word) & (128 * BYTES);
        if others != 0 {
            let len = others.trailing_zeros() as usize / 8;
            // Two shifts, since one of 64 bits would overflow, drop all from the first other byte.
            let last = join_digits(word << 8 << (56 - 8 * len));
            value = value.wrapping_mul(POWERS[len].into()).wrapping_add(last.into());
            return (done + len <= most).then(|| (value, done + len));
        }
        value = value.wrapping_mul(GROUP.into()).wrapping_add(join_digits(word).into());
        done += 8;
        word = load(&text[done..]) ^ ZEROS;
    }
    None
}
