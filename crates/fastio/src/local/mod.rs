//! What helps a person at their own machine, and no judge needs. It only adds to the core, so what
//! a judge can send gives the same answer with it and without.
//!
//! `decoder` and `position` depend on nothing, and the reader holds one of each.

pub mod decoder;
mod errors;
mod messages;
pub mod position;
mod shell;

pub use self::decoder::Decoder;
pub use self::messages::{trace, warn};
pub use self::position::Position;
pub use self::shell::{flag_value, run, run_files, run_with};
