//! The input buffer and its cursor, which no other file can move.
//!
//! The cursor is the reader's whole state. What is kept beside it is only ever a memo about a place
//! in the buffer, so no call depends on which call came before it.

use super::{is_space, CAPACITY};
#[cfg(feature = "local")]
use crate::local::{cleaned, Position, Trail};
#[cfg(feature = "tuned")]
use crate::tuned::Lookahead;
use crate::{Error, Result};
use std::io::{ErrorKind, Read};
use std::ops::Range;
#[cfg(feature = "tuned")]
use std::{convert::TryFrom, ops::RangeInclusive};

/// The longest token that may stand for a number or a character.
pub const MAX_TOKEN: usize = 4096;
/// The fewest bytes that a quick parser is shown.
const WINDOW: usize = 48;
/// How many bytes before the cursor are kept. One would do, but large buffers start just inside a
/// page, and some AMD processors copy to its first 32 bytes five times as slowly.
const BEHIND: usize = 32;

/// Reads tokens and lines from a stream, never waiting for more than it was asked for.
///
/// Whitespace is the space, tab to carriage return, and Ctrl-Z. A line ends with LF, CR or both.
/// Reading a token stops just after it; reading or skipping a line goes on past its line end.
///
/// Outside a submission, a byte-order mark is skipped, UTF-16 that has one is read as UTF-8, and a
/// no-break space as a space. Every other byte arrives as it is.
///
/// Memory is 128 KiB plus the longest token or line that is read, or the longest run of whitespace
/// that [`at_end`](Self::at_end) looks over. UTF-16 is held whole.
pub struct Reader<'a> {
    source: Box<dyn Read + 'a>,
    /// `buffer[at..]` is unread, and some bytes before that are always kept.
    buffer: Vec<u8>,
    at: usize,
    /// If this is past the cursor, the next token starts there or the input ends there.
    blank_to: usize,
    #[cfg(feature = "tuned")]
    lookahead: Lookahead,
    #[cfg(feature = "local")]
    trail: Trail,
}

#[inline]
fn is_in_a_line(byte: u8) -> bool {
    byte != b'\n' && byte != b'\r'
}

/// How many bytes at the start of `text` are above the space. The blocks become vector code.
#[inline]
fn unbroken(text: &[u8]) -> usize {
    let is_unbroken = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & (byte > b' '));
    let done = 32 * text.chunks_exact(32).take_while(is_unbroken).count();
    done + text[done..].iter().take_while(|&&byte| byte > b' ').count()
}

