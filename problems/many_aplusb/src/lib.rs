//! # Many A + B
//!
//! There is nothing to solve: the time is that of reading two numbers and writing one, a million
//! times. Both binaries are `fastio`'s short form, as any solution would write it.

pub mod limits;
