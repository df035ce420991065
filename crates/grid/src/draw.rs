//! Pictures for traces.

use crate::{Grid, Point};
use std::fmt::Display;

impl<T> Grid<T> {
    /// One line per row, with what `cell` gives for each point right-aligned in equal columns.
    ///
    /// ```
    /// let grid = grid::Grid::from_cells(2, vec![1, 20, 300, 4]);
    /// assert_eq!(grid.draw(|point| grid[point]), "  1  20\n300   4\n");
    /// ```
    pub fn draw<D: Display>(&self, cell: impl Fn(Point) -> D) -> String {
        let text = |point| cell(point).to_string();
        let width = self.points().map(|point| text(point).chars().count()).max().unwrap_or(0);
        let after = |point: Point| if point.column + 1 == self.width { '\n' } else { ' ' };
        self.points().map(|point| format!("{:>2$}{}", text(point), after(point), width)).collect()
    }
}
