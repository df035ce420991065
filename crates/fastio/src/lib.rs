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
//! [`Reader`] has a short form, as above, and a named form ([`Reader::int`], [`Reader::word`])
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
//! Its source is terse, and its modules share one list of imports, because it is in every submission.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod decode;
mod error;
mod integer;
mod position;
mod printable;
mod read_integers;
mod read_text;
mod readable;
mod reader;
mod shell;
mod write_integers;
mod writer;

use std::convert::{TryFrom, TryInto};
use std::{fmt, fmt::Display, fs, io, io::Write, ops::RangeInclusive};
use {decode::decode, error::shorten, reader::is_space, writer::CAPACITY, writer::SLACK};

pub use error::{Error, Result};
pub use integer::Integer;
pub use position::Position;
pub use printable::{Fixed, Printable};
pub use readable::Readable;
pub use reader::Reader;
pub use shell::{flag_value, run, run_with, trace, warn};
pub use writer::Writer;
