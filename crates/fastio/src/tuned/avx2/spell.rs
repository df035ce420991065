//! Writing batches of integers with AVX2.
//!
//! Each number becomes one to three words of text, as many as the longest of its batch needs.
//!
//! 1. [`split_groups`] cuts each number into groups of eight digits.
//! 2. [`spell_groups`] turns those into text, four numbers at a time, with a minus sign in place of
//!    every leading zero, and notes how much of each text counts.
//! 3. [`pack`] stores them from the last to the first, so each covers what the one after it spilt.
//!
//! ```text
//! numbers  71, -405
//! words    - - - - - - 7 1   and   - - - - - 4 0 5      lengths 2 and 4
//! text     . . . . - - - - - 4 0 5 _                    after the last
//!          - - - - - 7 1 _ - 4 0 5 _                    after the first
//! ```

use super::vector::{load, store};
use crate::core::digits::GROUP;
use crate::tuned::{Scratch, PACKED, SPELLED};
use std::arch::x86_64::*;

/// One word of each number.
type Words = [u64; SPELLED];

/// Puts each number and its tail in `scratch.packed` up to `PACKED`, and returns the start.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) unsafe fn spell(numbers: &[i64], tails: &[u8], scratch: &mut Scratch) -> usize {
    // A sign takes the place of one digit.
    let are_all_within = |limit: i64| {
        numbers.iter().fold(true, |all, &number| all & (-limit / 10 < number) & (number < limit))
    };
    if are_all_within(GROUP as i64) {
        spell_in::<1>(numbers, tails, scratch)
    } else if are_all_within((GROUP * GROUP) as i64) {
        spell_in::<2>(numbers, tails, scratch)
    } else {
        spell_in::<3>(numbers, tails, scratch)
    }
}

#[inline(always)]
unsafe fn spell_in<const WORDS: usize>(
    numbers: &[i64],
    tails: &[u8],
    scratch: &mut Scratch,
) -> usize {
    let Scratch { words, lengths, packed } = scratch;
    split_groups::<WORDS>(numbers, words, lengths);
    for first in (0..numbers.len().min(SPELLED)).step_by(4) {
        spell_groups::<WORDS>(first, words, lengths);
    }
    pack::<WORDS>(words, lengths, tails, packed)
}

/// Sets the groups, the highest first, and each length to that of all of them, the sign and
/// the tail.
#[inline(always)]
fn split_groups<const WORDS: usize>(numbers: &[i64], words: &mut [Words; 3], lengths: &mut Words) {
    for (index, &number) in numbers.iter().enumerate().take(SPELLED) {
        let mut size = number.unsigned_abs();
        for word in (1..WORDS).rev() {
            words[word][index] = size % GROUP;
            size /= GROUP;
        }
        words[0][index] = size;
        lengths[index] = 8 * WORDS as u64 + (number < 0) as u64 + 1;
    }
}

/// Turns the groups of four numbers into text, and takes their leading zeros off their lengths.
#[inline(always)]
unsafe fn spell_groups<const WORDS: usize>(
    first: usize,
    words: &mut [Words; 3],
    lengths: &mut Words,
) {
    let (zero, ones) = (_mm256_setzero_si256(), _mm256_set1_epi8(-1));
    let (mut is_zero_so_far, mut zeros) = (ones, zero);
    for (word, groups) in words[..WORDS].iter_mut().enumerate() {
        let digits = split_digits(load(&groups[first..]));
        // The very last digit is never a leading zero.
        let kept = _mm256_or_si256(digits, _mm256_set1_epi64x(((word + 1 == WORDS) as i64) << 56));
        let leading = _mm256_and_si256(leading_zeros(kept), is_zero_so_far);
        let letters = _mm256_or_si256(digits, _mm256_set1_epi8(b'0' as i8));
        let text = _mm256_blendv_epi8(letters, _mm256_set1_epi8(b'-' as i8), leading);
        store(&mut groups[first..], text);
        zeros = _mm256_sub_epi8(zeros, leading);
        is_zero_so_far = _mm256_cmpeq_epi64(leading, ones);
    }
    let left = _mm256_sub_epi64(load(&lengths[first..]), _mm256_sad_epu8(zeros, zero));
    store(&mut lengths[first..], left);
}

/// All ones in each byte that comes before the first digit of its lane that is not zero.
#[inline(always)]
pub(super) unsafe fn leading_zeros(digits: __m256i) -> __m256i {
    // The bits below the lowest that is set include the top bit of each leading zero.
    let below = _mm256_andnot_si256(digits, _mm256_add_epi64(digits, _mm256_set1_epi8(-1)));
    _mm256_cmpgt_epi8(_mm256_setzero_si256(), below)
}

/// The eight digits of each lane. Each division is a product with a reciprocal, rounded up, that is
/// exact for the values of its step.
///
/// ```text
/// 12345678  ->  1234 5678  ->  12 34 56 78  ->  1 2 3 4 5 6 7 8
/// ```
#[inline(always)]
pub(super) unsafe fn split_digits(numbers: __m256i) -> __m256i {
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

/// Fills `text` back from `PACKED`, and returns where that starts.
#[inline(always)]
fn pack<const WORDS: usize>(
    words: &[Words; 3],
    lengths: &Words,
    tails: &[u8],
    text: &mut [u8; PACKED + 32],
) -> usize {
    let mut end = PACKED;
    for (index, &tail) in tails[..tails.len().min(SPELLED)].iter().enumerate().rev() {
        // Nothing wraps, but saying so spares the checks, and lets the loop be unrolled.
        let slot = &mut text[end.wrapping_sub(8 * WORDS + 1) % PACKED..];
        slot[8 * WORDS] = tail;
        for (word, groups) in words[..WORDS].iter().enumerate() {
            slot[8 * word..][..8].copy_from_slice(&groups[index].to_le_bytes());
        }
        end = end.wrapping_sub(lengths[index] as usize);
    }
    end
}
