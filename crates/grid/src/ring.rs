//! The borders of rectangles, and turning cells along them.
//!
//! A ring is unrolled clockwise into a line, shifted once, and laid back:
//!
//! ```text
//! 1 2 3                                                     2 3 6
//! 4 . 6   ->   1 2 3 6 9 8 7 4   ->   2 3 6 9 8 7 4 1   ->   1 . 9
//! 7 8 9                                                     4 7 8
//! ```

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
    pub(crate) first: Point,
    pub(crate) last: Point,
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

    /// Moves its cells, which `line` lists clockwise.
    pub(crate) fn shift<T>(line: &mut [T], spin: Spin, steps: u64) {
        let shift = (steps % line.len() as u64) as usize;
        line.rotate_left(if spin == Spin::Clockwise { line.len() - shift } else { shift });
    }

    /// The number of its cells.
    pub fn perimeter(self) -> usize {
        2 * (self.last.row - self.first.row + self.last.column - self.first.column)
    }
}

impl<T> Grid<T> {
    /// The concentric rings from the outside in. The middle line that an odd shorter side leaves
    /// is not a ring. [`turn_rings`](Self::turn_rings) turns them all.
    pub fn rings(&self) -> Vec<Ring> {
        let (h, w) = (self.height, self.width);
        let ring = |k| Ring { first: Point::new(k, k), last: Point::new(h - 1 - k, w - 1 - k) };
        (0..h.min(w) / 2).map(ring).collect()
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
        let (Ring { first, last }, width) = (ring, self.width);
        assert!(last.row < self.height && last.column < width, "the ring is off the grid");
        let (across, down) = (last.column - first.column, last.row - first.row);
        let (start, end) = (first.row * width + first.column, last.row * width + last.column);
        let (cells, line) = (&mut self.cells[start..=end], &mut self.spare);
        line.extend(&cells[..across]);
        line.extend((0..down).map(|i| cells[across + i * width]));
        line.extend(cells[down * width + 1..].iter().rev());
        line.extend((0..down).map(|i| cells[(down - i) * width]));

        Ring::shift(line, spin, steps);

        let (upper, lower) = line.split_at_mut(across + down);
        lower.reverse();
        cells[..across].copy_from_slice(&upper[..across]);
        cells[down * width + 1..].copy_from_slice(&lower[down..]);
        for i in 0..down {
            cells[across + i * width] = upper[across + i];
            cells[(i + 1) * width] = lower[i];
        }
        line.clear();
    }
}
