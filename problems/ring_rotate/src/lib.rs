//! # Ring rotation
//!
//! A grid is `min(rows, columns) / 2` nested rings that never exchange cells. A ring of `len` cells
//! repeats every `len` steps, so each is unrolled, shifted once by `steps % len`, and laid back.
//!
//! Time `O(rows * columns)`, extra memory `O(rows + columns)`.

use grid::{Grid, Spin};

/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 100_000_000;
/// The most steps.
pub const MAX_STEPS: u64 = 1_000_000_000_000_000_000;

/// Turns every ring of `grid` by `steps` places.
pub fn rotate_rings<T: Copy>(grid: &mut Grid<T>, spin: Spin, steps: u64) {
    for ring in grid.rings() {
        grid.turn_ring(ring, spin, steps);
    }
}

/// A picture of each ring before and after it turned, with the other cells as dots.
pub fn pictures(before: &Grid<i32>, spin: Spin, steps: u64) -> impl Iterator<Item = String> + '_ {
    let mut after = before.clone();
    before.rings().enumerate().map(move |(depth, ring)| {
        after.turn_ring(ring, spin, steps);
        let draw = |grid: &Grid<i32>| {
            grid.draw(|p| {
                let to_far_sides = (grid.height() - 1 - p.row).min(grid.width() - 1 - p.column);
                let is_on_ring = p.row.min(p.column).min(to_far_sides) == depth;
                if is_on_ring {
                    grid[p].to_string()
                } else {
                    ".".into()
                }
            })
        };
        let (number, len) = (depth + 1, ring.perimeter() as u64);
        let turned = format!("after {} mod {} = {} steps", steps, len, steps % len);
        format!(
            "Ring {0}, before\n{1}\nRing {0}, {2}\n{3}",
            number,
            draw(before),
            turned,
            draw(&after)
        )
    })
}
