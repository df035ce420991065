//! Changes that move the whole grid at once.

use crate::cells::fill;
use crate::{Direction, Grid, Point};

impl<T> Grid<T> {
    /// Replaces every cell at once: `rule` sees the old grid and gives a point's new value.
    /// Only the first call allocates. The [crate's example](crate) uses it. For a rule that needs
    /// only a cell's neighbours, [`update_nearby`](Self::update_nearby) is several times as fast.
    #[inline]
    pub fn update(&mut self, mut rule: impl FnMut(&Grid<T>, Point) -> T) {
        let mut next = std::mem::take(&mut self.spare);
        next.reserve_exact(self.cells.len());
        fill(&mut next, self.height, self.width, |point| rule(self, point));
        self.spare = std::mem::replace(&mut self.cells, next);
        self.spare.clear();
    }

    /// Gravity: slides the cells that are not empty as far `towards` one side as they go, keeping
    /// their order. Linear time.
    ///
    /// ```
    /// use grid::{Direction, Grid};
    ///
    /// let mut column = Grid::from_cells(1, b"a.b.".to_vec());
    /// column.fall(Direction::Down, |&cell| cell == b'.');
    /// assert_eq!(column.cells(), b"..ab");
    /// ```
    pub fn fall(&mut self, towards: Direction, is_empty: impl Fn(&T) -> bool) {
        self.fall_onto(towards, is_empty, |_| false);
    }

    /// Like [`fall`](Self::fall), but a cell that `is_fixed` stays, and others land on it.
    ///
    /// ```
    /// use grid::{Direction, Grid};
    ///
    /// let mut row = Grid::from_cells(6, b"a.#b..".to_vec());
    /// row.fall_onto(Direction::Right, |&cell| cell == b'.', |&cell| cell == b'#');
    /// assert_eq!(row.cells(), b".a#..b");
    /// ```
    pub fn fall_onto(
        &mut self,
        towards: Direction,
        is_empty: impl Fn(&T) -> bool,
        is_fixed: impl Fn(&T) -> bool,
    ) {
        let (height, width) = (self.height, self.width);
        let vertical = matches!(towards, Direction::Up | Direction::Down);
        let (lanes, depth) = if vertical { (width, height) } else { (height, width) };
        for lane in 0..lanes {
            let above_floor = |level: usize| match towards {
                Direction::Up => level * width + lane,
                Direction::Down => (height - 1 - level) * width + lane,
                Direction::Left => lane * width + level,
                Direction::Right => lane * width + width - 1 - level,
            };
            let mut landed = 0;
            for level in 0..depth {
                if is_fixed(&self.cells[above_floor(level)]) {
                    landed = level + 1;
                } else if !is_empty(&self.cells[above_floor(level)]) {
                    self.cells.swap(above_floor(level), above_floor(landed));
                    landed += 1;
                }
            }
        }
    }
}
