//! What can go wrong, and how the user is told.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};

/// The result of reading or writing.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// Bad input or usage (exit status 2), or a failed read or write (exit status 1).
// A message, and the kind of a failed read or write. The box lets a `Result` travel in registers.
#[derive(Debug)]
pub struct Error(Box<(String, Option<ErrorKind>)>);

impl Error {
    /// A refusal of the input as a whole. [`Reader::error`](crate::Reader::error) also says where.
    pub fn new(message: impl Display) -> Error {
        Error(Box::new((message.to_string(), None)))
    }

    pub(crate) fn io(action: &str, cause: io::Error) -> Error {
        Error(Box::new((format!("cannot {}: {}", action, cause), Some(cause.kind()))))
    }

    #[cfg(feature = "local")]
    #[cold]
    pub(crate) fn while_reading_at(mut self, caller: &std::panic::Location) -> Error {
        let (message, _) = &mut *self.0;
        *message += &format!(" (read at {}:{})", caller.file(), caller.line());
        self
    }

    /// Ends the process with one line on standard error, unless a closed pipe is all that is wrong.
    pub(crate) fn report(self) {
        let (message, kind) = *self.0;
        if kind != Some(ErrorKind::BrokenPipe) {
            writeln!(io::stderr(), "error: {}", message).ok();
            std::process::exit(if kind.is_some() { 1 } else { 2 });
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (message, _) = &*self.0;
        f.write_str(message)
    }
}

impl std::error::Error for Error {}
