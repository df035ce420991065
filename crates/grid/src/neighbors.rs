//! Steps that stay on the grid.

use crate::cells::Grid;
use crate::compass::{self, Compass};
use crate::point::{Point, OFFSETS};

impl<T> Grid<T> {
    /// The point one step from `point`, or `None` if that is off the grid. The heading is a
    /// [`Direction`](crate::Direction) or a [`Compass`].
    ///
    /// ```
    /// use grid::{Direction, Grid, Point};
    ///
    /// let (grid, corner) = (Grid::filled(2, 2, ()), Point::new(0, 0));
    /// assert_eq!(grid.step(corner, Direction::Down), Some(Point::new(1, 0)));
    /// assert_eq!(grid.step(corner, Direction::Up), None);
    /// ```
    #[inline]
    pub fn step(&self, point: Point, heading: impl Into<Compass>) -> Option<Point> {
        shifted(point, heading.into().offset(), self.height, self.width)
    }

    /// The point `steps` cells from `point`, on a board whose opposite edges are joined.
    ///
    /// ```
    /// use grid::{Compass, Direction, Grid, Point};
    ///
    /// let (board, corner) = (Grid::filled(3, 4, ()), Point::new(0, 0));
    /// assert_eq!(board.walk_wrapping(corner, Direction::Left, 1), Point::new(0, 3));
    /// assert_eq!(board.walk_wrapping(corner, Compass::NorthEast, 1000), Point::new(2, 0));
    /// ```
    ///
    /// # Panics
    /// If the grid has no rows.
    #[inline]
    pub fn walk_wrapping(&self, point: Point, heading: impl Into<Compass>, steps: usize) -> Point {
        let along = |start: usize, sign: isize, len: usize| {
            (start as isize + sign * (steps % len) as isize).rem_euclid(len as isize) as usize
        };
        let (down, right) = heading.into().offset();
        Point::new(along(point.row, down, self.height), along(point.column, right, self.width))
    }

    /// The up to four points that share a side with `point`, clockwise from above.
    #[inline]
    pub fn neighbors(&self, point: Point) -> Neighbors {
        self.around(point, &OFFSETS)
    }

    /// The up to eight points that share a side or a corner with `point`, clockwise from above.
    #[inline]
    pub fn neighbors8(&self, point: Point) -> Neighbors {
        self.around(point, &compass::OFFSETS)
    }

    #[inline]
    fn around(&self, point: Point, offsets: &'static [(isize, isize)]) -> Neighbors {
        Neighbors { point, offsets: offsets.iter(), height: self.height, width: self.width }
    }
}

/// The iterator of [`Grid::neighbors`] and [`Grid::neighbors8`]. The grid may change meanwhile.
#[derive(Clone, Debug)]
pub struct Neighbors {
    point: Point,
    offsets: std::slice::Iter<'static, (isize, isize)>,
    height: usize,
    width: usize,
}

impl Iterator for Neighbors {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let Neighbors { point, height, width, .. } = *self;
        self.offsets.find_map(|&offset| shifted(point, offset, height, width))
    }

    /// A sum over the neighbours unrolls only as one plain loop.
    #[inline]
    fn fold<B, F: FnMut(B, Point) -> B>(self, start: B, join: F) -> B {
        let Neighbors { point, offsets, height, width } = self;
        offsets.filter_map(|&offset| shifted(point, offset, height, width)).fold(start, join)
    }
}

#[inline]
fn shifted(point: Point, offset: (isize, isize), height: usize, width: usize) -> Option<Point> {
    // A step before row or column 0 wraps to a huge index, so one comparison checks both ends.
    let row = point.row.wrapping_add(offset.0 as usize);
    let column = point.column.wrapping_add(offset.1 as usize);
    (row < height && column < width).then(|| Point::new(row, column))
}
