//! From a binary to one file, and from that to a program.

mod compiler;
mod crates;
pub mod file;
mod places;
pub mod rustc;
mod source;

pub use bundle::Error;
pub use compiler::Compiler;
pub use crates::folders_of;
pub use source::{Submission, TIGHTEST_SOURCE_LIMIT};
