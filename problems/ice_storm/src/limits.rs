//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// N, for a side of 2^N.
pub const ORDER: RangeInclusive<usize> = 2..=6;
/// Q.
pub const STORMS: RangeInclusive<usize> = 1..=1000;
/// The ice in a cell.
pub const ICE: RangeInclusive<i64> = 0..=100;
