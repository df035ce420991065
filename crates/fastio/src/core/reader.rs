//! The input buffer and its tokens.

use super::error::{Error, Result};
use super::CAPACITY;
#[cfg(not(ringside_lean))]
use crate::local::{decoder::Decoder, position::Position};
use std::io::{ErrorKind, Read};

/// The longest token that may stand for a number or a character.
pub const MAX_TOKEN: usize = 4096;

/// Reads whitespace-separated tokens from a stream, never waiting for more than it was asked for.
///
/// Any line ends, byte-order marks, UTF-16, no-break spaces and Ctrl-Z read as clean text does.
/// Memory is 64 KiB plus the longest token.
pub struct Reader<'a> {
    /// None once it has ended, since a terminal would wait again.
    source: Option<Box<dyn Read + 'a>>,
    /// `buffer[start..at]` is the last token, and `buffer[at..]` is unread.
    pub(crate) buffer: Vec<u8>,
    pub(crate) start: usize,
    pub(crate) at: usize,
    /// Where `buffer` starts.
    #[cfg(not(ringside_lean))]
    pub(crate) origin: Position,
    /// A file can be read without waiting.
    #[cfg(not(ringside_lean))]
    pub(crate) is_file: bool,
}

/// Space, tab to carriage return, and the Ctrl-Z that ends some files.
#[inline]
pub fn is_space(byte: u8) -> bool {
    const SPACES: u64 = 1 << b' ' | 0b11111 << b'\t' | 1 << b'\x1a';
    byte <= b' ' && SPACES >> byte & 1 == 1
}

impl<'a> Reader<'a> {
    /// A reader of `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        #[cfg(not(ringside_lean))]
        let source = Decoder::with_plain_spaces(source);
        Reader {
            source: Some(Box::new(source)),
            buffer: Vec::new(),
            start: 0,
            at: 0,
            #[cfg(not(ringside_lean))]
            origin: Position::default(),
            #[cfg(not(ringside_lean))]
            is_file: false,
        }
    }

    /// The next token, which may be at most `max_len` bytes long. `what` names it in errors.
    pub fn word(&mut self, what: &str, max_len: usize) -> Result<&[u8]> {
        self.take_until(is_space, what, max_len)
    }

    /// Whether only whitespace is left. This waits for the next token or the end of input.
    pub fn at_end(&mut self) -> Result<bool> {
        loop {
            self.at += self.buffer[self.at..].iter().take_while(|&&byte| is_space(byte)).count();
            self.start = self.at;
            if self.at < self.buffer.len() || !self.refill()? {
                return Ok(self.at == self.buffer.len());
            }
        }
    }

    /// Sets `start` to the next token and gives `len` bytes from there, if the buffer has them. This is the
    /// one check of bounds that a quick path needs.
    #[inline(always)]
    pub(crate) fn window(&mut self, len: usize) -> Option<&[u8]> {
        let mut at = self.at;
        loop {
            let window = self.buffer.get(at..at.checked_add(len)?)?;
            if !is_space(window[0]) {
                self.start = at;
                return Some(window);
            }
            at += 1;
        }
    }

    /// The text from the next token up to a byte that `stops` it, or to the end of input.
    pub(crate) fn take_until(
        &mut self,
        stops: impl Fn(u8) -> bool,
        what: &str,
        max_len: usize,
    ) -> Result<&[u8]> {
        if self.at_end()? {
            return Err(self.missing(what));
        }
        loop {
            self.at += self.buffer[self.at..].iter().take_while(|&&byte| !stops(byte)).count();
            if self.at - self.start > max_len {
                return Err(self.expected(format!("{} of length at most {}", what, max_len)));
            }
            if self.at < self.buffer.len() || !self.refill()? {
                return Ok(&self.buffer[self.start..self.at]);
            }
        }
    }

    /// Drops what precedes `start` and reads once. Returns false at the end of input.
    pub(crate) fn refill(&mut self) -> Result<bool> {
        #[cfg(not(ringside_lean))]
        self.move_origin();
        self.buffer.drain(..self.start);
        self.at -= std::mem::take(&mut self.start);
        let kept = self.buffer.len();
        while let Some(source) = &mut self.source {
            self.buffer.resize(kept + CAPACITY, 0);
            let count = source.read(&mut self.buffer[kept..]);
            self.buffer.truncate(kept + count.as_ref().unwrap_or(&0));
            match count {
                Ok(0) => self.source = None,
                Ok(_) => return Ok(true),
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::io("read the input", cause)),
            }
        }
        Ok(false)
    }
}
