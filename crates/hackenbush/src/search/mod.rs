//! Any picture: the theorems where they apply, and a search for what is left.

mod blue_red;
mod cuts;
mod evaluate;
mod hotchpotch;
mod jungle;
pub(crate) mod solver;
pub(crate) mod winner;
