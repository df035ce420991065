//! # Ring rotation
//!
//! A grid is `min(rows, columns) / 2` nested rings that never exchange cells. A ring of `len` cells
//! repeats every `len` steps, so each is unrolled, shifted once by `steps % len`, and laid back.
//! [`Grid::turn_ring`] does that for one ring, and [`Grid::turn_rings`] for sixteen at a time.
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
