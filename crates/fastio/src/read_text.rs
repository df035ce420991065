//! Lines, letters, grids of characters and real numbers.

use super::*;

fn ends_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

impl Reader<'_> {
    /// The rest of this line or, if that is blank, the next line that is not. Whitespace at its
    /// ends is dropped. It may be at most `max_len` bytes long.
    pub fn line(&mut self, what: &str, max_len: usize) -> Result<&[u8]> {
        self.expect_token(what)?;
        let line = self.take_until(ends_line, what, max_len)?;
        let padding = line.iter().rev().take_while(|&&byte| is_space(byte)).count();
        Ok(&line[..line.len() - padding])
    }

    /// Drops the rest of this line.
    pub fn skip_line(&mut self) -> Result {
        self.skip_while(|byte| !ends_line(byte)).map(drop)
    }

    /// A token that is one of the characters `letters`, in either case: its index among them.
    pub fn letter(&mut self, what: &str, letters: &str) -> Result<usize> {
        let word = self.word(what, 1 << 12)?;
        let index = letters.bytes().position(|letter| word.eq_ignore_ascii_case(&[letter]));
        index.ok_or_else(|| self.expected(what))
    }

    /// `rows` tokens of `columns` characters each, row after row, every one mapped by `cell`.
    /// `what` names a cell in the error for one that `cell` refuses.
    ///
    /// ```
    /// let mut input = fastio::Reader::new(".#\n#.\n".as_bytes());
    /// let walls = input.char_grid("a cell", 2, 2, |cell| Some(cell == b'#'))?;
    /// assert_eq!(walls, [false, true, true, false]);
    /// # Ok::<(), fastio::Error>(())
    /// ```
    pub fn char_grid<T>(
        &mut self,
        what: &str,
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(u8) -> Option<T>,
    ) -> Result<Vec<T>> {
        let row_name = format!("a row of {} characters", columns);
        let mut cells = Vec::new();
        for _ in 0..rows {
            self.expect_token(&row_name)?;
            let row = self.word("a row", columns.saturating_add(1 << 12))?;
            if row.len() != columns {
                return Err(self.expected(row_name));
            }
            for (column, &byte) in row.iter().enumerate() {
                match cell(byte) {
                    Some(value) => cells.push(value),
                    None => return Err(self.expected_at(column..column + 1, what)),
                }
            }
        }
        Ok(cells)
    }

    /// A finite real number, such as `-1.5`, `3` or `2e-9`.
    pub fn real(&mut self, what: &str) -> Result<f64> {
        let text = std::str::from_utf8(self.word(what, 1 << 12)?).unwrap_or_default();
        let value = text.parse().ok().filter(|value: &f64| value.is_finite());
        value.ok_or_else(|| self.expected(what))
    }
}
