//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// T.
pub const PAIRS: RangeInclusive<usize> = 1..=1_000_000;
/// The largest A or B. The least is 0.
pub const LARGEST: i128 = 10i128.pow(18);
/// T with 128 bits.
pub const WIDE_PAIRS: RangeInclusive<usize> = 1..=500_000;
/// The size of the largest A or B there, of either sign.
pub const WIDE_LARGEST: i128 = 10i128.pow(37);
