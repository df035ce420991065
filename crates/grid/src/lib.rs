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
//! | a negative remainder on a board that wraps | [`Grid::walk_wrapping`] takes any number of steps |
//! | a search that marks cells too late, or recurses | [`Grid::distances`] and [`Grid::groups`] |
//! | two faces of a die mixed up | a [`Die`] has named faces, and rolls in a [`Direction`] |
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

mod bands;
mod cells;
mod compass;
mod die;
mod draw;
mod nearby;
mod neighbors;
mod point;
mod read;
mod ring;
mod search;
mod simulate;
mod transform;

// No method returns `impl Iterator`: in edition 2024 that would borrow the grid, and a solution
// that changes cells in such a loop would compile here but not on its judge.
pub use self::cells::{Grid, Points};
pub use self::compass::Compass;
pub use self::die::Die;
pub use self::nearby::Nearby;
pub use self::neighbors::Neighbors;
pub use self::point::{Direction, Point};
pub use self::ring::{Ring, Spin};
pub use self::search::Touching;
pub use self::transform::{Rectangle, Transform};
