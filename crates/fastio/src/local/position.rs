//! Lines and columns, counted a buffer at a time so that reading a token costs nothing for them.

use super::vectors::with_wide_vectors;

/// Text is looked at in blocks whose counts fit a byte, so the compiler counts a vector at once.
const BLOCK: usize = 128;

/// A place in the input, for an error that only later input reveals.
#[derive(Clone, Copy, Default)]
pub struct Position {
    /// Both count from 0.
    pub(super) line: usize,
    pub(super) column: usize,
    /// A line feed here would belong to the line end before it.
    is_after_return: bool,
}

impl Position {
    /// The place just past `text`, if it starts here. A line ends with LF, CR or both.
    pub fn after(mut self, text: &[u8]) -> Position {
        let plain = text.rchunks(BLOCK).take_while(|block| is_within_an_ascii_line(block));
        let plain_len: usize = plain.map(<[u8]>::len).sum();
        let mixed = &text[..text.len() - plain_len];
        let last_end = mixed.iter().rposition(|&byte| byte == b'\n' || byte == b'\r');
        if let Some(last_end) = last_end {
            let finishes_an_end = self.is_after_return && text[0] == b'\n';
            let ends = with_wide_vectors(
                #[inline(always)]
                || count_line_ends(&text[..=last_end]),
            );
            self.line += ends - usize::from(finishes_an_end);
            self.column = 0;
        }
        let rest = &mixed[last_end.map_or(0, |end| end + 1)..];
        self.column += rest.iter().filter(|&&byte| starts_a_char(byte)).count() + plain_len;
        self.is_after_return = text.last().map_or(self.is_after_return, |&byte| byte == b'\r');
        self
    }
}

/// `lines` ends with one.
#[inline(always)]
fn count_line_ends(lines: &[u8]) -> usize {
    let mut count = 1;
    for (block, following) in lines.chunks(BLOCK).zip(lines[1..].chunks(BLOCK)) {
        let ends = block
            .iter()
            .zip(following)
            .map(|(&byte, &next)| u8::from((byte == b'\n') | (byte == b'\r') & (next != b'\n')));
        count += usize::from(ends.fold(0, u8::wrapping_add));
    }
    count
}

/// In UTF-8, every byte of a character but the first is `10xxxxxx`.
pub fn starts_a_char(byte: u8) -> bool {
    byte >> 6 != 0b10
}

/// The subtraction wraps line ends round to the top, where the bytes beyond ASCII are.
#[inline(always)]
pub fn is_within_an_ascii_line(block: &[u8]) -> bool {
    const FIRST: u8 = b'\r' + 1;
    block.iter().fold(0, |most, byte| byte.wrapping_sub(FIRST).max(most)) < 128 - FIRST
}
