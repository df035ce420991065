//! Words, letters and grids of characters.

use super::digits::BYTES;
use super::reader::MAX_TOKEN;
use crate::{Reader, Result};
use std::convert::TryInto;

/// The most bytes of a short word. No allocator that we know gives less room than this.
const SHORT: usize = 24;

/// How many printable ASCII bytes `text` starts with, if fewer than [`SHORT`]. No branch depends on it.
#[inline(always)]
fn short_len(text: &[u8]) -> Option<usize> {
    let mut len = 0;
    for start in [16, 8, 0] {
        // The top bit is set in the first other byte. Its borrow spoils later ones.
        let word = u64::from_le_bytes(text[start..start + 8].try_into().ok()?);
        let others = (word.wrapping_sub(b'!' as u64 * BYTES) | word) & (128 * BYTES);
        len = others.trailing_zeros() as usize / 8 + len * (others == 0) as usize;
    }
    (len < SHORT).then(|| len)
}

impl Reader<'_> {
    /// The next token, if it is short and ASCII. Copying a fixed size saves the branches of `memcpy`.
    #[inline(always)]
    fn short_word(&mut self) -> Option<Vec<u8>> {
        self.quick(|text| {
            let len = short_len(text)?;
            let mut word = text[..SHORT].to_vec();
            word.truncate(len);
            Some((word, len))
        })
    }

    /// The next token, of any length.
    #[inline]
    pub(crate) fn owned_word(&mut self) -> Result<Vec<u8>> {
        self.short_word().map_or_else(|| Ok(self.word("a word", usize::MAX)?.to_vec()), Ok)
    }

    /// The same, in UTF-8.
    #[inline]
    pub(crate) fn text_word(&mut self) -> Result<String> {
        match self.short_word() {
            // SAFETY: it is ASCII. A second check would make reading and printing words a fifth slower.
            Some(word) => Ok(unsafe { String::from_utf8_unchecked(word) }),
            None => self.decoded_word(str::to_owned),
        }
    }

    /// The same, as its characters.
    pub(crate) fn letters(&mut self) -> Result<Vec<char>> {
        self.decoded_word(|word| {
            // Bytes come in a known number, so they are widened many at a time.
            if word.is_ascii() {
                word.bytes().map(char::from).collect()
            } else {
                word.chars().collect()
            }
        })
    }

    fn decoded_word<T>(&mut self, copy: impl FnOnce(&str) -> T) -> Result<T> {
        let word = std::str::from_utf8(self.word("a word", usize::MAX)?).map(copy);
        word.map_err(|_| self.expected("a word in UTF-8"))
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
