//! What can go wrong, and how the user is told.

use std::{fmt, io};

/// The result of reading or writing.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// Bad input or usage (exit status 2), or a failed read or write (exit status 1).
#[derive(Debug)]
pub struct Error {
    message: Box<str>,
    pub(crate) io_kind: Option<io::ErrorKind>,
}

impl Error {
    /// A refusal of the input as a whole. [`Reader::error`](crate::Reader::error) also says where.
    pub fn new(message: impl fmt::Display) -> Error {
        Error { message: message.to_string().into(), io_kind: None }
    }

    pub(crate) fn io(action: &str, cause: io::Error) -> Error {
        let message = format!("cannot {}: {}", action, cause).into();
        Error { message, io_kind: Some(cause.kind()) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The start of `text`, short enough for a one-line message.
pub(crate) fn shorten(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(&text[..text.len().min(200)]);
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.into_owned(),
    }
}
