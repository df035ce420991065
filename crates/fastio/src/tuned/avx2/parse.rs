//! Reading batches of integers with AVX2.
//!
//! 1. [`find_ends`] checks the text, 64 bytes at a time, and notes where each number ends.
//! 2. [`convert`] takes the one to three words before each end, four numbers at a time. It blanks
//!    what belongs to the number before, and joins the digits.
//!
//! ```text
//! text   7 1 _ - 4 0 5 _ 9 _     ends at 2, 7 and 9
//! word   . 7 1 _ - 4 0 5         the eight bytes before 7
//! own    0 0 0 _ - 4 0 5         only those since the end at 2
//! digits 0 0 0 0 0 4 0 5         taking off '0' leaves nothing of a space or a sign
//! ```

use super::vector::{load, store};
use crate::core::digits::{BYTES, GROUP};
use crate::tuned::{Batch, PARSED, REACH};
use std::arch::x86_64::*;

/// The bytes that are checked at once.
const BLOCK: usize = 64;
/// With at most this in its third word, a number is below 2^63.
const MAX_THIRD_WORD: i64 = 921;

/// A long token may have left the text too large for its places to fit a lane.
const MAX_TEXT: usize = 1 << 28;

type Ends = [u32; PARSED + BLOCK];

/// Sets the ends and numbers of `batch` from the text after `at`, where there is whitespace, and returns how many count.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) unsafe fn parse(text: &[u8], at: usize, batch: &mut Batch) -> usize {
    let (text, Batch { bounds, ends, numbers, .. }) = (&text[..text.len().min(MAX_TEXT)], batch);
    if at < REACH || at > text.len() {
        return 0;
    }
    ends[0] = at as u32;
    let found = find_ends(text, ends, PARSED) / 4 * 4;
    // A gap is a number and the whitespace before it, which is at least one byte.
    let gaps = ends[1..=found].iter().zip(&*ends).map(|(end, last)| end.wrapping_sub(*last));
    let fits = match gaps.fold(0, u32::max) {
        2..=9 => convert::<1>(text, ends, found, numbers),
        10..=17 => convert::<2>(text, ends, found, numbers),
        18..=25 => convert::<3>(text, ends, found, numbers),
        _ => false,
    };
    let widen = |[least, most]: [i64; 2], &number: &i64| [least.min(number), most.max(number)];
    *bounds = numbers[..found].iter().fold([i64::MAX, i64::MIN], widen);
    found * fits as usize
}

/// Notes the ends of up to `most` numbers after `ends[0]`, where there is whitespace, and returns
/// how many. It stops before a block with anything but whitespace, digits and leading minus signs.
#[inline(always)]
unsafe fn find_ends(text: &[u8], ends: &mut Ends, most: usize) -> usize {
    let (mut at, mut found) = (ends[0] as usize, 0);
    // Bit `i` of a mask is about byte `i` of the block.
    let (mut last_spaces, mut last_signs) = (u64::MAX, 0);
    while let Some(block) = text.get(at..at + BLOCK).filter(|_| found < most) {
        let spaces = within(block, b' ', b' ') | within(block, b'\t', b'\r');
        let signs = !(spaces | within(block, b'0', b'9'));
        let after_space = spaces << 1 | last_spaces >> 63;
        let after_sign = signs << 1 | last_signs >> 63;
        if signs | after_sign != 0 {
            let leading_minuses = within(block, b'-', b'-') & after_space;
            if signs != leading_minuses || after_sign & spaces != 0 {
                break;
            }
        }
        found += note_bits(spaces & !after_space, at as u32, &mut ends[1 + found..][..BLOCK / 2]);
        last_spaces = spaces;
        last_signs = signs;
        at += BLOCK;
    }
    found.min(most)
}

/// The mask of the bytes of `block` that are from `first` to `last`.
#[inline(always)]
unsafe fn within(block: &[u8], first: u8, last: u8) -> u64 {
    // The sum moves `last` to the greatest signed byte, so one comparison tests both ends.
    let (shift, mut mask) = (i8::MAX - last as i8, 0);
    for half in [32, 0] {
        let moved = _mm256_add_epi8(load(&block[half..]), _mm256_set1_epi8(shift));
        let inside = _mm256_cmpgt_epi8(moved, _mm256_set1_epi8(first as i8 + shift - 1));
        mask = mask << 32 | _mm256_movemask_epi8(inside) as u32 as u64;
    }
    mask
}

