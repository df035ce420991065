//! Words, letters and grids of characters.

use super::digits::BYTES;
use super::reader::MAX_TOKEN;
use crate::{Reader, Result};
use std::convert::TryInto;

/// How many bytes of a word are looked at in one step. The C library of Linux never allocates less.
const STEP: usize = 24;
/// A word of more steps than this is left to [`Reader::word`], which is slower to start.
const MOST_STEPS: usize = 8;

/// How many printable ASCII bytes `step` starts with, unless all are. No branch depends on that number.
#[inline(always)]
fn printable_len(step: &[u8]) -> Option<usize> {
    let mut len = 0;
    for word in step.rchunks_exact(8) {
        // The top bit is set in the first other byte. Its borrow spoils only later ones.
        let word = u64::from_le_bytes(word.try_into().ok()?);
        let others = (word.wrapping_sub(b'!' as u64 * BYTES) | word) & (128 * BYTES);
        len = others.trailing_zeros() as usize / 8 + len * (others == 0) as usize;
    }
    (len < STEP).then(|| len)
}

impl Reader<'_> {
    /// The next token, if it is short and ASCII.
    #[inline(always)]
    fn short_word(&mut self) -> Option<Vec<u8>> {
        self.quick(|text| {
            let mut steps = text.chunks_exact(STEP).take(MOST_STEPS).enumerate();
            let len = steps.find_map(|(index, step)| Some(STEP * index + printable_len(step)?))?;
            // A copy of a fixed size saves the branches of `memcpy`.
            let mut word = if len < STEP { text[..STEP].to_vec() } else { text[..len].to_vec() };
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
