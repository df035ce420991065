//! Grids as text.

use crate::{Grid, Point};
use std::fmt::{self, Display};

impl<T> Grid<T> {
    /// One line per row, with what `cell` gives for each point right-aligned in equal columns.
    ///
    /// ```
    /// let grid = grid::Grid::from_cells(2, vec![1, 20, 300, 4]);
    /// assert_eq!(grid.draw(|point| grid[point]), "  1  20\n300   4\n");
    /// ```
    pub fn draw<D: Display>(&self, cell: impl Fn(Point) -> D) -> String {
        let (all, w) = (0..self.cells.len(), self.width);
        let text = |i| cell(Point::new(i / w, i % w)).to_string();
        let pad = all.clone().map(|i| text(i).chars().count()).max().unwrap_or(0);
        all.map(|i| format!("{:>2$}{}", text(i), if i % w + 1 < w { ' ' } else { '\n' }, pad))
            .collect()
    }
}

/// A line for each row, with single spaces between cells, or none with `{:#}`. A width applies to
/// each cell. There is no line feed after the last row.
///
/// ```
/// let grid = grid::Grid::from_cells(2, vec![1, 20, 3, 4]);
/// assert_eq!(format!("{}", grid), "1 20\n3 4");
/// assert_eq!(format!("{:#3}", grid), "  1 20\n  3  4");
/// ```
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for point in self.points() {
            if point.column > 0 && !f.alternate() {
                f.write_str(" ")?;
            } else if point.column == 0 && point.row > 0 {
                f.write_str("\n")?;
            }
            self[point].fmt(f)?;
        }
        Ok(())
    }
}
