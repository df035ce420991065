//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// N and M.
pub const SIDE: RangeInclusive<usize> = 3..=50;