/// Writes the place of each set bit, counted from `base`, and returns how many there are. Places
/// go four at a time, which spares most branches and leaves some junk after the last.
#[inline(always)]
fn note_bits(mut bits: u64, base: u32, places: &mut [u32]) -> usize {
    let count = bits.count_ones() as usize;
    for four in places.chunks_exact_mut(4) {
        for place in four {
            *place = base.wrapping_add(bits.trailing_zeros());
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
    count
}

/// Works out `found` numbers of at most `WORDS` words each, and returns whether all fit an `i64`.
///
/// # Safety
/// `found` is a multiple of four, and `ends[..=found]` are from `REACH` to `text.len()`.
#[inline(always)]
unsafe fn convert<const WORDS: usize>(
    text: &[u8],
    ends: &Ends,
    found: usize,
    numbers: &mut [i64; PARSED],
) -> bool {
    let (zero, mut overflow) = (_mm256_setzero_si256(), _mm256_setzero_si256());
    for first in (0..found.min(PARSED)).step_by(4) {
        let (gaps, words) = (gaps(&ends[first..]), gather(text, &ends[first + 1..]));
        let (mut value, mut signs) = (zero, zero);
        for word in (1..=WORDS).rev() {
            let bytes = own_bytes(words[word - 1], gaps, 8 * word as i64);
            signs = _mm256_or_si256(signs, _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b'-' as i8)));
            value = _mm256_add_epi64(times_group(value), join_digits(bytes));
            if word == 3 {
                let excess = _mm256_cmpgt_epi64(value, _mm256_set1_epi64x(MAX_THIRD_WORD));
                overflow = _mm256_or_si256(overflow, excess);
            }
        }
        // All ones for a number with no sign, which makes this `-1 - !value`, and else `0 - value`.
        let is_positive = _mm256_cmpeq_epi64(signs, zero);
        let signed = _mm256_sub_epi64(is_positive, _mm256_xor_si256(value, is_positive));
        store(&mut numbers[first..], signed);
    }
    _mm256_testz_si256(overflow, overflow) == 1
}

/// The four gaps between the first five `ends`, each in every byte of its lane.
#[inline(always)]
unsafe fn gaps(ends: &[u32]) -> __m256i {
    let gaps = _mm256_castsi256_si128(_mm256_sub_epi32(load(&ends[1..]), load(ends)));
    let (first, second) = (0, 8 * BYTES as i64);
    let lowest_bytes = _mm256_setr_epi64x(first, second, first, second);
    _mm256_shuffle_epi8(_mm256_cvtepu32_epi64(gaps), lowest_bytes)
}

/// The three words before each of the first four `ends`, the nearest first. The compiler drops
/// the loads of those that go unused.
///
/// # Safety
/// The ends are from `REACH` to `text.len()`.
#[inline(always)]
unsafe fn gather(text: &[u8], ends: &[u32]) -> [__m256i; 3] {
    // SAFETY: `back` is from 16 to `REACH`, so `end - back..end - back + 16` lies within `text`.
    let start =
        |index: usize, back: usize| text.as_ptr().add(ends[index] as usize).sub(back).cast();
    let near_even = _mm256_loadu2_m128i(start(2, 16), start(0, 16));
    let near_odd = _mm256_loadu2_m128i(start(3, 16), start(1, 16));
    let far_even = _mm256_loadu2_m128i(start(2, REACH), start(0, REACH));
    let far_odd = _mm256_loadu2_m128i(start(3, REACH), start(1, REACH));
    [
        _mm256_unpackhi_epi64(near_even, near_odd),
        _mm256_unpacklo_epi64(near_even, near_odd),
        _mm256_unpacklo_epi64(far_even, far_odd),
    ]
}

/// Zeroes the bytes that lie more than its gap before a number's end, in words that start `back`
/// bytes before it.
#[inline(always)]
unsafe fn own_bytes(words: __m256i, gaps: __m256i, back: i64) -> __m256i {
    let bytes_to_the_end = (back - 1) * BYTES as i64 - 0x0706_0504_0302_0100;
    _mm256_and_si256(words, _mm256_cmpgt_epi8(gaps, _mm256_set1_epi64x(bytes_to_the_end)))
}

/// Joins the eight digits of each lane.
///
/// ```text
/// 1 2 3 4 5 6 7 8  ->  12 34 56 78  ->  1234 5678  ->  12345678
/// ```
#[inline(always)]
unsafe fn join_digits(bytes: __m256i) -> __m256i {
    let digits = _mm256_subs_epu8(bytes, _mm256_set1_epi8(b'0' as i8));
    let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    let quads = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
    let first = _mm256_mul_epu32(quads, _mm256_set1_epi64x(10_000));
    _mm256_add_epi64(first, _mm256_srli_epi64(quads, 32))
}

/// Each lane times 10^8, by halves, since AVX2 multiplies only 32 bits.
#[inline(always)]
unsafe fn times_group(values: __m256i) -> __m256i {
    let group = _mm256_set1_epi64x(GROUP as i64);
    let upper = _mm256_mul_epu32(_mm256_srli_epi64(values, 32), group);
    _mm256_add_epi64(_mm256_mul_epu32(values, group), _mm256_slli_epi64(upper, 32))
}
