//! Lines and columns, counted a buffer at a time so that reading a token costs nothing for them.

use super::*;

/// A place in the input, for an error that only later input reveals.
#[derive(Clone, Copy, Default)]
pub struct Position {
    /// The line feeds and the carriage returns before it. A file ends its lines with one of them
    /// or with both, so the larger count is that of its lines.
    ends: [usize; 2],
    column: usize,
}

impl Position {
    pub(crate) fn line(self) -> usize {
        self.ends[0].max(self.ends[1]) + 1
    }

    /// An error at this place.
    pub fn error(self, message: impl Display) -> Error {
        Error::new(format!("line {}, column {}: {}", self.line(), self.column + 1, message))
    }

    /// The error "expected `what`, found `found`" at this place.
    pub fn expected(self, what: impl Display, found: &[u8]) -> Error {
        self.error(format!("expected {}, found {:?}", what, shorten(found)))
    }

    /// The place just past `text`, if it starts here. A block of ASCII with no line end takes one
    /// vectorised pass.
    pub fn after(mut self, text: &[u8]) -> Position {
        for block in text.chunks(128) {
            if block.iter().fold(0, |most, b| b.wrapping_sub(14).max(most)) < 114 {
                self.column += block.len();
                continue;
            }
            let tail = block.rsplit(|&b| b == b'\n' || b == b'\r').next().unwrap_or(block);
            self.column *= (tail.len() == block.len()) as usize;
            self.column += count(tail, |b| b as i8 >= -64);
            self.ends[0] += count(block, |b| b == b'\n');
            self.ends[1] += count(block, |b| b == b'\r');
        }
        self
    }
}

/// Counting in a byte, which a block cannot overflow, lets the compiler count a vector at once.
fn count(block: &[u8], test: impl Fn(u8) -> bool) -> usize {
    block.iter().fold(0u8, |n, &b| n.wrapping_add(test(b) as u8)) as usize
}