impl<'a> Reader<'a> {
    /// A reader of `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        #[cfg(feature = "local")]
        let source = cleaned(source);
        Reader {
            source: Box::new(source),
            buffer: Vec::new(),
            at: 0,
            blank_to: 0,
            #[cfg(feature = "tuned")]
            lookahead: Lookahead::new(),
            #[cfg(feature = "local")]
            trail: Trail::default(),
        }
    }

    /// The next token, which may be at most `max_len` bytes long. `what` names it in errors.
    pub fn word(&mut self, what: &str, max_len: usize) -> Result<&[u8]> {
        self.skip_while(is_space)?;
        let mut len = 0;
        while len <= max_len && self.byte_at(len)?.map_or(false, |byte| !is_space(byte)) {
            len += 1 + unbroken(&self.buffer[self.at + len + 1..]).min(max_len - len);
        }
        let start = self.advance(len);
        if len == 0 || len > max_len {
            return Err(self.misfit(what, max_len));
        }
        Ok(&self.buffer[start..self.at])
    }

    /// The rest of this line or, if that is blank, the next line that is not. Whitespace at its
    /// ends is dropped. What is left may be at most `max_len` bytes long, with 4096 blanks after it.
    pub fn line(&mut self, what: &str, max_len: usize) -> Result<&[u8]> {
        self.skip_while(is_space)?;
        if self.byte_at(0)?.is_none() {
            // There is no word either, and this says so.
            return self.word(what, max_len);
        }
        let place = self.take_line(max_len.saturating_add(MAX_TOKEN))?;
        let buffer = &self.buffer;
        let line = place.map(|place| &buffer[place]);
        let last = line.and_then(|line| line.iter().rposition(|&byte| !is_space(byte)));
        match line.zip(last) {
            Some((line, last)) if last < max_len => Ok(&line[..=last]),
            _ => Err(self.misfit(what, max_len)),
        }
    }

    /// The rest of this line as it is, without its line end. It may be empty, and at most `max_len`
    /// bytes long. After a token, [`skip_line`](Self::skip_line) leads to the line below.
    ///
    /// ```
    /// let mut input = fastio::Reader::new("3\r\n  *\r\n\r\n* * ".as_bytes());
    /// assert_eq!(input.read::<usize>()?, 3);
    /// input.skip_line()?;
    /// for row in ["  *", "", "* * "] {
    ///     assert_eq!(input.raw_line("a row", 80)?, row.as_bytes());
    /// }
    /// assert!(input.raw_line("a row", 80).is_err());
    /// # Ok::<(), fastio::Error>(())
    /// ```
    pub fn raw_line(&mut self, what: &str, max_len: usize) -> Result<&[u8]> {
        match self.take_line(max_len)? {
            Some(line) => Ok(&self.buffer[line]),
            None => Err(self.misfit(what, max_len)),
        }
    }

    /// Where the rest of this line is in the buffer, unless it is too long or there is none.
    fn take_line(&mut self, max_len: usize) -> Result<Option<Range<usize>>> {
        self.finish_line_end()?;
        let mut len = self.count_while(is_in_a_line, max_len)?;
        let is_last = self.byte_at(len)?.is_none();
        // A final Ctrl-Z is no part of the line.
        len -= (is_last && self.buffer[self.at..].ends_with(b"\x1a")) as usize;
        let start = self.advance(len);
        if len > max_len || is_last && !self.has_begun_a_line() {
            return Ok(None);
        }
        self.skip_line_end();
        Ok(Some(start..start + len))
    }

    /// Drops the rest of this line and its line end. At the end of input it does nothing.
    pub fn skip_line(&mut self) -> Result {
        self.finish_line_end()?;
        self.skip_while(is_in_a_line)?;
        self.advance(0);
        if self.at < self.buffer.len() || self.has_begun_a_line() {
            self.skip_line_end();
        }
        Ok(())
    }

    /// Whether only whitespace is left. This waits for the next token or the end of input, and
    /// changes nothing that a later call gives. At a terminal it says how to end the input.
    pub fn at_end(&mut self) -> Result<bool> {
        #[cfg(feature = "local")]
        self.say_how_to_end();
        if self.blank_to <= self.at {
            let blanks = self.count_while(is_space, usize::MAX)?;
            self.blank_to = self.at + blanks;
        }
        Ok(self.blank_to == self.buffer.len())
    }

    /// Takes the next token if `parse` can, without waiting. That is shown the text from the token
    /// on, and gives a value and a length short of the text's, which count if the token ends there.
    #[inline(always)]
    pub(crate) fn quick<T>(&mut self, parse: fn(&[u8]) -> Option<(T, usize)>) -> Option<T> {
        let mut start = self.at;
        while is_space(*self.buffer.get(start)?) {
            start += 1;
        }
        let text = Some(&self.buffer[start..]).filter(|text| text.len() >= WINDOW)?;
        let (value, len) = parse(text).filter(|&(_, len)| is_space(text[len]))?;
        self.at = start + len;
        Some(value)
    }

    fn has_begun_a_line(&self) -> bool {
        self.buffer[..self.at].last().map_or(false, |&byte| is_in_a_line(byte))
    }

    /// Takes one byte of it, and so never waits to see whether LF follows CR. A last line that has
    /// no end gets one, so what follows is as in a file that had it.
    fn skip_line_end(&mut self) {
        if self.buffer.get(self.at).map_or(true, |&byte| is_in_a_line(byte)) {
            self.buffer.truncate(self.at);
            self.buffer.push(b'\n');
        }
        self.at += 1;
    }

    /// Skips the LF that belongs to a CR before the cursor.
    fn finish_line_end(&mut self) -> Result {
        if self.buffer[..self.at].ends_with(b"\r") && self.byte_at(0)? == Some(b'\n') {
            self.at += 1;
        }
        Ok(())
    }

    /// What it skips takes no memory.
    fn skip_while(&mut self, test: fn(u8) -> bool) -> Result {
        while self.byte_at(0)?.map_or(false, test) {
            self.advance(1);
        }
        Ok(())
    }

    /// How many bytes after the cursor pass `test`, counting at most one past `max_len`.
    #[inline]
    fn count_while(&mut self, test: fn(u8) -> bool, max_len: usize) -> Result<usize> {
        let mut len = 0;
        while len <= max_len && self.byte_at(len)?.map_or(false, test) {
            len += 1;
        }
        Ok(len)
    }

    /// Moves the cursor over `len` bytes, at which errors then point. Returns where it was.
    #[inline]
    fn advance(&mut self, len: usize) -> usize {
        #[cfg(feature = "local")]
        self.trail.note(self.at..self.at + len);
        self.at += len;
        self.at - len
    }

    /// The byte `offset` after the cursor, or None past the end of input. This alone waits.
    #[inline]
    fn byte_at(&mut self, offset: usize) -> Result<Option<u8>> {
        while self.at + offset >= self.buffer.len() && self.refill()? {}
        Ok(self.buffer.get(self.at + offset).copied())
    }

    /// Asks the source once for more, which changes nothing that a later call gives. False at the
    /// end of input.
    #[cold]
    pub(crate) fn refill(&mut self) -> Result<bool> {
        let done = self.at.saturating_sub(BEHIND);
        #[cfg(feature = "local")]
        let done = self.trail.forget(&self.buffer[..self.at], done);
        #[cfg(feature = "tuned")]
        self.lookahead.clear();
        self.blank_to = 0;
        self.at -= done;

        // Unlike `drain`, this leaves little for `resize` to fill.
        let kept = self.buffer.len() - done;
        self.buffer.copy_within(done.., 0);
        self.buffer.resize(kept + CAPACITY, 0);
        let count = self.source.read(&mut self.buffer[kept..]);
        self.buffer.truncate(kept + count.as_ref().unwrap_or(&0));
        match count {
            Err(cause) if cause.kind() != ErrorKind::Interrupted => {
                Err(Error::io("read the input", cause))
            }
            _ => Ok(count.ok() != Some(0)),
        }
    }
}

