//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// K.
pub const TURNS: RangeInclusive<usize> = 1..=100;
