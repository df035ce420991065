//! What the judges can send. The generator and the naive solution both go by this.

use std::ops::RangeInclusive;

/// N of BOJ 1914. `Cargo.toml` has the other judges' smaller limits.
pub const DISCS: RangeInclusive<usize> = 1..=100;
/// The largest N whose moves are listed.
pub const LISTED: usize = 20;
/// N of BOJ 23250.
pub const ONE_MOVE_DISCS: RangeInclusive<usize> = 1..=60;
/// n of BOJ 2270.
pub const SCATTERED_DISCS: RangeInclusive<usize> = 1..=100_000;
