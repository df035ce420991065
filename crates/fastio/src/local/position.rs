//! Lines and columns, counted a buffer at a time so that reading a token costs nothing for them.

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
    pub fn after(self, text: &[u8]) -> Position {
        text.chunks(BLOCK).fold(self, Position::after_block)
    }

    fn after_block(mut self, block: &[u8]) -> Position {
        let was_after_return = std::mem::replace(&mut self.is_after_return, block.ends_with(b"\r"));
        if is_within_an_ascii_line(block) {
            self.column += block.len();
            return self;
        }
        let returns = count(block, |byte| byte == b'\r');
        self.line += count(block, |byte| byte == b'\n') + returns;
        self.line -= (was_after_return && block[0] == b'\n') as usize;
        if returns > 0 {
            self.line -= block.windows(2).filter(|pair| pair == b"\r\n").count();
        }
        let last_line =
            block.rsplit(|&byte| byte == b'\n' || byte == b'\r').next().unwrap_or(block);
        if last_line.len() < block.len() {
            self.column = 0;
        }
        // In UTF-8, every byte of a character but the first is `10xxxxxx`.
        self.column += count(last_line, |byte| byte >> 6 != 0b10);
        self
    }
}

/// The subtraction wraps line ends round to the top, where the bytes beyond ASCII are.
fn is_within_an_ascii_line(block: &[u8]) -> bool {
    const FIRST: u8 = b'\r' + 1;
    block.iter().fold(0, |most, byte| byte.wrapping_sub(FIRST).max(most)) < 128 - FIRST
}

fn count(block: &[u8], test: impl Fn(u8) -> bool) -> usize {
    block.iter().fold(0u8, |count, &byte| count.wrapping_add(test(byte) as u8)) as usize
}
