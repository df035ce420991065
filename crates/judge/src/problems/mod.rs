//! From a name or a link to a binary, its settings and its examples.

pub mod carried;
mod examples;
pub mod flags;
mod opening;
mod selection;
pub mod templates;

pub use examples::{Example, Examples};
pub use opening::{open, workspace};
pub use selection::{binary_named, default_to_this_folder, Problem};
