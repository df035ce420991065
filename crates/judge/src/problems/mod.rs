//! From a name or a link to a binary, its settings and its examples.

pub mod carried;
mod examples;
pub mod flags;
mod selection;
pub mod templates;

pub use examples::{Example, Examples};
pub use selection::{binary_named, Problem};
