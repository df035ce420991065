//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// N and M, the lesser of which is even.
pub const SIDE: RangeInclusive<usize> = 2..=300;
/// R. `Cargo.toml` has the smaller limit of BOJ 16926.
pub const STEPS: RangeInclusive<usize> = 1..=1_000_000_000;
/// A cell.
pub const VALUE: RangeInclusive<i64> = 1..=100_000_000;
