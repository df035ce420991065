//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// R and C.
pub const SIDE: RangeInclusive<usize> = 6..=50;
/// T.
pub const SECONDS: RangeInclusive<usize> = 1..=1000;
/// The dust in a cell.
pub const AMOUNT: RangeInclusive<i64> = 0..=1000;
