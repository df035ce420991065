//! What can go wrong, and how the user is told.

use super::*;

/// The result of reading or writing.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// Bad input or usage (exit status 2), or a failed read or write (exit status 1).
#[derive(Debug)]
pub struct Error {
    message: String,
    pub(crate) kind: Option<io::ErrorKind>,
}

impl Error {
    /// A refusal of the input as a whole. [`Reader::error`](crate::Reader::error) also says where.
    pub fn new(message: impl Display) -> Error {
        Error { message: message.to_string(), kind: None }
    }

    /// For `map_err`.
    pub(crate) fn io(action: impl Display) -> impl FnOnce(io::Error) -> Error {
        move |e| Error { message: format!("cannot {}: {}", action, e), kind: Some(e.kind()) }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The start of `text`, short enough for a one-line message.
pub fn shorten(text: &[u8]) -> String {
    let more = if text.len() > 40 { "..." } else { "" };
    String::from_utf8_lossy(&text[..text.len().min(40)]).into_owned() + more
}
