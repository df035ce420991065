//! Steps that stay on the grid, and the regions that they connect.

use crate::point::OFFSETS;
use crate::{Direction, Grid, Point};

impl<T> Grid<T> {
    /// The point one step from `point`, or `None` if that is off the grid.
    ///
    /// ```
    /// use grid::{Direction, Grid, Point};
    ///
    /// let (grid, corner) = (Grid::filled(2, 2, ()), Point::new(0, 0));
    /// assert_eq!(grid.step(corner, Direction::Down), Some(Point::new(1, 0)));
    /// assert_eq!(grid.step(corner, Direction::Up), None);
    /// ```
    #[inline]
    pub fn step(&self, point: Point, direction: Direction) -> Option<Point> {
        shifted(point, direction.offset(), self.height, self.width)
    }

    /// The up to four points that share a side with `point`, clockwise from above.
    #[inline]
    pub fn neighbors(&self, point: Point) -> Neighbors {
        self.around(point, &OFFSETS)
    }

    /// The up to eight points that share a side or a corner with `point`, clockwise from above.
    #[inline]
    pub fn neighbors8(&self, point: Point) -> Neighbors {
        self.around(point, &[(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)])
    }

    #[inline]
    fn around(&self, point: Point, offsets: &'static [(isize, isize)]) -> Neighbors {
        Neighbors { point, offsets: offsets.iter(), height: self.height, width: self.width }
    }

    /// The groups of equal cells that connect through their sides, among the cells that `include`
    /// accepts, in the order of their first cells. Linear time, and no recursion.
    ///
    /// ```
    /// let map = grid::Grid::from_cells(3, b"aa.b.a".to_vec());
    /// let sizes: Vec<usize> = map.regions(|&cell| cell != b'.').iter().map(Vec::len).collect();
    /// assert_eq!(sizes, [2, 1, 1]);
    /// ```
    pub fn regions(&self, include: impl Fn(&T) -> bool) -> Vec<Vec<Point>>
    where
        T: PartialEq,
    {
        let mut seen = Grid::filled(self.height, self.width, false);
        let mut regions = Vec::new();
        for start in self.points().filter(|&point| include(&self[point])) {
            if std::mem::replace(&mut seen[start], true) {
                continue;
            }
            let (mut region, mut expanded) = (vec![start], 0);
            while let Some(&point) = region.get(expanded) {
                expanded += 1;
                for next in self.neighbors(point).filter(|&next| self[next] == self[start]) {
                    if !std::mem::replace(&mut seen[next], true) {
                        region.push(next);
                    }
                }
            }
            regions.push(region);
        }
        regions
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
