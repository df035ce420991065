//! Writing batches of integers with AVX2.
//!
//! 1. A batch of short numbers, each one group of eight digits, becomes words of digits by
//!    [`split_digits`], with no table.
//! 2. [`put_words`] drops their leading zeros and stores them.
//!
//! Every `unsafe fn` here needs a processor for which [`is_supported`] holds.

#![allow(unsafe_op_in_unsafe_fn)]

use super::vector::{is_supported, load, store};
use crate::core::digits::{GROUP, ZEROS};
use crate::core::error::Result;
use crate::core::integer::Integer;
use crate::core::writer::{Writer, SLACK};
use std::arch::x86_64::*;

/// The most bytes of a short number and its space.
const SPACED_LEN: usize = 9;
/// As many as fit in the writer's slack.
const BATCH: usize = (SLACK / SPACED_LEN).next_power_of_two() / 2;
/// Fewer numbers than this do not repay setting up a batch.
const FEWEST: usize = 16;

/// Writes the start of `values`, with a space after each. Returns the rest, which has the last.
#[inline]
pub fn put_batches<'v, T: Integer>(output: &mut Writer, values: &'v [T]) -> Result<&'v [T]> {
    if values.len() < FEWEST || !is_supported() {
        return Ok(values);
    }
    let (eights, rest) = values.split_at((values.len() - 1) / 8 * 8);
    // SAFETY: the features have just been detected, and it asks for nothing else.
    unsafe { batches(output, eights) }.map(|()| rest)
}

/// The count of `values` is a multiple of eight.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
unsafe fn batches<T: Integer>(output: &mut Writer, values: &[T]) -> Result {
    let mut words = [0; BATCH];
    let is_short = |value: &T| (T::wrap(0) <= *value) & (*value <= largest_short());
    for batch in values.chunks(BATCH) {
        if batch.iter().fold(true, |all, value| all & is_short(value)) {
            words.iter_mut().zip(batch).for_each(|(word, value)| *word = value.widen() as u64);
            for four in words[..batch.len()].chunks_exact_mut(4) {
                let digits = split_digits(load(four));
                store(four, digits);
            }
            put_words(output, &words[..batch.len()]);
            output.send_if_full()?;
        } else {
            for value in batch {
                value.print(output)?;
                output.byte(b' ')?;
            }
        }
    }
    Ok(())
}

/// The largest value of `T` that has at most eight digits.
#[inline(always)]
fn largest_short<T: Integer>() -> T {
    let largest = GROUP as i128 - 1;
    if T::wrap(largest).widen() == largest {
        T::wrap(largest)
    } else {
        *T::ALL.end()
    }
}

/// The eight digits of each lane. Each division is a product with a reciprocal, rounded up, that is
/// exact for the values of its step.
///
/// ```text
/// 12345678  ->  1234 5678  ->  12 34 56 78  ->  1 2 3 4 5 6 7 8
/// ```
#[inline(always)]
unsafe fn split_digits(numbers: __m256i) -> __m256i {
    let reciprocal = _mm256_set1_epi64x((1 << 40) / 10_000 + 1);
    let first = _mm256_srli_epi64(_mm256_mul_epu32(numbers, reciprocal), 40);
    let last = _mm256_sub_epi64(numbers, _mm256_mul_epu32(first, _mm256_set1_epi64x(10_000)));
    let quads = _mm256_or_si256(first, _mm256_slli_epi64(last, 32));

    let reciprocal = _mm256_set1_epi32((1 << 19) / 100 + 1);
    let first = _mm256_srli_epi16(_mm256_mulhi_epu16(quads, reciprocal), 19 - 16);
    let last = _mm256_sub_epi16(quads, _mm256_mullo_epi16(first, _mm256_set1_epi32(100)));
    let pairs = _mm256_or_si256(first, _mm256_slli_epi32(last, 16));

    let first = _mm256_mulhi_epu16(pairs, _mm256_set1_epi16(((1 << 16) / 10 + 1) as i16));
    let last = _mm256_sub_epi16(pairs, _mm256_mullo_epi16(first, _mm256_set1_epi16(10)));
    _mm256_or_si256(first, _mm256_slli_epi16(last, 8))
}

/// Adds each word of digits without its leading zeros, and a space after it.
///
/// Where speculative store bypass is off, as on many virtual machines, a store whose place depends
/// on a length holds up every later load. So eight words are loaded before any is stored.
#[inline(always)]
fn put_words(output: &mut Writer, words: &[u64]) {
    let (room, mut at) = (&mut output.buffer[output.len..][..SLACK], 0);
    for eight in words.chunks_exact(8) {
        let mut loaded = [0; 8];
        loaded.copy_from_slice(eight);
        let (text, mut len) = (&mut room[at..at + 8 * SPACED_LEN], 0);
        for digits in loaded {
            let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
            text[len..len + 8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
            text[len + 8 - zeros] = b' ';
            len += SPACED_LEN - zeros;
        }
        at += len;
    }
    output.len += at;
}
