//! Strict, fast input and output for contest solutions, and the shell around every `main`.
//!
//! ```no_run
//! fastio::run("Adds N numbers.", |input, output| {
//!     let count: usize = input.read()?;
//!     let numbers: Vec<i64> = input.vec(count)?;
//!     output.line(numbers.iter().sum::<i64>())
//! });
//! ```
//!
//! For a contest there is the [`short`] form, with `input!`, `println!` and no `?`.
//!
//! [`Reader`] has a plain form, as above, and a named form ([`Reader::int`], [`Reader::word`])
//! that checks ranges and says in its errors what was wanted. Both give the line and column.
//!
//! A solution is a function of a reader and a writer, so a test needs no process:
//!
//! ```
//! let mut input = fastio::Reader::new("2\r\n7 x7".as_bytes());
//! let count = input.int("the count", 1..=100)?;
//! let error = input.ints::<i32>("a cell value", count).unwrap_err();
//! assert_eq!(error.to_string(), r#"line 2, column 3: expected a cell value, found "x7""#);
//! # Ok::<(), fastio::Error>(())
//! ```
//!
//! # Layers
//!
//! Bytes go from a source into the reader's buffer, are cut into tokens and become values. Values
//! become text in the writer's buffer, which goes to the sink 64 KiB at a time.
//!
//! | folder | holds | in a submission |
//! |---|---|---|
//! | `core` | the buffers, the cursor, tokens, one value at a time | what the solution reaches |
//! | `short` | macros over one shared reader and writer | what the solution reaches |
//! | `tuned` | vector code that parses integers ahead and spells them in batches | with `--tuned` |
//! | `local` | arguments, decoding, lines and columns, the checks of [`strict`], [`debug!`] | never |
//!
//! The last two are Cargo features, and both are on by default. `tuned` only makes things faster
//! and `local` only adds, so an input with no byte-order mark or no-break space gives the same answer
//! in every form. Without `local`, `submission.rs` stands in for it.
//!
//! Every call takes time linear in the text that it reads or writes, and no input makes one panic.

mod core;
#[cfg(feature = "local")]
mod local;
pub mod short;
#[cfg(not(feature = "local"))]
mod submission;
#[cfg(feature = "tuned")]
mod tuned;

pub use self::core::error::{Error, Result};
pub use self::core::integer::Integer;
pub use self::core::printable::Printable;
pub use self::core::readable::{Readable, Usize1};
pub use self::core::reader::Reader;
pub use self::core::real::Fixed;
pub use self::core::writer::Writer;
#[cfg(feature = "local")]
pub use self::local::{
    clean, is_tracing, run, run_files, run_with, strict, trace, warn, Decoder, Position, RAW_INPUT,
};
#[cfg(not(feature = "local"))]
pub use self::submission::{is_tracing, run, run_files, run_with, trace, warn, Position};

/// A submission does not check for typing mistakes.
#[cfg(not(feature = "local"))]
pub mod strict {
    pub use crate::submission::{run, run_with};
}
