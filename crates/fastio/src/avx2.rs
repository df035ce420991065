//! Reading runs of integers with AVX2, with no branch on a number's length.
//!
//! A block is the 64 bytes after a number, and each mask has a bit for each of them. A number ends
//! at a space after a digit. The 32 bytes before that end, less `DIGITS` from the gap since the last
//! end on, are its digits and zeros: all else saturates. Digits are joined into 2s, 4s, 8s and 16s,
//! four numbers at a time, and the spare numbers of the last four are ignored. The bit after a
//! minus sign carries through the digits to its number's end.
//!
//! The helpers are macros because closures lose the target features on compilers before 1.86.

use super::*;
use std::arch::x86_64::{_mm256_loadu_si256 as load, *};

static DIGITS: [[u8; 32]; 3] = [[255; 32], [48; 32], [48; 32]];

/// Parses up to `max` of the integers after `at` into `out`, and returns where they end. It
/// stops short of a batch with anything unusual or out of `bounds`, and takes none without AVX2.
pub fn read<T: Integer>(
    text: &[u8],
    at: usize,
    bounds: [i64; 2],
    max: usize,
    out: &mut Vec<T>,
) -> usize {
    if at < 32 || !is_x86_feature_detected!("avx2") || !is_x86_feature_detected!("bmi2") {
        return at;
    }
    // SAFETY: `at >= 32`, and these features imply the rest.
    unsafe { batches(text, at, bounds, max, out) }
}

/// The bytes of a block from `first` to `last`.
macro_rules! find {
    ($halves:expr, $first:expr, $last:expr) => {{
        let mut bits = 0;
        for x in $halves {
            let x = _mm256_add_epi8(x, _mm256_set1_epi8(127 - $last));
            let x = _mm256_cmpgt_epi8(x, _mm256_set1_epi8(126 - $last + $first));
            bits = bits << 32 | _mm256_movemask_epi8(x) as u32 as u64;
        }
        bits
    }};
}

macro_rules! times {
    ($x:expr, $n:expr) => {
        _mm256_mul_epu32($x, _mm256_set1_epi64x($n))
    };
}

// Old compilers call the inner block needless, and edition 2024 asks for it.
#[allow(unused_unsafe)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
unsafe fn batches<T: Integer>(
    text: &[u8],
    mut at: usize,
    [low, high]: [i64; 2],
    mut max: usize,
    out: &mut Vec<T>,
) -> usize {
    let mut batch = [0i64; 288];
    loop {
        let (mut count, mut next, mut overflow) = (0, at, 0);
        // SAFETY: a block reads `next - 32..next + 64` and writes at most 32 numbers.
        unsafe {
            while next + 64 <= text.len() && count + 32 <= max.min(288) {
                let block = text.as_ptr().add(next);
                let x = [load(block.add(32).cast()), load(block.cast())];
                let (digits, spaces) = (find!(x, 48, 57), find!(x, 32, 32) | find!(x, 9, 13));
                let (mut signs, mut ends) = (!(digits | spaces), spaces & digits << 1);
                let long = [1, 2, 4, 8, 4].iter().fold(digits, |runs, n| runs & runs >> n);
                let odd =
                    signs != 0 && signs & !(find!(x, 45, 45) & spaces << 1 & !(spaces >> 1)) != 0;
                if odd || long != 0 || ends == 0 {
                    break;
                }
                signs = _pext_u64(digits.wrapping_add(signs << 1), ends);
                let (first, mut slot, mut last) = (count, batch.as_mut_ptr().add(count), 0);
                count += ends.count_ones() as usize;
                next += 63 - ends.leading_zeros() as usize;
                while ends != 0 {
                    let mut v = [x[0]; 4];
                    for x in &mut v {
                        let end = ends.trailing_zeros() as usize;
                        let mask = load(DIGITS.as_ptr().cast::<u8>().add(end - last).cast());
                        *x = _mm256_subs_epu8(load(block.add(end).sub(32).cast()), mask);
                        *x = _mm256_maddubs_epi16(*x, _mm256_set1_epi16(1 << 8 | 10));
                        *x = _mm256_madd_epi16(*x, _mm256_set1_epi32(1 << 16 | 100));
                        last = end;
                        ends &= ends.wrapping_sub(1);
                    }
                    for i in [0, 2] {
                        let x = _mm256_packus_epi32(v[i], v[i + 1]);
                        let x = _mm256_madd_epi16(x, _mm256_set1_epi32(1 << 16 | 10_000));
                        v[i] = _mm256_add_epi64(times!(x, 100_000_000), _mm256_srli_epi64(x, 32));
                    }
                    let top = times!(_mm256_permute2x128_si256(v[0], v[2], 0x20), 4_000_000);
                    let x = _mm256_permute2x128_si256(v[0], v[2], 0x31);
                    let x = _mm256_add_epi64(times!(top, 2_500_000_000), x);
                    overflow |= _mm256_movemask_epi8(x) as u32 & 0x8080_8080;
                    _mm256_storeu_si256(slot.cast(), x);
                    slot = slot.add(4);
                }
                while signs != 0 && overflow == 0 {
                    batch[first + signs.trailing_zeros() as usize] *= -1;
                    signs &= signs - 1;
                }
            }
        }
        let numbers = batch[..count].iter();
        if numbers.clone().fold(count == 0 || overflow != 0, |bad, &n| bad | (n < low) | (n > high))
        {
            return at;
        }
        out.extend(numbers.map(|&n| T::wrap(n)));
        max -= count;
        at = next;
    }
}
