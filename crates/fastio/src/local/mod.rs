//! What helps a person at their own machine, and no judge needs. It only adds to the core, so what
//! a judge can send gives the same answer with it and without. It may use current Rust.
//!
//! The reader passes its source through `decoder` and `spaces`, and holds a `trail`.

#![allow(clippy::incompatible_msrv)]

mod decoder;
mod errors;
mod gate;
mod messages;
mod position;
mod rows;
mod shell;
mod slips;
mod spaces;
pub mod strict;
mod terminal;
mod token;
mod trail;
mod vectors;

pub use self::decoder::Decoder;
pub use self::messages::{is_tracing, trace, warn};
pub use self::position::Position;
pub use self::shell::{named_input, run, run_files, run_with, warn_of_slips};
pub use self::spaces::{clean, cleaned, RAW_INPUT};
pub(crate) use self::terminal::is_watched;
pub use self::token::Token;
pub use self::trail::Trail;
