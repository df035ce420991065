//! # Green stalks
//!
//! Either player may cut any edge, so a stalk is a heap of Nim: a cut leaves any smaller length.
//! The Grundy value is the XOR of the lengths, and the first player wins unless it is 0, by cutting
//! a stalk down to the XOR of the others. Laid flat, each edge is a heap of 1 and parity decides.
//!
//! Time `O(stalks)`. The two tree formats are solved by [`hackenbush::Tree`].

pub mod limits;
pub mod read;

use hackenbush::nim;

/// The most bytes in a line of stalks.
pub const MAX_LINE: usize = 25_000_000;
/// The most vertices in a tree.
pub const MAX_VERTICES: u32 = 10_000_000;

/// The Grundy value. If `flat`, a cut takes nothing else with it.
pub fn grundy_value(lengths: &[u64], flat: bool) -> u64 {
    nim::value(lengths) & if flat { 1 } else { u64::MAX }
}

/// The index of a stalk and the number of edges below a winning cut in it, if there is one.
pub fn winning_cut(lengths: &[u64], flat: bool) -> Option<(usize, u64)> {
    match grundy_value(lengths, flat) {
        0 => None,
        _ if flat => lengths.iter().position(|&length| length > 0).map(|index| (index, 0)),
        _ => nim::cut_to(lengths, 0),
    }
}
