//! # Green stalks
//!
//! Either player may cut any edge, and the edges above it fall. A player who cannot cut loses.
//! A cut can leave any smaller length, so a stalk is a heap in the game of Nim. Write the lengths in
//! binary and XOR them. The result is called the Grundy value:
//!
//! ```text
//! 011  3
//! 101  5
//! 010  2
//! 100  XOR = 4
//! ```
//!
//! If the value is 0, every cut makes it non-zero. Otherwise some cut makes it 0. Take a stalk that
//! has the value's highest bit, here the 5. The XOR of the others lacks that bit and is smaller, here
//! 1, so we can cut the stalk down to it. The game ends at 0, so the first player wins exactly when
//! the value is not 0.
//!
//! ## The textbook solution
//!
//! [`examples/green_hackenbush_textbook.rs`](../examples/green_hackenbush_textbook.rs) is the whole
//! program, on std alone. Run it with `cargo run --example green_hackenbush_textbook`, or paste it at a
//! judge.
//!
//! ## What our code does differently
//!
//! It uses the same method, from [`hackenbush::nim`], and adds `--flat`. There every edge stands on
//! the ground as a heap of 1, so only the parity of the number of edges counts. The two binaries for
//! trees use [`hackenbush::Tree`], which replaces the branches at each vertex with one stalk whose
//! length is the XOR of theirs.
//!
//! Time `O(stalks)`.

pub mod limits;
pub mod read;

use hackenbush::nim;

/// The most bytes in a line of stalks.
pub const MAX_LINE: usize = 25_000_000;
/// The most vertices in a tree.
pub const MAX_VERTICES: u32 = 10_000_000;
/// The most stalks that [`trace`] shows.
const TRACED_STALKS: usize = 200;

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

/// The first lengths in binary, above the XOR of all. If `flat`, only the last bit of each counts.
pub fn trace(lengths: &[u64], flat: bool) -> String {
    let width = format!("{:b}", lengths.iter().max().unwrap_or(&0)).len();
    let mut text = String::new();
    for &length in lengths.iter().take(TRACED_STALKS) {
        text += &format!("{:02$b}  {}\n", grundy_value(&[length], flat), length, width);
    }
    if lengths.len() > TRACED_STALKS {
        text += "...\n";
    }
    text + &format!("{0:01$b}  XOR = {0}", grundy_value(lengths, flat), width)
}
