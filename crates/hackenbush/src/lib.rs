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
//!
//! let (double, down) = (solver.add(value, value)?, solver.negate(value)?);
//! assert_eq!(solver.format(double)?, "^2");
//! assert_eq!(solver.compare(down, double)?, Some(std::cmp::Ordering::Less));
//! # Ok::<(), hackenbush::TooHard>(())
//! ```

mod blocks;
mod blue_red;
mod budget;
mod cuts;
mod dyadic;
mod edge_sets;
mod evaluate;
mod games;
mod green_cuts;
mod hash;
mod hotchpotch;
pub mod nim;
pub mod notation;
mod picture;
mod rules;
mod solver;
mod stalks;
mod tree;

pub use budget::{Budget, TooHard};
pub use dyadic::Dyadic;
pub use picture::{Cut, Edge, Picture};
pub use rules::{Color, Outcome, Player};
pub use solver::{Solution, Solver, Value};
pub use stalks::Stalks;
pub use tree::Tree;
