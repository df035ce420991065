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

    /// Where in a grid of `height` by `width` the cell comes from that ends up at `point`.
    #[inline]
    pub fn source(self, point: Point, height: usize, width: usize) -> Point {
        let (height, width) = self.shape(height, width);
        let row = if self.flip_up_down { height - 1 - point.row } else { point.row };
        let column = if self.flip_left_right { width - 1 - point.column } else { point.column };
        let (row, column) = self.shape(row, column);
        Point::new(row, column)
    }
}

impl<T: Clone> Grid<T> {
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
