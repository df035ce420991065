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

    /// A store whose place depends on a number's length holds up the loads after it. So a space goes
    /// before its number, and short numbers are worked out eight at a time before any is stored.
    #[inline]
    pub(crate) fn spaced_ints<T: Integer>(&mut self, values: &[T]) -> Result {
        let mut gap = 0;
        for group in values.chunks(8) {
            let (room, mut at) = (&mut self.buffer[self.len..][..SLACK], 0);
            let mut put = |(text, len): (u64, usize), gap: usize| {
                room[at % 512] = b' ';
                room[(at + gap) % 512..][..8].copy_from_slice(&text.to_le_bytes());
                at += gap + len;
            };
            match <[T; 8]>::try_from(group).map(|group| group.map(|n| n.saturate() as u64)) {
                Ok(group) if group.iter().all(|&n| n < EIGHT) => {
                    for word in group.map(|n| eight(n, true)) {
                        put(word, mem::replace(&mut gap, 1));
                    }
                }
                _ => {
                    for value in group {
                        let n = value.saturate().unsigned_abs();
                        put(
                            (b'-' as u64, (value.saturate() < 0) as usize),
                            mem::replace(&mut gap, 1),
                        );
                        if n >= i64::MAX as u64 {
                            value
                                .to_string()
                                .trim_start_matches('-')
                                .bytes()
                                .for_each(|b| put((b as u64, 1), 0));
                            continue;
                        } else if n >= EIGHT * EIGHT {
                            put(eight(n / EIGHT / EIGHT, true), 0);
                        }
                        if n >= EIGHT {
                            put(eight(n / EIGHT % EIGHT, n < EIGHT * EIGHT), 0);
                        }
                        put(eight(n % EIGHT, n < EIGHT), 0);
                    }
                }
            }
            self.len += at;
            if self.len >= CAPACITY {
                self.send(CAPACITY)?;
            }
        }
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
