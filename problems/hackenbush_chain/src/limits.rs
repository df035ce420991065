//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// The digits of a numerator or a denominator in `surreal_number`.
pub const DIGITS: usize = 18;
/// n of BOJ 13409.
pub const PILES: RangeInclusive<usize> = 1..=40;
/// The boxes in one of its piles.
pub const BOXES: RangeInclusive<usize> = 1..=40;
