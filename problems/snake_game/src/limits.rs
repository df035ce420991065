//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// N of BOJ 3190.
pub const SIDE: RangeInclusive<usize> = 2..=100;
/// Its K.
pub const APPLES: RangeInclusive<usize> = 0..=100;
/// Its L.
pub const TURNS: RangeInclusive<usize> = 1..=100;
/// Its latest X.
pub const LAST_TURN: usize = 10_000;
/// L of BOJ 10875.
pub const REACH: RangeInclusive<usize> = 1..=100_000_000;
/// Its N.
pub const LEGS: RangeInclusive<usize> = 0..=1000;
/// Its t.
pub const LEG: RangeInclusive<usize> = 1..=200_000_000;
