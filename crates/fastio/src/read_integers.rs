//! Reading integers. The quick paths take only what they are sure of and report nothing; every
//! other token goes to the careful path, which alone decides what is an error.

use crate::error::shorten;
use crate::reader::is_space;
use crate::{Integer, Reader, Result};
use std::convert::TryInto;
use std::ops::RangeInclusive;

impl Reader<'_> {
    /// An integer within `range`. `what` names it in errors.
    #[inline]
    pub fn int<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        let quick = quick_int(&self.buffer[..self.end], self.at).zip(as_i64(&range));
        if let Some(((value, start, end), [low, high])) = quick {
            if low <= value && value <= high {
                self.start = start;
                self.at = end;
                return Ok(T::wrap(value));
            }
        }
        self.careful_int(what, range)
    }

    /// `count` integers of any value that their type holds.
    pub fn ints<T: Integer>(&mut self, what: &str, count: usize) -> Result<Vec<T>> {
        self.ints_in(what, count, T::ALL)
    }

    /// `count` integers within `range`. Memory grows with the data that arrives, not with `count`.
    pub fn ints_in<T: Integer>(
        &mut self,
        what: &str,
        count: usize,
        range: RangeInclusive<T>,
    ) -> Result<Vec<T>> {
        let mut values = Vec::with_capacity(count.min(1 << 18));
        while values.len() < count {
            // More than a buffer can hold, so that nothing below has to grow it past `count`.
            if values.capacity() - values.len() < (count - values.len()).min(1 << 17) {
                values.reserve_exact((count - values.len()).min(values.len()));
            }
            #[cfg(target_arch = "x86_64")]
            if let Some(bounds) = as_i64(&range) {
                let (text, limit) = (&self.buffer[..self.end], count - values.len() - 1);
                crate::avx2::read(text, &mut self.at, bounds, limit, |batch| {
                    values.extend(batch.iter().map(|&value| T::wrap(value)))
                });
            }
            for _ in 0..(count - values.len()).min(64) {
                values.push(self.int(what, range.clone())?);
            }
        }
        Ok(values)
    }

    #[cold]
    fn careful_int<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        let word = self.word(what, 1 << 12)?;
        let digits = &word[matches!(word[0], b'+' | b'-') as usize..];
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(self.expected(what));
        }
        // Unsigned types do not parse "-0".
        let text = if digits.iter().all(|&digit| digit == b'0') { digits } else { word };
        match String::from_utf8_lossy(text).parse() {
            Ok(value) if range.contains(&value) => Ok(value),
            _ => {
                let (low, high, found) = (range.start(), range.end(), shorten(word));
                Err(self
                    .error(format!("{} must be from {} to {}, found {}", what, low, high, found)))
            }
        }
    }
}

/// The ends of the part of `range` that `i64` can hold, if there is one.
#[inline]
fn as_i64<T: Integer>(range: &RangeInclusive<T>) -> Option<[i64; 2]> {
    let (low, high) = (range.start().saturate(), range.end().saturate());
    (low < i64::MAX && high > i64::MIN).then(|| [low, high])
}

/// The value, start and end of the token after `at`, if it is a plain integer that `i64` holds.
#[inline(always)]
fn quick_int(text: &[u8], at: usize) -> Option<(i64, usize, usize)> {
    const POWERS: [i64; 9] =
        [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let mut start = at;
    while is_space(*text.get(start)?) {
        start += 1;
    }
    let negative = text[start] == b'-';
    let mut end = start + negative as usize;
    let mut magnitude = 0i64;
    loop {
        let word = u64::from_le_bytes(text.get(end..end + 8)?.try_into().ok()?);
        // Digits become 0 to 9, and adding 0x76 sets the top bit of any other byte.
        let word = word ^ 0x3030_3030_3030_3030;
        let others = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
        let len = others.trailing_zeros() as usize / 8;
        if len == 0 {
            return None;
        }
        // Shift out what follows the digits, then join them into pairs, fours and the eight.
        let word = word << (64 - 8 * len);
        let word = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let word = (word.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        let word = word.wrapping_mul(10_000 << 32 | 1) >> 32;
        magnitude = magnitude.checked_mul(POWERS[len])?.checked_add(word as i64)?;
        end += len;
        if is_space(*text.get(end)?) {
            // Negate without a branch, which random signs would mispredict.
            return Some(((magnitude ^ -(negative as i64)) + negative as i64, start, end));
        }
    }
}
