//! Reading integers. The quick paths take only what they are sure of and report nothing; every
//! other token goes to the careful path, which alone decides what is an error.

use super::*;

impl Reader<'_> {
    /// An integer within `range`. `what` names it in errors.
    #[inline]
    pub fn int<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        let [low, high] = bounds(&range);
        match quick_int(&self.buffer[..self.end], self.at) {
            Some((value, start, end)) if low <= value && value <= high => {
                self.start = start;
                self.at = end;
                Ok(T::wrap(value))
            }
            _ => self.careful_int(what, range),
        }
    }

    /// `count` integers of any value that their type holds.
    pub fn ints<T: Integer>(&mut self, what: &str, count: usize) -> Result<Vec<T>> {
        self.ints_in(what, count, T::ALL)
    }

    /// `count` integers within `range`. Memory grows with the data that arrives, not with `count`,
    /// and never past it.
    pub fn ints_in<T: Integer>(
        &mut self,
        what: &str,
        count: usize,
        range: RangeInclusive<T>,
    ) -> Result<Vec<T>> {
        let mut values = Vec::new();
        while values.len() < count {
            let left = count - values.len();
            if values.capacity() - values.len() < left.min(1 << 17) {
                values.reserve_exact(left.min(values.len() + (1 << 18)));
            }
            #[cfg(target_arch = "x86_64")]
            {
                let text = &self.buffer[..self.end];
                self.at = avx2::read(text, self.at, bounds(&range), left - 1, &mut values);
            }
            for _ in 0..(count - values.len()).min(32) {
                values.push(self.int(what, range.clone())?);
            }
        }
        Ok(values)
    }

    /// Zero is parsed without its sign, since unsigned types refuse "-0".
    #[cold]
    fn careful_int<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        let word = self.word(what, 4096)?;
        let digits = &word[matches!(word, [b'+' | b'-', _, ..]) as usize..];
        if !digits.iter().all(u8::is_ascii_digit) {
            return Err(self.expected(what));
        }
        let text = if digits.iter().all(|&b| b == b'0') { digits } else { word };
        let value = String::from_utf8_lossy(text).parse().ok().filter(|n| range.contains(n));
        let ((low, high), found) = (range.into_inner(), shorten(word));
        let why = || format!("{} must be from {} to {}, found {}", what, low, high, found);
        value.ok_or_else(|| self.error(why()))
    }
}

/// The part of `range` that the quick paths may take: what `i64` holds, less the two ends at which
/// a larger value would saturate.
#[inline]
fn bounds<T: Integer>(range: &RangeInclusive<T>) -> [i64; 2] {
    [range.start().saturate().max(-i64::MAX), range.end().saturate().min(i64::MAX - 1)]
}

/// The value, start and end of the token after `start`, if it is a plain integer that `i64` holds.
///
/// It takes eight bytes at a time. The XOR leaves digits as 0 to 9, and adding 0x76 sets the top
/// bit of any other byte. The shift drops all from the first of those on, and the products join the
/// digits into pairs, fours and the eight. The sign needs no branch, which would be mispredicted.
#[inline(always)]
fn quick_int(text: &[u8], mut start: usize) -> Option<(i64, usize, usize)> {
    const BYTES: u64 = u64::MAX / 255;
    const POWERS: [i64; 8] = [10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];
    while is_space(*text.get(start)?) {
        start += 1;
    }
    let minus = (text[start] == b'-') as i64;
    let (mut end, mut value) = (start + minus as usize, 0i64);
    loop {
        let x = u64::from_le_bytes(text.get(end..end + 8)?.try_into().ok()?) ^ (0x30 * BYTES);
        let len = ((x.wrapping_add(0x76 * BYTES) | x) & (0x80 * BYTES)).trailing_zeros() / 8;
        let x = (x.checked_shl(64 - 8 * len)?.wrapping_mul(2561) >> 8) & 0x00ff_00ff_00ff_00ff;
        let x = (x.wrapping_mul(100 << 16 | 1) >> 16) & 0xffff_0000_ffff;
        let x = x.wrapping_mul(10_000 << 32 | 1) >> 32;
        value = value.checked_mul(POWERS[len as usize - 1])?.checked_add(x as i64)?;
        end += len as usize;
        if is_space(*text.get(end)?) {
            return Some(((value ^ -minus) + minus, start, end));
        }
    }
}
