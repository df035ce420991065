//! Integers that were parsed before anyone asked for them.

use super::{is_batched, kernels, Batch, FEWEST, PARSED, REACH};
use crate::core::is_space;
use std::{convert::TryFrom, ops::RangeInclusive};

/// How many bytes are left to the core, after text that made no batch.
const DETOUR: usize = 4096;

/// A memo of facts about one text, each of the form "from this place, the next token is this
/// number and ends there". Every question says where the cursor is, so it does not matter what else
/// has been read. Its owner calls [`clear`](Self::clear) when the text changes.
pub struct Lookahead {
    batch: Batch,
    /// The number that is likely to be asked for next.
    next: usize,
    /// No batch is tried before this place.
    resume_at: usize,
}

impl Lookahead {
    pub fn new() -> Self {
        let batch =
            Batch { count: 0, bounds: [0; 2], ends: [0; PARSED + 64], numbers: [0; PARSED] };
        Lookahead { batch, next: 0, resume_at: 0 }
    }

    pub fn clear(&mut self) {
        self.batch.count = 0;
        self.resume_at = 0;
    }

    /// The token of `text` that follows `at` and its end, if it is a plain integer within `range`.
    #[inline(always)]
    pub fn one<T: TryFrom<i64> + Ord>(
        &mut self,
        text: &[u8],
        at: usize,
        range: &RangeInclusive<T>,
    ) -> Option<(T, usize)> {
        if !is_batched::<T>() {
            return None;
        }
        if !self.is_at(at) && (at < self.resume_at || !self.seek(text, at)) {
            return None;
        }
        let index = self.next % PARSED;
        let (number, end) = (self.batch.numbers[index], self.batch.ends[index + 1]);
        self.next += 1;
        Some((within(range, number)?, end as usize))
    }

    /// Adds to `values` up to `most` numbers that follow `at`, if they are known and all within
    /// `range`. Returns where the last one ends.
    #[inline]
    pub fn many<T: TryFrom<i64> + Ord>(
        &mut self,
        at: usize,
        range: &RangeInclusive<T>,
        most: usize,
        values: &mut Vec<T>,
        wrap: impl Fn(i128) -> T,
    ) -> usize {
        if !self.is_at(at) || self.batch.bounds.iter().any(|&end| within(range, end).is_none()) {
            return at;
        }
        let numbers = self.batch.numbers[self.next..self.batch.count].iter().take(most);
        self.next += numbers.len();
        values.extend(numbers.map(|&number| wrap(number.into())));
        self.batch.ends[self.next] as usize
    }

    #[inline(always)]
    fn is_at(&self, at: usize) -> bool {
        self.next < self.batch.count && self.batch.ends[self.next % PARSED] as usize == at
    }

    /// Catches up with the cursor, and parses anew once that is past the batch.
    #[inline(never)]
    fn seek(&mut self, text: &[u8], at: usize) -> bool {
        while self.next < self.batch.count && (self.batch.ends[self.next] as usize) < at {
            self.next += 1;
        }
        // A batch starts at the end of a token, and the kernel loads bytes before that.
        let can_start = at >= REACH && text.get(at).map_or(false, |&byte| is_space(byte));
        if self.next >= self.batch.count && can_start {
            self.next = 0;
            kernels::parse(text, at, &mut self.batch);
            if self.batch.count < FEWEST {
                self.resume_at = at + DETOUR;
            }
        }
        self.is_at(at)
    }
}

#[inline(always)]
fn within<T: TryFrom<i64> + Ord>(range: &RangeInclusive<T>, number: i64) -> Option<T> {
    T::try_from(number).ok().filter(|number| range.contains(number))
}
