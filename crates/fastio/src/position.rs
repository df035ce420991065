//! Lines and columns, counted a buffer at a time so that reading a token costs nothing for them.

use crate::error::{shorten, Error};
use std::fmt::Display;

/// A place in the input, for an error that only later input reveals.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub(crate) line: usize,
    column: usize,
    previous: u8,
}

impl Position {
    pub(crate) const START: Position = Position { line: 1, column: 1, previous: 0 };

    /// An error at this place.
    pub fn error(self, message: impl Display) -> Error {
        Error::new(format!("line {}, column {}: {}", self.line, self.column, message))
    }

    /// The error "expected `what`, found `found`" at this place.
    pub fn expected(self, what: impl Display, found: &[u8]) -> Error {
        self.error(format!("expected {}, found {:?}", what, shorten(found)))
    }

    /// The place just past `text`, if it starts here.
    pub fn after(mut self, text: &[u8]) -> Position {
        for block in text.chunks(2048) {
            // Most blocks are ASCII with no line end, which this loop shows in a few cycles.
            if block.iter().fold(0, |most, byte| byte.wrapping_sub(14).max(most)) < 114 {
                self.column += block.len();
            } else {
                block.chunks(128).for_each(|piece| self.count(piece));
            }
            self.previous = block[block.len() - 1];
        }
        self
    }

    fn count(&mut self, piece: &[u8]) {
        let starts_line =
            |before: u8, byte: u8| (byte == b'\r') | (byte == b'\n') & (before != b'\r');
        let pairs = piece.iter().zip(&piece[1..]);
        let first = starts_line(self.previous, piece[0]) as u8;
        let lines = pairs.fold(first, |n, (&a, &b)| n.wrapping_add(starts_line(a, b) as u8));
        let mut tail = piece;
        if lines > 0 || piece[0] == b'\n' {
            tail = piece.rsplit(|&byte| byte == b'\n' || byte == b'\r').next().unwrap_or(piece);
            self.column = 1;
        }
        self.line += lines as usize;
        // Continuation bytes of UTF-8 take no column.
        self.column +=
            tail.iter().fold(0u8, |n, &b| n.wrapping_add((b as i8 >= -64) as u8)) as usize;
        self.previous = piece[piece.len() - 1];
    }
}
