//! Random sequences of calls, against models that are too plain to be wrong.
//!
//! `layers.rs` also compiles this without Cargo, for the forms that a submission takes.

#![allow(clippy::incompatible_msrv)]

mod plain;
mod reading;
#[allow(dead_code, unused_imports)]
#[path = "../../../testkit/src/random/mod.rs"]
mod rng;
mod texts;
mod writing;
