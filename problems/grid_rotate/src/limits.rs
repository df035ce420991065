//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// N and M, which are even.
pub const SIDE: RangeInclusive<usize> = 2..=100;
/// R.
pub const COUNT: RangeInclusive<usize> = 1..=1000;
/// A cell.
pub const VALUE: RangeInclusive<i64> = 1..=100_000_000;
