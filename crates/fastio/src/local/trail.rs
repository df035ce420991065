//! Where the last token was, at no cost to the quick paths.

use super::position::Position;
use crate::core::reader::is_space;
use std::ops::Range;

/// Places in the reader's buffer. Each method is given `read`, the buffer up to the cursor.
#[derive(Default)]
pub struct Trail {
    origin: Position,
    /// What a careful path took last.
    noted: Range<usize>,
}

impl Trail {
    /// Where the buffer starts.
    pub fn origin(&self) -> Position {
        self.origin
    }

    pub fn note(&mut self, taken: Range<usize>) {
        self.noted = taken;
    }

    /// A quick path notes nothing, but takes one whole token, which can be found again.
    pub fn last_token(&self, read: &[u8]) -> Range<usize> {
        let since = read[self.noted.end..].iter().rev();
        match since.take_while(|&&byte| !is_space(byte)).count() {
            0 => self.noted.clone(),
            len => read.len() - len..read.len(),
        }
    }

    /// How many bytes the buffer is to drop: up to `most`, and none of the last token.
    pub fn forget(&mut self, read: &[u8], most: usize) -> usize {
        let token = self.last_token(read);
        let count = token.start.min(most);
        self.origin = self.origin.after(&read[..count]);
        self.noted = token.start - count..token.end - count;
        count
    }
}
