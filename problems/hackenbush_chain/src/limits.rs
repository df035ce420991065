//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// n of BOJ 13409.
pub const PILES: RangeInclusive<usize> = 1..=40;
/// The boxes in one of its piles.
pub const BOXES: RangeInclusive<usize> = 1..=40;
