//! Writing a list of numbers from 0 to 99,999,999, with a space after each.
//!
//! Such a number is one word of text. Shifting out its leading zeros shifts in spaces, and the text
//! starts as all spaces, so each number takes a single store.
//!
//! ```text
//! numbers  71, 12345678
//! words    7 1 _ _ _ _ _ _   and   1 2 3 4 5 6 7 8      lengths 3 and 9
//! text     7 1 _ _ _ _ _ _ _ _ _ _                      after the first
//!          7 1 _ 1 2 3 4 5 6 7 8 _                      after the last
//! ```

use super::spell::{leading_zeros, split_digits};
use super::vector::{load, store};
use crate::core::digits::GROUP;
use crate::tuned::{Scratch, SPELLED};
use std::arch::x86_64::*;

/// Adds them to `text` and returns true, unless one is too large.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) unsafe fn spell(numbers: &[u32], scratch: &mut Scratch, text: &mut Vec<u8>) -> bool {
    let Scratch { words: [words, ..], lengths, .. } = scratch;
    if numbers.iter().fold(0, |most, &number| most.max(number)) >= GROUP as u32 {
        return false;
    }
    // Two short loops keep more work in flight than one long one.
    for (four, digits) in numbers.chunks_exact(4).zip(words.chunks_exact_mut(4)) {
        let four = _mm_setr_epi32(four[0] as i32, four[1] as i32, four[2] as i32, four[3] as i32);
        store(digits, split_digits(_mm256_cvtepu32_epi64(four)));
    }
    let count = numbers.len().min(SPELLED);
    for (words, lengths) in words[..count].chunks_exact_mut(4).zip(lengths.chunks_exact_mut(4)) {
        align_left(words, lengths);
    }

    let mut end = text.len();
    text.resize(end + 9 * count, b' ');
    let room = &mut text[..];
    for (word, &length) in words[..count].iter().zip(&*lengths) {
        room[end..][..8].copy_from_slice(&word.to_le_bytes());
        end += length as usize;
    }
    text.truncate(end);
    true
}

/// Turns four words of digits into text, and sets their lengths, with the space.
#[inline(always)]
unsafe fn align_left(words: &mut [u64], lengths: &mut [u64]) {
    let digits = load(words);
    // The last digit is never a leading zero.
    let is_leading = leading_zeros(_mm256_or_si256(digits, _mm256_set1_epi64x(1 << 56)));
    let zeros = _mm256_sad_epu8(_mm256_abs_epi8(is_leading), _mm256_setzero_si256());
    let above_space = _mm256_or_si256(digits, _mm256_set1_epi8((b'0' - b' ') as i8));
    let shifted = _mm256_srlv_epi64(above_space, _mm256_slli_epi64(zeros, 3));
    store(words, _mm256_or_si256(shifted, _mm256_set1_epi8(b' ' as i8)));
    store(lengths, _mm256_sub_epi64(_mm256_set1_epi64x(9), zeros));
}
