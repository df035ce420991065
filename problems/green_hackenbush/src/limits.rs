//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// N of AGC017 D.
pub const ROOTED_VERTICES: RangeInclusive<usize> = 2..=100_000;
/// t of PT07A.
pub const CASES: RangeInclusive<usize> = 1..=20;
/// Its N.
pub const GROUNDED_VERTICES: RangeInclusive<usize> = 1..=100_000;
