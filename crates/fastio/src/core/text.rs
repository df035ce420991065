//! Words, letters and grids of characters.

use super::digits::BYTES;
use super::reader::MAX_TOKEN;
use crate::{Reader, Result};
use std::convert::TryInto;

/// Where the first byte up to a space is, looking at whole words only.
#[inline]
fn first_blank(text: &[u8]) -> Option<usize> {
    text.chunks_exact(8).enumerate().find_map(|(index, word)| {
        // Only such a byte gains its top bit by the subtraction. Its borrow spoils later ones.
        let word = u64::from_le_bytes(word.try_into().ok()?);
        let blanks = word.wrapping_sub(b'!' as u64 * BYTES) & !word & (128 * BYTES);
        (blanks != 0).then(|| 8 * index + blanks.trailing_zeros() as usize / 8)
    })
}

impl Reader<'_> {
    /// The next token, of any length.
    #[inline]
    pub(crate) fn owned_word(&mut self) -> Result<Vec<u8>> {
        match self.quick(|text| first_blank(text).map(|len| (text[..len].to_vec(), len))) {
            Some(word) => Ok(word),
            None => Ok(self.word("a word", usize::MAX)?.to_vec()),
        }
    }

    /// A token that is one of the characters `letters`, in either case: its index among them.
    pub fn letter(&mut self, what: &str, letters: &str) -> Result<usize> {
        let word = self.word(what, MAX_TOKEN)?;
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
            let row = self.word(&row_name, columns.saturating_add(MAX_TOKEN))?;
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
}
