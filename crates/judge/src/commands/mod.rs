//! One module for each script. Each has `HELP`, and `run`, which returns whether all is well.

pub mod bench;
pub mod bundle;
pub mod check;
pub mod new;
pub mod stress;
pub mod submit;
