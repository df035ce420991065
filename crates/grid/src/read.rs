//! The short ways to read a grid.

use crate::cells::Grid;
use fastio::{Readable, Reader, Result};

impl<T: Readable> Grid<T> {
    /// Reads `height` rows of `width` values with whitespace between them.
    ///
    /// ```
    /// use grid::Grid;
    ///
    /// let mut input = fastio::Reader::new("1 2\n3 4\n#.\n.#\n".as_bytes());
    /// let heights: Grid<i32> = Grid::read(&mut input, 2, 2)?;
    /// let maze = Grid::read_chars(&mut input, 2, 2)?;
    /// assert_eq!((heights[(1, 0)], maze[(1, 1)]), (3, '#'));
    /// # Ok::<(), fastio::Error>(())
    /// ```
    pub fn read(input: &mut Reader, height: usize, width: usize) -> Result<Grid<T>> {
        require_a_column(input, width)?;
        Ok(Grid::from_cells(width, input.vec(height.saturating_mul(width))?))
    }
}

impl Grid<char> {
    /// Reads `height` words of `width` ASCII characters each.
    pub fn read_chars(input: &mut Reader, height: usize, width: usize) -> Result<Grid<char>> {
        require_a_column(input, width)?;
        let letter = |byte: u8| byte.is_ascii().then(|| byte as char);
        Ok(Grid::from_cells(width, input.char_grid("an ASCII character", height, width, letter)?))
    }
}

fn require_a_column(input: &Reader, width: usize) -> Result {
    if width == 0 {
        return Err(input.error("a grid needs at least one column"));
    }
    Ok(())
}
