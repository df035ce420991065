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
//! ```
//! fn rotate(grid: &mut [Vec<i32>], steps: usize) {
//!     let (rows, columns) = (grid.len(), grid[0].len());
//!     for depth in 0..rows.min(columns) / 2 {
//!         let (top, bottom) = (depth, rows - 1 - depth);
//!         let (left, right) = (depth, columns - 1 - depth);
//!         let mut ring = Vec::new();
//!         ring.extend((left..right).map(|column| (top, column)));
//!         ring.extend((top..bottom).map(|row| (row, right)));
//!         ring.extend((left + 1..=right).rev().map(|column| (bottom, column)));
//!         ring.extend((top + 1..=bottom).rev().map(|row| (row, left)));
//!
//!         let mut line: Vec<i32> = ring.iter().map(|&(row, column)| grid[row][column]).collect();
//!         line.rotate_left(steps % ring.len());
//!         for (&(row, column), value) in ring.iter().zip(line) {
//!             grid[row][column] = value;
//!         }
//!     }
//! }
//!
//! let cells: Vec<i32> = (0..40 * 50).collect();
//! let mut textbook: Vec<Vec<i32>> = cells.chunks(50).map(<[i32]>::to_vec).collect();
//! rotate(&mut textbook, 1_000_000_000);
//!
//! let mut ours = grid::Grid::from_cells(50, cells);
//! ring_rotate::rotate_rings(&mut ours, grid::Spin::CounterClockwise, 1_000_000_000);
//! assert_eq!(ours.cells(), textbook.concat());
//! ```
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
