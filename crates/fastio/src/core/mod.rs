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

/// Space, tab to carriage return, and the Ctrl-Z that ends some files.
#[inline]
pub fn is_space(byte: u8) -> bool {
    const SPACES: u64 = 1 << b' ' | 0b11111 << b'\t' | 1 << b'\x1a';
    byte <= b' ' && SPACES >> byte & 1 == 1
}