#[cfg(feature = "tuned")]
impl Reader<'_> {
    /// The next token, if it has been parsed ahead and is within `range`.
    #[inline(always)]
    pub(crate) fn parsed_int<T: TryFrom<i64> + Ord>(
        &mut self,
        range: &RangeInclusive<T>,
    ) -> Option<T> {
        let (number, end) = self.lookahead.one(&self.buffer, self.at, range)?;
        self.at = end;
        Some(number)
    }

    /// Adds up to `most` such tokens to `values`.
    #[inline]
    pub(crate) fn parsed_ints<T: TryFrom<i64> + Ord>(
        &mut self,
        range: &RangeInclusive<T>,
        most: usize,
        values: &mut Vec<T>,
        wrap: impl Fn(i128) -> T,
    ) {
        self.at = self.lookahead.many(self.at, range, most, values, wrap);
    }
}

#[cfg(feature = "local")]
impl Reader<'_> {
    /// The last token or line that was read, and where it starts.
    pub(crate) fn last_token(&self) -> (Position, &[u8]) {
        let token = self.trail.last_token(&self.buffer[..self.at]);
        (self.trail.origin().after(&self.buffer[..token.start]), &self.buffer[token])
    }

    /// What has arrived and is unread, and where it starts.
    pub(crate) fn unread(&self) -> (Position, &[u8]) {
        let (read, unread) = self.buffer.split_at(self.at);
        (self.trail.origin().after(read), unread)
    }

    /// The trail, and the buffer up to the cursor.
    pub(crate) fn trail(&mut self) -> (&mut Trail, &[u8]) {
        (&mut self.trail, &self.buffer[..self.at])
    }
}
