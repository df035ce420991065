//! The input buffer, its tokens, and errors that point into it.

use super::*;

/// Reads whitespace-separated tokens from a stream, never waiting for more than it was asked for.
///
/// Any line ends, byte-order marks, UTF-16, no-break spaces and Ctrl-Z read as clean text does.
/// Memory is 64 KiB plus the longest token.
pub struct Reader<'a> {
    source: Box<dyn io::Read + 'a>,
    /// What has been read but not decoded yet.
    raw: Vec<u8>,
    /// `buffer[start..at]` is the last token, and `buffer[at..end]` is unread.
    pub(crate) buffer: Vec<u8>,
    pub(crate) start: usize,
    pub(crate) at: usize,
    pub(crate) end: usize,
    origin: Position,
    ended: bool,
    /// A file can be read without waiting.
    pub(crate) is_file: bool,
}

/// Space, tab to carriage return, and Ctrl-Z.
#[inline]
pub fn is_space(byte: u8) -> bool {
    byte <= b' ' && 0x1_0400_3e00_u64 >> byte & 1 == 1
}

impl<'a> Reader<'a> {
    /// A reader of `source`, which needs no buffer of its own.
    pub fn new(source: impl io::Read + 'a) -> Self {
        let (source, (raw, buffer, origin)) = (Box::new(source), Default::default());
        Reader {
            source,
            raw,
            buffer,
            start: 0,
            at: 0,
            end: 0,
            origin,
            ended: false,
            is_file: false,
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
        let has_more = self.buffer[self.at..self.end].iter().any(|&b| !is_space(b));
        if (has_more || self.is_file) && !self.at_end()? {
            let token = self.buffer[self.at..self.end].split(|&b| is_space(b)).next();
            return Err(self.position().expected(what, token.unwrap_or_default()));
        }
        Ok(())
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
        self.position().expected(what, &self.buffer[self.start..self.at])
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
            let line = self.position().line();
            let why = format!("line {}: expected {}, found the end of input", line, what);
            return Err(Error::new(why));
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
        max: usize,
    ) -> Result<&[u8]> {
        loop {
            self.at += self.buffer[self.at..self.end].iter().take_while(|&&b| !stop(b)).count();
            if self.at - self.start > max {
                return Err(self.expected(format!("{} of length at most {}", what, max)));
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
        self.buffer.resize(self.end + CAPACITY, 0);
        let fresh = &mut self.buffer[self.end..];
        let mut count = loop {
            match self.source.read(fresh) {
                Err(e) if e.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(Error::io("read the input"))?,
            }
        };
        self.ended = count == 0;
        if !self.raw.is_empty() || !fresh[..count].is_ascii() {
            self.raw.extend(self.buffer.drain(self.end..).take(count));
            self.buffer.extend(decode(&mut self.raw, self.ended).bytes());
            count = self.buffer.len() - self.end;
        }
        self.end += count;
        Ok(true)
    }
}
