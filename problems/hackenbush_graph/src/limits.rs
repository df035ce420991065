//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// T of GERALD08.
pub const CASES: RangeInclusive<usize> = 1..=1000;
/// Its N, and the sum of N over all cases.
pub const VERTICES: RangeInclusive<usize> = 1..=100_000;
