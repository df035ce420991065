//! Words, lines, letters and grids of characters.

use super::digits::{load, BYTES};
use super::error::{Error, Result};
use super::reader::{is_space, Reader, MAX_TOKEN};
use std::{fmt::Display, ops::Range};

fn ends_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Where the first byte up to a space is, looking at whole words only.
#[inline]
fn first_blank(text: &[u8]) -> Option<usize> {
    text.chunks_exact(8).enumerate().find_map(|(index, word)| {
        // Only such a byte gains its top bit by the subtraction. Its borrow spoils later ones.
        let word = load(word);
        let blanks = word.wrapping_sub(b'!' as u64 * BYTES) & !word & (128 * BYTES);
        (blanks != 0).then(|| 8 * index + blanks.trailing_zeros() as usize / 8)
    })
}

impl Reader<'_> {
    /// The next token, of any length.
    #[inline]
    pub(crate) fn any_word(&mut self) -> Result<&[u8]> {
        let has_token = self.window(1).is_some();
        match first_blank(&self.buffer[self.start..]) {
            Some(len) if has_token && is_space(self.buffer[self.start + len]) => {
                self.at = self.start + len;
                Ok(&self.buffer[self.start..self.at])
            }
            _ => self.word("a word", usize::MAX),
        }
    }

    /// The rest of this line or, if that is blank, the next line that is not. Whitespace at its
    /// ends is dropped. It may be at most `max_len` bytes long.
    pub fn line(&mut self, what: &str, max_len: usize) -> Result<&[u8]> {
        let line = self.take_until(ends_line, what, max_len)?;
        let padding = line.iter().rev().take_while(|&&byte| is_space(byte)).count();
        Ok(&line[..line.len() - padding])
    }

    /// Drops the rest of this line.
    pub fn skip_line(&mut self) -> Result {
        loop {
            self.at += self.buffer[self.at..].iter().take_while(|&&byte| !ends_line(byte)).count();
            self.start = self.at;
            if self.at < self.buffer.len() || !self.refill()? {
                return Ok(());
            }
        }
    }

    /// Refuses a further token that has already arrived, without waiting for one. `what` names
    /// the end that was expected instead.
    pub fn expect_end(&mut self, what: &str) -> Result {
        let can_look = self.buffer[self.at..].iter().any(|&byte| !is_space(byte));
        #[cfg(not(ringside_lean))]
        let can_look = can_look || self.is_file;
        if can_look && !self.at_end()? {
            let token = self.buffer[self.at..].split(|&byte| is_space(byte)).next();
            return Err(self.position().expected(what, token.unwrap_or_default()));
        }
        Ok(())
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
            if self.at_end()? {
                return Err(self.missing(&row_name));
            }
            let row = self.word("a row", columns.saturating_add(MAX_TOKEN))?;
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

    /// Like [`expected`](Self::expected), for the bytes `part` of the last token.
    ///
    /// # Panics
    /// If `part` starts past the token.
    pub fn expected_at(&self, part: Range<usize>, what: impl Display) -> Error {
        let (before, rest) = self.buffer[self.start..self.at].split_at(part.start);
        let end = (part.len()..rest.len()).find(|&index| starts_a_char(rest[index]));
        self.position().after(before).expected(what, &rest[..end.unwrap_or(rest.len())])
    }
}

/// In UTF-8, every byte of a character but the first is `10xxxxxx`.
fn starts_a_char(byte: u8) -> bool {
    byte >> 6 != 0b10
}
