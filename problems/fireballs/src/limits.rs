//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// N. There are up to N^2 balls, in different cells.
pub const SIDE: RangeInclusive<usize> = 4..=50;
/// K.
pub const MOVES: RangeInclusive<usize> = 1..=1000;
/// A mass or a speed.
pub const AMOUNT: RangeInclusive<i64> = 1..=1000;
