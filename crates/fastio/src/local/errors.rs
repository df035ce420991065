//! Errors that point into the input.

use super::position::{starts_a_char, Position};
use crate::core::error::Error;
use crate::core::reader::Reader;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

/// The most bytes of a token that an error shows.
const SHOWN: usize = 40;

fn shorten(text: &[u8]) -> String {
    let more = if text.len() > SHOWN { "..." } else { "" };
    String::from_utf8_lossy(&text[..text.len().min(SHOWN)]).into_owned() + more
}

impl Position {
    /// An error at this place.
    pub fn error(self, message: impl Display) -> Error {
        Error::new(format!("line {}, column {}: {}", self.line + 1, self.column + 1, message))
    }

    /// The error "expected `what`, found `found`" at this place.
    pub fn expected(self, what: impl Display, found: &[u8]) -> Error {
        self.error(format!("expected {}, found {:?}", what, shorten(found)))
    }
}

impl Reader<'_> {
    /// Where the last token starts. It takes a pass over the buffer, so keep it out of hot loops.
    pub fn position(&self) -> Position {
        let (start, _) = self.last_token();
        start
    }

    /// An error at the last token.
    pub fn error(&self, message: impl Display) -> Error {
        self.position().error(message)
    }

    /// The error "expected `what`, found" the last token.
    pub fn expected(&self, what: impl Display) -> Error {
        let (start, token) = self.last_token();
        start.expected(what, token)
    }

    /// Like [`expected`](Self::expected), for the bytes `part` of the last token or line.
    pub fn expected_at(&self, part: Range<usize>, what: impl Display) -> Error {
        let (start, token) = self.last_token();
        let (before, rest) = token.split_at(part.start.min(token.len()));
        let end = (part.len()..rest.len()).find(|&index| starts_a_char(rest[index]));
        start.after(before).expected(what, &rest[..end.unwrap_or(rest.len())])
    }

    /// Why what was taken last will not do: there was nothing, or more than `max_len` bytes.
    pub(crate) fn misfit(&self, what: &str, max_len: usize) -> Error {
        let ((_, token), (cursor, _)) = (self.last_token(), self.unread());
        if token.is_empty() {
            let line = cursor.line + 1;
            return Error::new(format!("line {line}: expected {what}, found the end of input"));
        }
        self.expected(format!("{what} of length at most {max_len}"))
    }

    /// Whether the last token is an integer, of any size.
    pub(crate) fn holds_an_integer(&self) -> bool {
        let (_, token) = self.last_token();
        token[matches!(token, [b'+' | b'-', _, ..]) as usize..].iter().all(u8::is_ascii_digit)
    }

    pub(crate) fn out_of_range(&self, what: &str, range: RangeInclusive<impl Display>) -> Error {
        let ((low, high), (start, token)) = (range.into_inner(), self.last_token());
        start.error(format!("{what} must be from {low} to {high}, found {}", shorten(token)))
    }
}
