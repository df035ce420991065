//! The input buffer, its tokens, and errors that point into it.

use crate::decode::Decoder;
use crate::{Error, Position, Result};
use std::fmt::Display;
use std::io::{ErrorKind, Read};

const CHUNK: usize = 1 << 16;

/// Reads whitespace-separated tokens from a stream, never waiting for more than it was asked for.
///
/// Any line ends, byte-order marks, UTF-16, no-break spaces and Ctrl-Z read as clean text does.
/// Memory is 64 KiB plus the longest token.
pub struct Reader<'a> {
    source: Box<dyn Read + 'a>,
    decoder: Decoder,
    /// `buffer[start..at]` is the last token, and `buffer[at..end]` is unread.
    pub(crate) buffer: Vec<u8>,
    pub(crate) start: usize,
    pub(crate) at: usize,
    pub(crate) end: usize,
    origin: Position,
    ended: bool,
    last_read_was_full: bool,
    /// Whether the source is a file, which can be read without waiting.
    pub(crate) never_waits: fn() -> bool,
}

/// Space, tab to carriage return, and Ctrl-Z.
#[inline]
pub(crate) fn is_space(byte: u8) -> bool {
    (byte <= b' ') & (0x1_0400_3e00_u64.wrapping_shr(byte as u32) & 1 == 1)
}

impl<'a> Reader<'a> {
    /// A reader of `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        Reader {
            source: Box::new(source),
            decoder: Decoder::default(),
            buffer: Vec::new(),
            start: 0,
            at: 0,
            end: 0,
            origin: Position::START,
            ended: false,
            last_read_was_full: false,
            never_waits: || false,
        }
    }

    /// The next token, which may be at most `max_len` bytes long. `what` names it in errors.
    pub fn word(&mut self, what: &str, max_len: usize) -> Result<&[u8]> {
        self.expect_token(what)?;
        self.take_until(is_space, what, max_len)
    }

    /// Whether only whitespace is left. This waits for the next token or the end of input.
    pub fn at_end(&mut self) -> Result<bool> {
        Ok(!self.skip_while(is_space)?)
    }

    /// Refuses a further token that has already arrived, without waiting for one. `what` names
    /// the end that was expected instead.
    pub fn expect_end(&mut self, what: &str) -> Result {
        loop {
            let mut tokens = self.buffer[self.at..self.end].split(|&byte| is_space(byte));
            if let Some((gap, token)) = tokens.by_ref().enumerate().find(|t| !t.1.is_empty()) {
                let position = self.origin.after(&self.buffer[..self.at + gap]);
                return Err(position.expected(what, token));
            }
            self.at = self.end;
            self.start = self.end;
            if !(self.last_read_was_full && (self.never_waits)() && self.refill()?) {
                return Ok(());
            }
        }
    }

    /// Where the last token starts. It takes a pass over the buffer, so keep it out of hot loops.
    pub fn position(&self) -> Position {
        self.origin.after(&self.buffer[..self.start])
    }

    /// An error at the last token.
    pub fn error(&self, message: impl Display) -> Error {
        self.position().error(message)
    }

    /// The error "expected `what`, found" the last token.
    pub fn expected(&self, what: impl Display) -> Error {
        self.expected_at(0..self.at - self.start, what)
    }

    /// Like [`expected`](Self::expected), for the bytes `part` of the last token.
    ///
    /// # Panics
    /// If `part` starts past the token.
    pub fn expected_at(&self, part: std::ops::Range<usize>, what: impl Display) -> Error {
        let (before, rest) = self.buffer[self.start..self.at].split_at(part.start);
        let whole_chars = (part.len()..rest.len()).find(|&i| rest[i] as i8 >= -64);
        self.position().after(before).expected(what, &rest[..whole_chars.unwrap_or(rest.len())])
    }

    pub(crate) fn expect_token(&mut self, what: &str) -> Result {
        if self.at_end()? {
            let line = self.position().line;
            let message = format!("line {}: expected {}, found the end of input", line, what);
            return Err(Error::new(message));
        }
        Ok(())
    }

    /// Returns whether a byte follows the skipped ones.
    pub(crate) fn skip_while(&mut self, skip: impl Fn(u8) -> bool) -> Result<bool> {
        loop {
            self.at += self.buffer[self.at..self.end].iter().take_while(|&&b| skip(b)).count();
            self.start = self.at;
            if self.at < self.end || !self.refill()? {
                return Ok(self.at < self.end);
            }
        }
    }

    pub(crate) fn take_until(
        &mut self,
        stop: impl Fn(u8) -> bool,
        what: &str,
        max_len: usize,
    ) -> Result<&[u8]> {
        loop {
            self.at += self.buffer[self.at..self.end].iter().take_while(|&&b| !stop(b)).count();
            if self.at - self.start > max_len {
                return Err(self.expected(format!("{} of length at most {}", what, max_len)));
            }
            if self.at < self.end || !self.refill()? {
                return Ok(&self.buffer[self.start..self.at]);
            }
        }
    }

    /// Drops what precedes `start` and reads once. Returns false at the end of input.
    fn refill(&mut self) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        if self.start > 0 {
            self.origin = self.position();
            self.buffer.copy_within(self.start..self.end, 0);
            self.at -= self.start;
            self.end -= self.start;
            self.start = 0;
        }
        self.buffer.resize(self.end + CHUNK, 0);
        let mut count = loop {
            match self.source.read(&mut self.buffer[self.end..]) {
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                result => break result.map_err(|cause| Error::io("read the input", cause))?,
            }
        };
        self.ended = count == 0;
        self.last_read_was_full = count == CHUNK;
        if let Some(text) = self.decoder.decode(&self.buffer[self.end..self.end + count]) {
            self.buffer.truncate(self.end);
            self.buffer.extend(text.as_bytes());
            count = text.len();
        }
        self.end += count;
        Ok(true)
    }
}
