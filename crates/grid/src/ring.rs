//! The borders of rectangles, and turning cells along them.

use crate::{Grid, Point};

/// Which way a ring turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    /// The top side moves right.
    Clockwise,
    /// The top side moves left.
    CounterClockwise,
}

/// The border of a rectangle of at least two rows and two columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ring {
    first: Point,
    last: Point,
}

impl Ring {
    /// The ring with these corners.
    ///
    /// # Panics
    /// Unless `bottom_right` is below and to the right of `top_left`.
    pub fn new(top_left: Point, bottom_right: Point) -> Ring {
        assert!(top_left.row < bottom_right.row && top_left.column < bottom_right.column);
        Ring { first: top_left, last: bottom_right }
    }

    /// The number of its cells.
    pub fn perimeter(self) -> usize {
        2 * (self.last.row - self.first.row + self.last.column - self.first.column)
    }
}

impl<T> Grid<T> {
    /// The concentric rings from the outside in. The middle line that an odd shorter side leaves
    /// is not a ring.
    pub fn rings(&self) -> impl Iterator<Item = Ring> {
        let (height, width) = (self.height, self.width);
        (0..height.min(width) / 2)
            .map(move |k| Ring::new(Point::new(k, k), Point::new(height - 1 - k, width - 1 - k)))
    }
}

impl<T: Copy> Grid<T> {
    /// Moves each cell of `ring` by `steps` places, in time linear in its length.
    ///
    /// ```
    /// use grid::{Grid, Spin};
    ///
    /// let mut grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]);
    /// for ring in grid.rings() {
    ///     grid.turn_ring(ring, Spin::CounterClockwise, 1);
    /// }
    /// assert_eq!(grid.cells(), [2, 3, 6, 1, 4, 5]);
    /// ```
    ///
    /// # Panics
    /// If the ring is not on the grid.
    pub fn turn_ring(&mut self, ring: Ring, spin: Spin, steps: u64) {
        let Grid { height, width, cells, spare: line } = self;
        let (Ring { first, last }, width) = (ring, *width);
        assert!(last.row < *height && last.column < width, "the ring is off the grid");
        let (top, bottom) = (first.row * width, last.row * width);
        let (across, down) = (last.column - first.column, last.row - first.row);

        // Unroll it clockwise from the top left corner.
        line.reserve_exact(ring.perimeter());
        line.extend(&cells[top + first.column..][..across]);
        line.extend(cells[top..bottom].chunks_exact(width).map(|row| row[last.column]));
        line.extend(cells[bottom + first.column + 1..][..across].iter().rev());
        line.extend(
            cells[top + width..bottom + width].rchunks_exact(width).map(|row| row[first.column]),
        );

        let steps = (steps % line.len() as u64) as usize;
        let shift = if spin == Spin::Clockwise { line.len() - steps } else { steps };
        line.rotate_left(shift);

        let (upper, lower) = line.split_at_mut(across + down);
        lower.reverse();
        cells[top + first.column..][..across].copy_from_slice(&upper[..across]);
        cells[bottom + first.column + 1..][..across].copy_from_slice(&lower[down..]);
        for (i, (&right, &left)) in upper[across..].iter().zip(&lower[..down]).enumerate() {
            cells[top + i * width + last.column] = right;
            cells[top + (i + 1) * width + first.column] = left;
        }
        line.clear();
    }
}
