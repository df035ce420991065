//! Arguments in, and lines out.

mod arguments;
pub mod terminal;

pub use arguments::Arguments;
