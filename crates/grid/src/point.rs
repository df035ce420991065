//! Places and headings.

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Grows downwards.
    pub row: usize,
    /// Grows to the right.
    pub column: usize,
}

impl Point {
    /// The cell in `row` and `column`, counted from 0.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Point {
        Point { row, column }
    }

    /// The cell in `row` and `column`, counted from 1.
    ///
    /// # Panics
    /// If either is 0.
    pub fn from_one_based(row: usize, column: usize) -> Point {
        assert!(row > 0 && column > 0, "one-based rows and columns start at 1");
        Point::new(row - 1, column - 1)
    }
}

/// From `(row, column)`.
impl From<(usize, usize)> for Point {
    #[inline]
    fn from((row, column): (usize, usize)) -> Point {
        Point { row, column }
    }
}

/// The step in each of [`Direction::CLOCKWISE`].
pub(crate) const OFFSETS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// A heading as seen on the page. They are ordered clockwise from `Up`.
///
/// ```
/// use grid::Direction;
///
/// assert_eq!(Direction::Right.turn_right(), Direction::Down);
/// assert_eq!(Direction::Up.turn_left().turn_back(), Direction::Right);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// North, towards row 0.
    Up,
    /// East.
    Right,
    /// South.
    Down,
    /// West, towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from north.
    pub const CLOCKWISE: [Direction; 4] =
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

    /// A quarter turn counter-clockwise.
    #[must_use]
    pub fn turn_left(self) -> Direction {
        Direction::CLOCKWISE[(self as usize + 3) % 4]
    }

    /// A quarter turn clockwise.
    #[must_use]
    pub fn turn_right(self) -> Direction {
        Direction::CLOCKWISE[(self as usize + 1) % 4]
    }

    /// A half turn.
    #[must_use]
    pub fn turn_back(self) -> Direction {
        Direction::CLOCKWISE[(self as usize + 2) % 4]
    }

    /// What one step adds to the row and to the column.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        OFFSETS[self as usize]
    }

    /// One of `^`, `>`, `v` and `<`.
    pub fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    /// One of `up`, `right`, `down` and `left`.
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}
