//! The grid itself.

use crate::Point;
use std::ops::{Index, IndexMut};

/// A rectangle of cells with at least one column, indexed by [`Point`] or by `(row, column)`.
///
/// Indexing panics off the grid, even where a flat array would run on into the next row. Unless a
/// method says otherwise, one that takes a point is `O(1)`, and one on all cells is linear in them.
///
/// ```
/// use grid::{Grid, Point};
///
/// let grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]);
/// assert_eq!((grid.height(), grid.width()), (2, 3));
/// assert_eq!((grid[Point::new(1, 0)], grid[(0, 2)], grid.get((0, 3))), (4, 3, None));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) height: usize,
    pub(crate) width: usize,
    pub(crate) cells: Vec<T>,
    /// Scratch memory that is kept between calls, and always empty then.
    pub(crate) spare: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of `cells`, listed row after row.
    ///
    /// # Panics
    /// If they do not fill whole rows of `width`, or `width` is 0.
    pub fn from_cells(width: usize, cells: Vec<T>) -> Grid<T> {
        assert!(width > 0 && cells.len() % width == 0, "the cells must fill whole rows");
        Grid { height: cells.len() / width, width, cells, spare: Vec::new() }
    }

    /// A grid whose cells `cell` makes, row after row.
    ///
    /// # Panics
    /// If `width` is 0.
    pub fn from_fn(height: usize, width: usize, cell: impl FnMut(Point) -> T) -> Grid<T> {
        let mut cells = Vec::with_capacity(height * width);
        fill(&mut cells, height, width, cell);
        Grid::from_cells(width, cells)
    }

    /// A grid with `value` in every cell.
    ///
    /// # Panics
    /// If `width` is 0.
    pub fn filled(height: usize, width: usize, value: T) -> Grid<T>
    where
        T: Clone,
    {
        Grid::from_cells(width, vec![value; height * width])
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows from the top.
    pub fn rows(&self) -> std::slice::Chunks<'_, T> {
        self.cells.chunks(self.width)
    }

    /// The same, to be changed.
    pub fn rows_mut(&mut self) -> std::slice::ChunksMut<'_, T> {
        self.cells.chunks_mut(self.width)
    }

    /// Every point, row after row. The grid may change meanwhile.
    pub fn points(&self) -> Points {
        Points { next: Point::new(0, 0), height: self.height, width: self.width }
    }

    /// The cell at `point`, or `None` if that is off the grid.
    pub fn get(&self, point: impl Into<Point>) -> Option<&T> {
        let point = point.into();
        (point.row < self.height && point.column < self.width).then(|| &self[point])
    }

    /// Exchanges two cells.
    ///
    /// # Panics
    /// If either is off the grid.
    #[track_caller]
    pub fn swap(&mut self, a: impl Into<Point>, b: impl Into<Point>) {
        let (a, b) = (self.offset(a.into()), self.offset(b.into()));
        self.cells.swap(a, b);
    }

    /// The first point, row after row, whose cell passes `test`.
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<Point> {
        self.points().find(|&point| test(&self[point]))
    }

    /// All the points whose cells pass `test`, row after row.
    pub fn find_all(&self, test: impl Fn(&T) -> bool) -> Vec<Point> {
        self.points().filter(|&point| test(&self[point])).collect()
    }

    /// A row past the last gives an offset past the cells, even a row of -1. So one check serves
    /// for the row and for the slice.
    #[inline]
    #[track_caller]
    fn offset(&self, point: Point) -> usize {
        let offset = point.row.wrapping_mul(self.width).wrapping_add(point.column);
        if point.column >= self.width || offset >= self.cells.len() {
            off_the_grid(point.row, point.column, self.height, self.width);
        }
        offset
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn off_the_grid(row: usize, column: usize, height: usize, width: usize) -> ! {
    panic!(
        "the point ({}, {}) is off the grid of {} rows and {} columns",
        row, column, height, width
    )
}

/// From its rows, such as the short form's `input!` reads.
///
/// # Panics
/// If their lengths differ, or there are no cells.
impl<T> From<Vec<Vec<T>>> for Grid<T> {
    #[track_caller]
    fn from(rows: Vec<Vec<T>>) -> Grid<T> {
        let width = rows.first().map_or(0, Vec::len);
        for (index, row) in rows.iter().enumerate() {
            assert!(
                row.len() == width,
                "row {} has {} cells, but row 0 has {}",
                index,
                row.len(),
                width
            );
        }
        assert!(width > 0, "a grid needs at least one cell");
        Grid::from_cells(width, rows.into_iter().flatten().collect())
    }
}

/// The iterator of [`Grid::points`].
#[derive(Clone, Debug)]
pub struct Points {
    next: Point,
    height: usize,
    width: usize,
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = Some(self.next).filter(|point| point.row < self.height)?;
        self.next.column += 1;
        if self.next.column == self.width {
            self.next = Point::new(point.row + 1, 0);
        }
        Some(point)
    }
}

#[inline]
pub(crate) fn fill<T>(
    cells: &mut Vec<T>,
    height: usize,
    width: usize,
    mut cell: impl FnMut(Point) -> T,
) {
    for row in 0..height {
        cells.extend((0..width).map(|column| cell(Point::new(row, column))));
    }
}

// One `impl` for both kinds of index, so that a cell's type is known before the index's is.
impl<T, P: Into<Point>> Index<P> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, point: P) -> &T {
        &self.cells[self.offset(point.into())]
    }
}

impl<T, P: Into<Point>> IndexMut<P> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, point: P) -> &mut T {
        let at = self.offset(point.into());
        &mut self.cells[at]
    }
}
