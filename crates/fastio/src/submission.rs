//! What stands in for the local layer in a submission: every flag is off, nothing is decoded,
//! and an error is short. `local` documents each item.

#![allow(missing_docs)]

use crate::core::files::{create, open};
#[cfg(feature = "tuned")]
use crate::tuned::stdout;
use crate::{Error, Reader, Result, Writer};
#[cfg(not(feature = "tuned"))]
use std::io::stdout;
use std::{fmt::Display, io::stdin, ops::Range};

pub fn run(_help: impl Display, solve: impl FnOnce(&mut Reader, &mut Writer) -> Result) {
    let mut output = Writer::new(stdout());
    let solved = solve(&mut Reader::new(stdin()), &mut output);
    solved.and_then(|()| output.flush()).unwrap_or_else(Error::report);
}

pub fn run_with<const N: usize>(
    help: impl Display,
    _flags: [&str; N],
    solve: impl FnOnce(&mut Reader, &mut Writer, [bool; N]) -> Result,
) {
    run(help, |input, output| solve(input, output, [false; N]));
}

pub fn run_files(
    _help: impl Display,
    input: &str,
    output: &str,
    solve: impl FnOnce(&mut Reader, &mut Writer) -> Result,
) {
    let solved = open(input.as_ref()).and_then(|mut input| {
        let mut output = create(output)?;
        solve(&mut input, &mut output)?;
        output.flush()
    });
    solved.unwrap_or_else(Error::report);
}

pub fn trace(_picture: impl Display) -> Result {
    Ok(())
}

pub fn is_tracing() -> bool {
    false
}

pub fn warn(_message: impl Display) {}

#[macro_export]
macro_rules! debug {
    ($($value:expr),* $(,)?) => {{
        $(let _ = &$value;)*
    }};
}

#[derive(Clone, Copy, Default)]
pub struct Position;

impl Position {
    pub fn error(self, message: impl Display) -> Error {
        Error::new(message)
    }

    pub fn expected(self, what: impl Display, _found: &[u8]) -> Error {
        Error::new(format!("expected {}", what))
    }

    pub fn after(self, _text: &[u8]) -> Position {
        self
    }
}

impl Reader<'_> {
    pub fn position(&self) -> Position {
        Position
    }

    pub fn error(&self, message: impl Display) -> Error {
        Error::new(message)
    }

    pub fn expected(&self, what: impl Display) -> Error {
        Error::new(format!("expected {}", what))
    }

    pub fn expected_at(&self, _part: Range<usize>, what: impl Display) -> Error {
        self.expected(what)
    }

    pub fn expect_rows(&mut self, _rows: usize, _columns: usize) {}

    pub fn finish(&mut self) -> Result {
        Ok(())
    }

    pub fn expect_end(&mut self, what: &str) -> Result {
        self.at_end()?.then(|| ()).ok_or_else(|| self.expected(what))
    }

    pub(crate) fn misfit(&self, what: &str, _max_len: usize) -> Error {
        self.expected(what)
    }
}
