//! Writing integers, eight digits to a word.

use crate::writer::{CAPACITY, SLACK};
use crate::{Integer, Printable, Result, Writer};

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

impl<T: Integer> Printable for T {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        T::print_all(&[*self], output)
    }

    #[inline]
    fn print_all(values: &[T], output: &mut Writer) -> Result {
        let mut rest = values;
        while !rest.is_empty() {
            if output.len >= CAPACITY {
                output.send(CAPACITY)?;
            }
            let (buffer, mut len) = (&mut output.buffer[..CAPACITY + SLACK], output.len);
            while let (true, [value, tail @ ..]) = (len < CAPACITY, rest) {
                len += put(*value, &mut buffer[len..len + SLACK]);
                rest = tail;
            }
            // The last value has no space after it.
            output.len = len - rest.is_empty() as usize;
        }
        Ok(())
    }
}

/// Writes `value` and a space at the start of `room`, and returns their length.
#[inline(always)]
fn put<T: Integer>(value: T, room: &mut [u8]) -> usize {
    let (negative, magnitude) = value.split();
    room[0] = b'-';
    let mut at = negative as usize;
    let mut eight = |digits: u64, leading: bool| {
        let word =
            FOURS[digits as usize / 10_000] as u64 | (FOURS[digits as usize % 10_000] as u64) << 32;
        let zeros = if leading { (word | 1 << 56).trailing_zeros() as usize / 8 } else { 0 };
        let text = (word | 0x3030_3030_3030_3030) >> (8 * zeros);
        room[at..at + 8].copy_from_slice(&text.to_le_bytes());
        at += 8 - zeros;
    };
    let low = magnitude as u64;
    if magnitude < EIGHT as u128 {
        eight(low, true);
    } else if magnitude < (EIGHT * EIGHT) as u128 {
        eight(low / EIGHT, true);
        eight(low % EIGHT, false);
    } else if magnitude == low as u128 {
        eight(low / (EIGHT * EIGHT), true);
        eight(low / EIGHT % EIGHT, false);
        eight(low % EIGHT, false);
    } else {
        let text = value.to_string();
        at = text.len();
        room[..at].copy_from_slice(text.as_bytes());
    }
    room[at] = b' ';
    at + 1
}
