//! A die on a board.

use crate::point::Direction;
use std::mem::swap;

/// What each face of a die holds. North is the face towards row 0.
///
/// ```
/// use grid::{Die, Direction};
///
/// let mut die = Die { top: 1, bottom: 6, north: 2, south: 5, east: 3, west: 4 };
/// die.roll(Direction::Right);
/// assert_eq!((die.top, die.east, die.bottom, die.north), (4, 1, 3, 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Die<T> {
    pub top: T,
    pub bottom: T,
    pub north: T,
    pub south: T,
    pub east: T,
    pub west: T,
}

impl<T> Die<T> {
    /// Tips it over one edge: the top goes to the face ahead, and that one to the bottom. `O(1)`.
    pub fn roll(&mut self, towards: Direction) {
        let (ahead, behind) = match towards {
            Direction::Up => (&mut self.north, &mut self.south),
            Direction::Right => (&mut self.east, &mut self.west),
            Direction::Down => (&mut self.south, &mut self.north),
            Direction::Left => (&mut self.west, &mut self.east),
        };
        // The top carries each face on to the next place round the die.
        swap(&mut self.top, ahead);
        swap(&mut self.top, &mut self.bottom);
        swap(&mut self.top, behind);
    }
}
