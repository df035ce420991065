//! The buffers, tokens, and one value at a time.
//!
//! A quick path takes only what it is sure of and reports nothing. Every other token goes to a
//! careful path, which alone decides what is an error.

pub mod digits;
pub mod error;
pub mod files;
pub mod integer;
pub mod printable;
pub mod readable;
pub mod reader;
pub mod real;
pub mod text;
pub mod writer;

/// The size of a read and of a write.
pub const CAPACITY: usize = 1 << 16;
