//! The eight ways to turn and flip a rectangle.

use crate::{Grid, Point};

/// A turn or a flip of a whole grid. Any sequence of them is again one, so cells move only once.
///
/// ```
/// use grid::{Grid, Transform};
///
/// let grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]);
/// let turned = grid.transformed(Transform::TURN_RIGHT);
/// assert_eq!(turned, Grid::from_cells(2, vec![4, 1, 5, 2, 6, 3]));
/// assert_eq!(Transform::TURN_RIGHT.then(Transform::TURN_RIGHT), Transform::TURN_AROUND);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transform {
    // Applied in this order.
    transpose: bool,
    flip_up_down: bool,
    flip_left_right: bool,
}

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Transform = Transform::of(false, false, false);
    /// 90 degrees clockwise.
    pub const TURN_RIGHT: Transform = Transform::of(true, false, true);
    /// 180 degrees.
    pub const TURN_AROUND: Transform = Transform::of(false, true, true);
    /// 90 degrees counter-clockwise, which is 270 clockwise.
    pub const TURN_LEFT: Transform = Transform::of(true, true, false);
    /// Reverses the order of the rows.
    pub const FLIP_UP_DOWN: Transform = Transform::of(false, true, false);
    /// Reverses each row.
    pub const FLIP_LEFT_RIGHT: Transform = Transform::of(false, false, true);

    const fn of(transpose: bool, flip_up_down: bool, flip_left_right: bool) -> Transform {
        Transform { transpose, flip_up_down, flip_left_right }
    }

    /// This transform followed by `next`.
    #[must_use]
    pub fn then(self, next: Transform) -> Transform {
        // Transposing turns an earlier flip of one axis into a flip of the other.
        let (up_down, left_right) = next.shape(self.flip_up_down, self.flip_left_right);
        let transpose = self.transpose != next.transpose;
        Transform::of(transpose, up_down != next.flip_up_down, left_right != next.flip_left_right)
    }

    /// The height and width that a grid of `height` by `width` has afterwards.
    pub fn shape<T>(self, height: T, width: T) -> (T, T) {
        if self.transpose {
            (width, height)
        } else {
            (height, width)
        }
    }

    /// Where in a grid of `height` by `width` the cell comes from that ends up at `point`, which
    /// must be on the grid as it is afterwards.
    #[inline]
    pub fn source(self, point: Point, height: usize, width: usize) -> Point {
        let (height, width) = self.shape(height, width);
        let row = if self.flip_up_down { height - 1 - point.row } else { point.row };
        let column = if self.flip_left_right { width - 1 - point.column } else { point.column };
        let (row, column) = self.shape(row, column);
        Point::new(row, column)
    }
}

/// Some rows and columns of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rectangle {
    /// Its first cell.
    pub top_left: Point,
    /// The number of its rows.
    pub height: usize,
    /// The number of its columns.
    pub width: usize,
}

impl<T> Grid<T> {
    /// The grid cut into whole squares, row after row.
    ///
    /// # Panics
    /// If `side` is 0.
    pub fn squares(&self, side: usize) -> Vec<Rectangle> {
        let (down, across) = (self.height / side, self.width / side);
        let corner = |index: usize| Point::new(index / across * side, index % across * side);
        (0..down * across)
            .map(|index| Rectangle { top_left: corner(index), height: side, width: side })
            .collect()
    }
}

impl<T: Clone> Grid<T> {
    /// Turns or flips the cells of `part` where they stand, in time linear in their number.
    ///
    /// ```
    /// use grid::{Grid, Transform};
    ///
    /// let mut grid = Grid::from_cells(4, vec![1, 2, 3, 4, 5, 6, 7, 8]);
    /// for square in grid.squares(2) {
    ///     grid.transform_within(square, Transform::TURN_RIGHT);
    /// }
    /// assert_eq!(grid.cells(), [5, 1, 7, 3, 6, 2, 8, 4]);
    /// ```
    ///
    /// # Panics
    /// If `part` is not on the grid, or a quarter turn would change its shape.
    #[inline]
    pub fn transform_within(&mut self, part: Rectangle, transform: Transform) {
        let Rectangle { top_left, height, width } = part;
        assert!(transform.shape(height, width) == (height, width), "only a square turns in place");
        assert!(
            top_left.row + height <= self.height && top_left.column + width <= self.width,
            "the rectangle is off the grid"
        );
        let (start, stride) = (top_left.row * self.width + top_left.column, self.width);
        for row in 0..height {
            self.spare.extend_from_slice(&self.cells[start + row * stride..][..width]);
        }
        for row in 0..height {
            for (column, cell) in self.cells[start + row * stride..][..width].iter_mut().enumerate()
            {
                let source = transform.source(Point::new(row, column), height, width);
                cell.clone_from(&self.spare[source.row * width + source.column]);
            }
        }
        self.spare.clear();
    }

    /// A turned or flipped copy. A quarter turn swaps the height and the width.
    ///
    /// # Panics
    /// On a quarter turn of a grid with no rows.
    #[must_use]
    pub fn transformed(&self, transform: Transform) -> Grid<T> {
        let (height, width) = transform.shape(self.height, self.width);
        let source = |point| transform.source(point, self.height, self.width);
        Grid::from_fn(height, width, |point| self[source(point)].clone())
    }
}
