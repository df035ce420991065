//! Whether the lines of a grid are its rows, told from the text as the reader lets go of it.

use super::position::is_within_an_ascii_line;
use super::vectors::with_wide_vectors;
use crate::core::error::{Error, Result};

/// Text is looked at in blocks whose tokens can be counted in a byte.
const BLOCK: usize = 384;

/// Counts the tokens on each line, from where a grid starts until it has had all its rows.
pub struct Rows {
    rows: usize,
    columns: usize,
    /// The lines that have been judged.
    done: usize,
    /// The line that is being counted: its number, and its tokens so far.
    line: usize,
    tokens: usize,
    /// How many line ends have passed since its last token.
    ends: usize,
    /// The first row may share its line with what precedes the grid.
    is_shared: bool,
    last_byte: u8,
    fault: Option<String>,
}

impl Rows {
    /// The grid starts on `line` or below it, after `last_byte`.
    pub fn new(rows: usize, columns: usize, line: usize, last_byte: u8) -> Rows {
        let (done, tokens, ends, is_shared) = (0, 0, 0, !is_a_line_end(last_byte));
        let rows = if columns == 0 { 0 } else { rows };
        Rows { rows, columns, done, line, tokens, ends, is_shared, last_byte, fault: None }
    }

    /// Takes the next piece of text.
    pub fn watch(&mut self, text: &[u8]) {
        with_wide_vectors(
            #[inline(always)]
            || self.watch_blocks(text),
        );
    }

    #[inline(always)]
    fn watch_blocks(&mut self, text: &[u8]) {
        let Some((&first, rest)) = text.split_first() else { return };
        self.watch_byte(first);
        for (block, preceding) in rest.chunks(BLOCK).zip(text.chunks(BLOCK)) {
            if self.done == self.rows {
                return;
            } else if self.ends == 0 && is_within_an_ascii_line(block) {
                let pairs = preceding.iter().zip(block);
                let starts = pairs.map(|(&last, &byte)| u8::from(starts_a_token(last, byte)));
                self.tokens += usize::from(starts.fold(0, u8::wrapping_add));
                self.last_byte = block[block.len() - 1];
            } else {
                block.iter().for_each(|&byte| self.watch_byte(byte));
            }
        }
    }

    fn watch_byte(&mut self, byte: u8) {
        if starts_a_token(self.last_byte, byte) {
            if self.ends > 0 {
                self.end_line();
            }
            self.tokens += 1;
        } else if is_a_line_end(byte) && [self.last_byte, byte] != *b"\r\n" {
            self.ends += 1;
        }
        self.last_byte = byte;
    }

    /// Judges the line that is being counted. Until another token or the end of the work calls for
    /// that, a short line is only a sign that the input ends too soon.
    pub fn end_line(&mut self) {
        if self.tokens > 0 && self.done < self.rows {
            let has_all = self.done == 0 && self.tokens >= self.rows.saturating_mul(self.columns);
            if !has_all && (self.tokens != self.columns || self.is_shared) {
                self.fault = Some(self.complaint());
            }
            self.done = if has_all || self.fault.is_some() { self.rows } else { self.done + 1 };
        }
        self.line += self.ends;
        (self.tokens, self.ends, self.is_shared) = (0, 0, false);
    }

    fn complaint(&self) -> String {
        let Rows { rows, columns, line, tokens, .. } = *self;
        let advice = format!(
            "write the {rows} by {columns} grid with one row to a line, or all on one line"
        );
        if self.is_shared {
            return format!("line {line}: a row starts on the line of the sizes; {advice}");
        }
        let swap =
            if tokens == rows { ", and check whether the two sizes are swapped" } else { "" };
        format!("line {line}: expected a row of {columns}, found one of {tokens}; {advice}{swap}")
    }

    /// The first line that was no row.
    pub fn verdict(&self) -> Result {
        self.fault.as_ref().map_or(Ok(()), |fault| Err(Error::new(fault)))
    }
}

fn is_a_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// A grid of numbers has nothing below `!` but whitespace, and nothing beyond ASCII.
fn starts_a_token(last: u8, byte: u8) -> bool {
    (last as i8 <= b' ' as i8) & (byte as i8 > b' ' as i8)
}
