//! Grids for simulation problems, in which the usual mistakes are hard to write.
//!
//! **Rows count down from the top and columns right from the left, both from 0.** A statement that
//! uses `(x, y)` as on a graph means `x = column` and `y = -row`. One that counts from 1 goes
//! through [`Point::from_one_based`].
//!
//! | mistake | what prevents it |
//! |---|---|
//! | a missed bounds check | [`Grid::step`] and [`Grid::neighbors`] give only points on the grid |
//! | a direction table in the wrong order | [`Direction`] has named turns |
//! | a simultaneous update done in place | [`Grid::update`] shows its rule only the old cells |
//! | rows and columns swapped | a [`Point`] has named fields, and indexing checks each |
//!
//! One generation of the Game of Life:
//!
//! ```
//! use grid::Grid;
//!
//! let mut life = Grid::from_cells(3, vec![0, 0, 0, 1, 1, 1, 0, 0, 0]);
//! life.update(|old, point| {
//!     let around: u8 = old.neighbors8(point).map(|neighbor| old[neighbor]).sum();
//!     (around == 3 || around == 2 && old[point] == 1) as u8
//! });
//! assert_eq!(life.cells(), [0, 1, 0, 0, 1, 0, 0, 1, 0]);
//! ```

mod cells;
mod draw;
mod neighbors;
mod point;
mod ring;
mod simulate;
mod transform;

// No method returns `impl Iterator`: in edition 2024 that would borrow the grid, and a solution
// that changes cells in such a loop would compile here but not on its judge.
pub use cells::{Grid, Points};
pub use neighbors::Neighbors;
pub use point::{Direction, Point};
pub use ring::{Ring, Spin};
pub use transform::Transform;
