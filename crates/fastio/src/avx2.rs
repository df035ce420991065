//! Reading runs of integers with AVX2, with no branch on a number's length or sign. It is about
//! three times as fast as the portable path.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

/// Parses up to `limit` of the integers after `*at`, if they are plain and within `bounds`, moves
/// `*at` past them and passes them to `take`. It stops short of anything unusual.
pub(crate) fn read(
    text: &[u8],
    at: &mut usize,
    bounds: [i64; 2],
    mut limit: usize,
    mut take: impl FnMut(&[i64]),
) {
    let mut batch = [0; 128];
    while *at >= 32 && is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
        // SAFETY: `*at >= 32`, and a processor with these two features has the others.
        match unsafe { read_batch(text, *at, bounds, limit.min(128), &mut batch) } {
            (0, _) => return,
            (count, end) => {
                take(&batch[..count]);
                limit -= count;
                *at = end;
            }
        }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
unsafe fn read_batch(
    text: &[u8],
    mut at: usize,
    bounds: [i64; 2],
    limit: usize,
    batch: &mut [i64; 128],
) -> (usize, usize) {
    // Subtracting the 32 bytes from `n` on leaves the values of the digits among the last `n`.
    static DIGITS: [[u8; 32]; 3] = [[255; 32], [b'0'; 32], [b'0'; 32]];
    let mut numbers = MaybeUninit::<[__m256i; 132]>::uninit();
    let numbers = numbers.as_mut_ptr().cast::<__m256i>();
    let (mut count, mut negatives) = (0, 0u128);
    // SAFETY: loads lie in `at - 32..at + 64`. A block adds at most 32 numbers, so `count <= 128`,
    // and `numbers` is written up to `count + 3` before it is read.
    unsafe {
        let load = |from: *const u8| _mm256_loadu_si256(from.cast());
        while at + 64 <= text.len() && count + 32 <= limit {
            // One bit for each of the next 64 bytes.
            let block = text.as_ptr().add(at);
            let find = |first: u8, last: u8| {
                let half = |bytes| {
                    let shifted = _mm256_add_epi8(bytes, _mm256_set1_epi8((127 - last) as i8));
                    let found =
                        _mm256_cmpgt_epi8(shifted, _mm256_set1_epi8((126 - last + first) as i8));
                    _mm256_movemask_epi8(found) as u32 as u64
                };
                half(load(block)) | half(load(block.add(32))) << 32
            };
            let (digits, spaces) = (find(b'0', b'9'), find(b' ', b' ') | find(9, 13));
            let signs = find(b'-', b'-') & spaces << 1 & (digits >> 1 | 1 << 63);
            let runs_of_20 = [1, 2, 4, 8, 4].iter().fold(digits, |runs, n| runs & runs >> n);
            let mut ends = spaces & digits << 1;
            if digits | spaces | signs != u64::MAX || runs_of_20 != 0 || ends == 0 {
                break;
            }
            // The bit after a sign carries through the digits to the number's end.
            negatives |= (_pext_u64(digits.wrapping_add(signs << 1), ends) as u128) << count;
            let (mut slot, mut previous) = (numbers.add(count), 0);
            count += ends.count_ones() as usize;
            at += 63 - ends.leading_zeros() as usize;
            while ends != 0 {
                for _ in 0..8 {
                    let end = ends.trailing_zeros() as usize;
                    let mask = load(DIGITS.as_ptr().cast::<u8>().add(end - previous));
                    slot.write(_mm256_subs_epu8(load(block.add(end).sub(32)), mask));
                    slot = slot.add(1);
                    previous = end;
                    ends &= ends.wrapping_sub(1);
                }
            }
        }
        // Padding repeats the last number, to pass the same check.
        for pad in count..(count + 3) / 4 * 4 {
            numbers.add(pad).write(*numbers.add(pad - 1));
            negatives |= (negatives >> (pad - 1) & 1) << pad;
        }
        let splat = |value| _mm256_set1_epi64x(value);
        let mut refused = splat(0);
        for i in (0..count).step_by(4) {
            // Join digits into 2s, 4s, 8s and 16s, and then the two 16s of each number.
            let fours = |k| {
                let twos =
                    _mm256_maddubs_epi16(*numbers.add(i + k), _mm256_set1_epi16(1 << 8 | 10));
                _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100))
            };
            let halves = |k| {
                let x = _mm256_packus_epi32(fours(k), fours(k + 1));
                let x = _mm256_madd_epi16(x, _mm256_set1_epi32(1 << 16 | 10_000));
                _mm256_add_epi64(_mm256_mul_epu32(x, splat(100_000_000)), _mm256_srli_epi64(x, 32))
            };
            let (a, b) = (halves(0), halves(2));
            let top = _mm256_mul_epu32(_mm256_permute2x128_si256(a, b, 0x20), splat(4_000_000));
            let top = _mm256_mul_epu32(top, splat(2_500_000_000));
            let magnitude = _mm256_add_epi64(top, _mm256_permute2x128_si256(a, b, 0x31));
            let lanes = _mm256_set_epi64x(8, 4, 2, 1);
            let minus = _mm256_cmpeq_epi64(_mm256_and_si256(splat(negatives as i64), lanes), lanes);
            let value = _mm256_sub_epi64(_mm256_xor_si256(magnitude, minus), minus);
            let low = _mm256_cmpgt_epi64(splat(bounds[0]), value);
            let high = _mm256_cmpgt_epi64(value, splat(bounds[1]));
            refused =
                _mm256_or_si256(_mm256_or_si256(refused, magnitude), _mm256_or_si256(low, high));
            _mm256_storeu_si256(batch.as_mut_ptr().add(i).cast(), value);
            negatives >>= 4;
        }
        (if _mm256_movemask_pd(_mm256_castsi256_pd(refused)) == 0 { count } else { 0 }, at)
    }
}
