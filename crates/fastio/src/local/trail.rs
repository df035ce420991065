//! What is known of the text behind the cursor, at no cost to the quick paths.

use super::position::Position;
use super::rows::Rows;
use crate::core::reader::is_space;
use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

/// Places in the reader's buffer. Each method is given `read`, the buffer up to the cursor.
#[derive(Default)]
pub struct Trail {
    origin: Position,
    /// What a careful path took last.
    noted: Range<usize>,
    /// The grids that were announced, and how much of the buffer they have been shown.
    grids: Vec<Rows>,
    shown: usize,
    /// Whether a person is typing the input, and if so whether they know how to end it.
    pub is_typed: bool,
    pub is_told_how_to_end: bool,
    /// Set once the input is known to hold no slip.
    pub is_cleared: Rc<Cell<bool>>,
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

    /// The grids that were announced, once they have seen all that was read.
    pub fn grids(&mut self, read: &[u8]) -> &mut Vec<Rows> {
        self.grids.retain_mut(|grid| {
            grid.watch(&read[self.shown..]);
            !grid.has_passed()
        });
        self.shown = read.len();
        &mut self.grids
    }

    /// How many bytes the buffer is to drop: up to `most`, and none of the last token.
    pub fn forget(&mut self, read: &[u8], most: usize) -> usize {
        let token = self.last_token(read);
        let count = token.start.min(most);
        self.origin = self.origin.after(&read[..count]);
        self.grids(read);
        self.shown -= count;
        self.noted = token.start - count..token.end - count;
        count
    }
}
