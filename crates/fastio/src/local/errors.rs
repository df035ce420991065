//! Errors that point into the input.

use super::position::Position;
use crate::core::error::Error;
use crate::core::reader::Reader;
use std::{fmt::Display, ops::RangeInclusive};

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
        self.origin.after(&self.buffer[..self.start])
    }

    /// An error at the last token.
    pub fn error(&self, message: impl Display) -> Error {
        self.position().error(message)
    }

    /// The error "expected `what`, found" the last token.
    pub fn expected(&self, what: impl Display) -> Error {
        self.position().expected(what, self.last_token())
    }

    pub(crate) fn missing(&self, what: &str) -> Error {
        let line = self.position().line + 1;
        Error::new(format!("line {}: expected {}, found the end of input", line, what))
    }

    /// Whether the last token is an integer, of any size.
    pub(crate) fn holds_an_integer(&self) -> bool {
        let token = self.last_token();
        token[matches!(token, [b'+' | b'-', _, ..]) as usize..].iter().all(u8::is_ascii_digit)
    }

    pub(crate) fn out_of_range(&self, what: &str, range: RangeInclusive<impl Display>) -> Error {
        let ((low, high), found) = (range.into_inner(), shorten(self.last_token()));
        self.error(format!("{} must be from {} to {}, found {}", what, low, high, found))
    }

    /// Counts the text that the buffer is about to drop.
    pub(crate) fn move_origin(&mut self) {
        self.origin = self.position();
    }

    fn last_token(&self) -> &[u8] {
        &self.buffer[self.start..self.at]
    }
}
