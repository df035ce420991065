//! The one way to find cases, run a program and give a verdict. `scripts/check` and `cargo test`
//! both go through it, so they cannot disagree.
//!
//! | module | job |
//! |---|---|
//! | `files`, `parallel` | files with errors that name them; jobs on all processors |
//! | `process` | a program runs under a supervisor, which enforces limits and measures it |
//! | `store` | work that is kept under `target`, to be used again |
//! | `workspace` | Cargo says what the binaries are, how each is judged, and builds them |
//! | `cases` | a folder becomes inputs and what is expected of them |
//! | `judging` | a run and what was expected become a verdict |
//!
//! Each uses only those above it. This crate serves `judge` and `testkit`, and is no API for others.

#![allow(missing_docs)]
#![doc(hidden)]

pub mod cases;
pub mod files;
pub mod judging;
pub mod parallel;
pub mod process;
pub mod store;
pub mod workspace;

pub use files::Result;
