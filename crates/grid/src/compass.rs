//! The eight headings.

use crate::point::Direction;

/// The step in each of [`Compass::CLOCKWISE`].
pub(crate) const OFFSETS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// A heading along a row, a column or a diagonal. North is towards row 0.
///
/// ```
/// use grid::{Compass, Direction};
///
/// assert_eq!(Compass::North.turn(-1), Compass::NorthWest);
/// assert_eq!(Compass::from(Direction::Right).turn(4), Compass::West);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Compass {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Compass {
    /// All eight, clockwise from north.
    pub const CLOCKWISE: [Compass; 8] = [
        Compass::North,
        Compass::NorthEast,
        Compass::East,
        Compass::SouthEast,
        Compass::South,
        Compass::SouthWest,
        Compass::West,
        Compass::NorthWest,
    ];

    /// After so many eighths of a turn clockwise. A negative count turns the other way.
    #[must_use]
    pub fn turn(self, eighths: i32) -> Compass {
        Compass::CLOCKWISE[(self as usize + eighths.rem_euclid(8) as usize) % 8]
    }

    /// Whether a step changes both the row and the column.
    pub fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// What one step adds to the row and to the column.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        OFFSETS[self as usize]
    }
}

impl From<Direction> for Compass {
    #[inline]
    fn from(direction: Direction) -> Compass {
        Compass::CLOCKWISE[2 * direction as usize]
    }
}
