//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// Either base of LibreOJ 183.
pub const BASE: RangeInclusive<usize> = 2..=62;
/// The digits of its number.
pub const LENGTH: RangeInclusive<usize> = 1..=100_000;
/// The most digits of its answer, which bases 2 and 3 may pass.
pub const ANSWER_LENGTH: usize = 200_000;
/// B of BOJ 2745 and 11005.
pub const LETTER_BASE: RangeInclusive<usize> = 2..=36;
/// Their number, that of Alien Numbers, and the size of that of BOJ 1112.
pub const VALUE: RangeInclusive<i64> = 1..=1_000_000_000;
/// The digits of BOJ 1373.
pub const BITS: RangeInclusive<usize> = 1..=1_000_000;
/// The digits of BOJ 1212.
pub const OCTAL_DIGITS: RangeInclusive<usize> = 1..=333_334;
/// A and B of BOJ 11576.
pub const LISTED_BASE: RangeInclusive<usize> = 2..=30;
/// Its m.
pub const LISTED_DIGITS: RangeInclusive<usize> = 1..=25;
/// Its largest number.
pub const LISTED_VALUE: i64 = (1 << 20) - 1;
/// The size of the number of BOJ 2089.
pub const MINUS_TWO_VALUE: i64 = 2_000_000_000;
/// The size of the base of BOJ 1112.
pub const SIGNED_BASE: RangeInclusive<i64> = 2..=10;
/// T of Alien Numbers.
pub const ALIEN_CASES: RangeInclusive<usize> = 1..=100;
