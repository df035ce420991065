//! From a command line to the problems that it means, ready to judge.

pub mod carried;
pub mod flags;
pub mod names;
mod opening;
mod selection;
pub mod templates;

pub use opening::{open, workspace};
pub use selection::Selection;
