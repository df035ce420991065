//! # Ring rotation
//!
//! A grid is `min(rows, columns) / 2` nested rings, and each must turn some steps counter-clockwise.
//! If the shorter side is odd, the line in the middle is no ring and stays still. To turn a ring, we
//! list its cells clockwise, shift that line to the left, and put it back. Here is one step:
//!
//! ```text
//! 1 2 3                                                      2 3 6
//! 4 . 6   ->   1 2 3 6 9 8 7 4   ->   2 3 6 9 8 7 4 1   ->   1 . 9
//! 7 8 9                                                      4 7 8
//! ```
//!
//! This ring is back where it began after 8 steps. So we shift a ring of `len` cells by
//! `steps % len`, and a billion steps cost no more than one.
//!
//! ## The textbook solution
//!
//! [`examples/ring_rotate_textbook.rs`](../examples/ring_rotate_textbook.rs) is the whole
//! program, on std alone. Run it with `cargo run --example ring_rotate_textbook`, or paste it at a
//! judge.
//!
//! ## What our code does differently
//!
//! [`Grid::turn_ring`], in `crates/grid/src/ring.rs`, is the same method on one flat `Vec`. On a
//! large grid it is slow to walk down a column, because each cell is in another cache line.
//! So [`rotate_rings`] calls [`Grid::turn_rings`], in `crates/grid/src/bands.rs`, which unrolls
//! sixteen neighbouring rings together, a few rows at a time.
//!
//! Time `O(rows * columns)`, extra memory `O(rows + columns)`.

pub mod limits;

use grid::{Grid, Spin};

/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 100_000_000;
/// The most steps.
pub const MAX_STEPS: u64 = 1_000_000_000_000_000_000;

/// Turns every ring of `grid` by `steps` places.
pub fn rotate_rings<T: Copy>(grid: &mut Grid<T>, spin: Spin, steps: u64) {
    grid.turn_rings(spin, steps);
}

/// The grid before and after each ring turns.
pub fn pictures(mut grid: Grid<i32>, spin: Spin, steps: u64) -> impl Iterator<Item = String> {
    (1..).zip(grid.rings()).map(move |(number, ring)| {
        let before = grid.draw(|p| grid[p]);
        grid.turn_ring(ring, spin, steps);
        let (shift, after) = (steps % ring.perimeter() as u64, grid.draw(|p| grid[p]));
        format!("Before ring {}\n{}\nTurned by {}\n{}", number, before, shift, after)
    })
}
