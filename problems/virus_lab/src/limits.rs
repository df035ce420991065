//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// N and M of BOJ 14502.
pub const LAB_SIDE: RangeInclusive<usize> = 3..=8;
/// Its viruses.
pub const VIRUSES: RangeInclusive<usize> = 2..=10;
/// The fewest of its empty cells, one for each wall.
pub const EMPTY_CELLS: usize = 3;
/// M and N of BOJ 7576.
pub const BOX_SIDE: RangeInclusive<usize> = 2..=1000;
