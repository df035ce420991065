//! Long runs of integers.
//!
//! With AVX2, each stage goes over a whole batch before the next starts, so that no branch depends
//! on a number's length. What a batch cannot take, and everything on other processors, goes through
//! the core one value at a time.

#[cfg(target_arch = "x86_64")]
mod parse;
#[cfg(target_arch = "x86_64")]
mod spell;
#[cfg(target_arch = "x86_64")]
mod vector;

use crate::core::error::Result;
use crate::core::integer::Integer;
use crate::core::readable::make_room;
use crate::core::reader::Reader;
use crate::core::writer::Writer;
use crate::core::CAPACITY;
use std::ops::RangeInclusive;

/// How many integers the core takes before batches are tried again.
const DETOUR: usize = 32;

impl Reader<'_> {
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
            // No buffer holds more numbers than this.
            make_room(&mut values, CAPACITY, count);
            // The core takes the last, so that it is the token of a later error.
            #[cfg(target_arch = "x86_64")]
            parse::take_batches(self, &range, count - 1, &mut values);
            for _ in 0..DETOUR.min(count - values.len()) {
                values.push(self.int(what, range.clone())?);
            }
        }
        Ok(values)
    }
}

impl Writer<'_> {
    /// Writes a line of integers, as [`line`](Self::line) does.
    pub fn ints<T: Integer>(&mut self, values: &[T]) -> Result {
        self.spaced_ints(values)?;
        self.byte(b'\n')
    }

    #[inline]
    pub(crate) fn spaced_ints<T: Integer>(&mut self, values: &[T]) -> Result {
        #[cfg(target_arch = "x86_64")]
        let values = spell::put_batches(self, values)?;
        self.spaced(values, T::print)
    }
}
