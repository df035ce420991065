//! Exact values and winning cuts of Hackenbush pictures.
//!
//! Left cuts blue or green edges and Right cuts red or green ones. Whatever loses its connection to
//! the ground falls, and who cannot cut loses.
//!
//! | picture | use | time |
//! |---|---|---|
//! | green stalks | [`nim`] | linear |
//! | Blue-Red stalks | [`Stalks`] | linear |
//! | a green or a Blue-Red tree | [`Tree`] | near-linear |
//! | anything | [`Picture`] and [`Solver`] | near-linear, plus a search where no theorem applies |
//! | anything, for the winner alone | [`Solver::winner`] | the same, with a far smaller search |
//!
//! Each folder uses only those before it. `pictures` reads a picture and splits it into blocks,
//! `values` is the arithmetic of games, `theorems` value the blocks that need no search, and `search`
//! walks the blocks down to the ground and plays out the others.
//!
//! [`Picture`] and [`Solver`] need the feature `search`, which is on by default. A program for stalks
//! or trees compiles sooner without it.
//!
//! ```
//! use hackenbush::{Budget, Color, Outcome, Picture, Solver};
//!
//! let mut picture = Picture::new();
//! picture.add_stalk(&[Color::Green, Color::Blue]);
//! picture.add_edge(0, 7, Color::Green);
//!
//! let mut solver = Solver::new(Budget::default());
//! let value = solver.solve(&picture)?.value();
//! assert_eq!(solver.format(value)?, "^");
//! assert_eq!(solver.outcome(value)?, Outcome::Left);
//! assert_eq!(solver.winner(&picture)?.outcome(), Outcome::Left);
//!
//! let (double, down) = (solver.add(value, value)?, solver.negate(value)?);
//! assert_eq!(solver.format(double)?, "^2");
//! assert_eq!(solver.compare(down, double)?, Some(std::cmp::Ordering::Less));
//! # Ok::<(), hackenbush::TooHard>(())
//! ```

#![cfg_attr(not(feature = "search"), allow(dead_code))]

#[cfg(feature = "search")]
mod hash;
mod pictures;
#[cfg(feature = "search")]
mod search;
mod theorems;
mod values;

pub use pictures::notation;
#[cfg(feature = "search")]
pub use pictures::picture::{Cut, Edge, Picture};
pub use pictures::rules::{Color, Outcome, Player};
#[cfg(feature = "search")]
pub use search::{solver::Solution, solver::Solver, solver::Value, winner::Winner};
pub use theorems::{nim, stalks::Stalks, tree::Tree};
#[cfg(feature = "search")]
pub use values::budget::{Budget, TooHard};
pub use values::dyadic::Dyadic;
