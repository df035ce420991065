//! What a problem's generator, naive solution and tests share. None of it is ever submitted.
//!
//! A problem has two examples. `<name>_generate` passes its [`Generator`]s to [`generate`], and
//! `<name>_naive` passes its [`Naive`] solutions to [`naive`], one of each for every binary of the
//! crate. `scripts/stress` runs them as programs, and `problem_tests!` calls them as functions.
//! Where a problem needs one, `<name>_check` calls [`check`] and `<name>_interact` calls [`interact`].
//!
//! That macro needs the feature `problem-tests`, which this workspace turns on and a contest does not.

mod checkers;
#[cfg(feature = "problem-tests")]
#[doc(hidden)]
pub mod hackenbush;
mod inputs;
#[cfg(feature = "problem-tests")]
#[doc(hidden)]
pub mod problem_tests;
mod programs;
mod random;
#[cfg(test)]
mod tests;

pub use checkers::{check, interact, Answer, Dialogue, Fault, Outcome};
pub use inputs::{lines, tests, words, Size};
pub use programs::{at_most, generate, generate_with_shapes, makes, naive, Generator, Naive};
pub use random::Rng;
