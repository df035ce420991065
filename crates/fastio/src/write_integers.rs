//! Writing integers, eight digits to a word.

use super::*;

const EIGHT: u64 = 100_000_000;

/// The four digits of each number below 10,000, the first in the lowest byte.
static FOURS: [u32; 10_000] = {
    let (mut table, mut n) = ([0; 10_000], 0);
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

impl Writer<'_> {
    /// Writes a line of integers. [`line`](Self::line) does the same, but brings the code for all
    /// other types into a submission.
    pub fn ints<T: Integer>(&mut self, values: &[T]) -> Result {
        self.spaced_ints(values)?;
        self.bytes(b"\n")
    }

    /// Every number gets a space after it, and the last is taken back. A store whose place depends
    /// on a number's length holds up the loads after it, so short numbers are worked out eight at a
    /// time before any is stored. `array::map` would not be inlined by a judge's plain `rustc -O`.
    #[inline]
    pub(crate) fn spaced_ints<T: Integer>(&mut self, values: &[T]) -> Result {
        for group in values.chunks(8) {
            let (room, mut at) = (&mut self.buffer[self.len..][..SLACK], 0);
            let mut put = |(text, len): (u64, usize), gap: usize| {
                room[at % 512..][..8].copy_from_slice(&text.to_le_bytes());
                room[at % 512 + len] = b' ';
                at += len + gap;
            };
            if group.len() == 8 && group.iter().all(|n| (n.saturate() as u64) < EIGHT) {
                let mut words = [(0, 0); 8];
                for i in 0..8 {
                    words[i] = eight(group[i].saturate() as u64, true);
                }
                for word in words {
                    put(word, 1);
                }
            } else {
                for value in group {
                    let n = value.saturate().unsigned_abs();
                    if n >= i64::MAX as u64 {
                        format!("{} ", value).bytes().for_each(|b| put((b as u64, 1), 0));
                        continue;
                    }
                    put((b'-' as u64, (value.saturate() < 0) as usize), 0);
                    if n >= EIGHT * EIGHT {
                        put(eight(n / EIGHT / EIGHT, true), 0);
                    }
                    if n >= EIGHT {
                        put(eight(n / EIGHT % EIGHT, n < EIGHT * EIGHT), 0);
                    }
                    put(eight(n % EIGHT, n < EIGHT), 1);
                }
            }
            self.len += at;
            if self.len > CAPACITY {
                self.send(CAPACITY)?;
            }
        }
        self.len -= values.len().min(1);
        Ok(())
    }
}

/// The text and the length of `n`, which is below `EIGHT`. If it comes `first` in its number, its
/// leading zeros go: they are the zero bytes at the low end of the word.
#[inline(always)]
fn eight(n: u64, first: bool) -> (u64, usize) {
    let x = FOURS[n as usize / 10_000] as u64 | (FOURS[n as usize % 10_000] as u64) << 32;
    let zeros = if first { (x | 1 << 56).trailing_zeros() as usize / 8 } else { 0 };
    ((x | 0x3030_3030_3030_3030) >> (8 * zeros), 8 - zeros)
}
