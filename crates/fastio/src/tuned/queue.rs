//! Integers that wait to be spelled together.

use super::{is_batched, kernels, Scratch, FEWEST, LONG_RUN, PACKED, SPELLED};
use crate::core::digits::{put_integer, GROUP};
use std::convert::TryFrom;

/// The same number, if it gains by waiting in a queue.
#[inline(always)]
pub fn for_queue(number: i128) -> Option<i64> {
    i64::try_from(number).ok().filter(|_| is_batched::<i64>())
}

/// Numbers, each with its tail: the space or line feed that follows it.
pub struct Queue {
    count: usize,
    numbers: [i64; SPELLED],
    tails: [u8; SPELLED],
    /// The last number has no tail yet.
    is_open: bool,
    scratch: Box<Scratch>,
}

impl Queue {
    pub fn new() -> Self {
        let scratch = Box::new(Scratch {
            words: [[0; SPELLED]; 3],
            lengths: [0; SPELLED],
            packed: [0; PACKED + 32],
        });
        Queue { count: 0, numbers: [0; SPELLED], tails: [0; SPELLED], is_open: false, scratch }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline]
    pub fn has_room(&self) -> bool {
        self.count < SPELLED && !self.is_open
    }

    /// The queue has room.
    #[inline(always)]
    pub fn push(&mut self, number: i64) {
        self.numbers[self.count % SPELLED] = number;
        self.count += 1;
        self.is_open = true;
    }

    /// Spells all that waits, and then a batch of the first of `values`, each with a space after it.
    /// Returns the rest, which has the last, or None if they make no batch.
    #[inline]
    pub fn spell_batch<'v, T: Copy>(
        &mut self,
        values: &'v [T],
        widen: impl Fn(T) -> i128,
        text: &mut Vec<u8>,
    ) -> Option<&'v [T]> {
        if values.len() < LONG_RUN {
            return None;
        }
        let for_queue = |value| for_queue(widen(value));
        self.drain_into(text);
        self.spell_small(values, for_queue, text).or_else(|| {
            let rest = self.fill(values, for_queue)?;
            self.drain_into(text);
            Some(rest)
        })
    }

    /// Fills an empty queue with the first of `values`, each with a space as its tail, unless one
    /// will not go. Returns the rest, which has the last.
    #[inline]
    fn fill<'v, T: Copy>(
        &mut self,
        values: &'v [T],
        for_queue: impl Fn(T) -> Option<i64>,
    ) -> Option<&'v [T]> {
        let count = values.len().saturating_sub(1).min(SPELLED);
        let (batch, rest) = values.split_at(count);
        if !batch.iter().fold(true, |all, &value| all & for_queue(value).is_some()) {
            return None;
        }
        for (place, &value) in self.numbers.iter_mut().zip(batch) {
            *place = for_queue(value).unwrap_or_default();
        }
        self.tails = [b' '; SPELLED];
        self.count = count;
        Some(rest)
    }

    /// Like [`fill`](Self::fill), but straight into `text`, and only if they have no sign and at most
    /// eight digits.
    #[inline]
    fn spell_small<'v, T: Copy>(
        &mut self,
        values: &'v [T],
        for_queue: impl Fn(T) -> Option<i64>,
        text: &mut Vec<u8>,
    ) -> Option<&'v [T]> {
        let narrow =
            |value| for_queue(value).and_then(|n| u32::try_from(n).ok()).unwrap_or(u32::MAX);
        // The first mostly tells what the others are like.
        if narrow(*values.first()?) >= GROUP as u32 {
            return None;
        }
        let (batch, rest) = values.split_at((values.len() - 1).min(SPELLED) / 4 * 4);
        let mut numbers = [0; SPELLED];
        for (place, &value) in numbers.iter_mut().zip(batch) {
            *place = narrow(value);
        }
        kernels::spell_small(&numbers[..batch.len()], &mut self.scratch, text).then(|| rest)
    }

    /// Puts `tail` after the last number, and returns whether there was a place for it.
    #[inline(always)]
    pub fn add_tail(&mut self, tail: u8) -> bool {
        if self.is_open {
            self.tails[self.count.wrapping_sub(1) % SPELLED] = tail;
        }
        std::mem::take(&mut self.is_open)
    }

    /// Moves everything to the end of `text`.
    #[inline(never)]
    pub fn drain_into(&mut self, text: &mut Vec<u8>) {
        let count = std::mem::take(&mut self.count);
        let (numbers, tails) = (&self.numbers[..count], &self.tails[..count]);
        match if count < FEWEST { None } else { kernels::spell(numbers, tails, &mut self.scratch) }
        {
            Some(spelled) => text.extend_from_slice(spelled),
            None => {
                for (&number, &tail) in numbers.iter().zip(tails) {
                    put_integer(text, number.into());
                    text.push(tail);
                }
            }
        }
        if std::mem::take(&mut self.is_open) {
            text.pop();
        }
    }
}

/// Adds the first of `values` to `text`, each with a space after it. Returns the rest, which has the last.
#[inline]
pub fn spell_batches<'v, T: Copy>(
    mut values: &'v [T],
    widen: impl Fn(T) -> i128 + Copy,
    text: &mut Vec<u8>,
) -> &'v [T] {
    if values.len() >= LONG_RUN {
        let mut queue = Queue::new();
        while let Some(rest) = queue.spell_batch(values, widen, text) {
            values = rest;
        }
    }
    values
}
