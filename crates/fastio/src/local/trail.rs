//! What is known of the text behind the cursor, at no cost to the quick paths.

use super::position::Position;
use super::rows::Rows;
use crate::core::is_space;
use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

/// Places in the reader's buffer. Each method is given `read`, the buffer up to the cursor.
#[derive(Default)]
pub struct Trail {
    origin: Position,
    /// What a careful path took last.
    noted: Range<usize>,
    /// The last grid that was announced or the first that was wrong, and how much of the buffer it
    /// has been shown.
    grid: Option<Rows>,
    shown: usize,
    /// The latest place whose position was asked for, so that the next count can start there.
    mark: Option<(usize, Position)>,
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

    /// The position of the cursor.
    pub fn cursor(&mut self, read: &[u8]) -> Position {
        let (at, position) = self.mark.unwrap_or((0, self.origin));
        let (_, position) = self.mark.insert((read.len(), position.after(&read[at..])));
        *position
    }

    /// The grid, once it has seen all that was read.
    pub fn grid(&mut self, read: &[u8]) -> &mut Option<Rows> {
        if let Some(grid) = &mut self.grid {
            grid.watch(&read[self.shown..]);
        }
        self.shown = read.len();
        &mut self.grid
    }

    /// How many bytes the buffer is to drop: up to `most`, and none of the last token.
    pub fn forget(&mut self, read: &[u8], most: usize) -> usize {
        let token = self.last_token(read);
        let count = token.start.min(most);
        self.origin = self.origin.after(&read[..count]);
        self.mark = None;
        self.grid(read);
        self.shown -= count;
        self.noted = token.start - count..token.end - count;
        count
    }
}
