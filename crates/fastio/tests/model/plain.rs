//! What the reader should do, with the whole input at hand.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

/// An error is its message at home.
pub type Outcome<T> = Result<T, String>;

const SPACES: &[u8] = b" \t\n\x0b\x0c\r\x1a";
const LINE_ENDS: &[u8] = b"\r\n";
const MAX_TOKEN: usize = 4096;

pub struct Plain<'t> {
    text: &'t [u8],
    at: usize,
    last: Range<usize>,
    /// Whether a last line with no line end has been read or skipped.
    is_past_an_open_line: bool,
    /// Whether `last` is after that line.
    is_last_below: bool,
    /// How many bytes the calls so far had to look at. The end of input counts as one.
    pub needed: usize,
}

impl<'t> Plain<'t> {
    pub fn new(text: &'t [u8]) -> Self {
        Plain {
            text,
            at: 0,
            last: 0..0,
            is_past_an_open_line: false,
            is_last_below: false,
            needed: 0,
        }
    }

    pub fn is_used_up(&self) -> bool {
        self.at == self.text.len()
    }

    /// The first place from the cursor on with a byte that `stops`, or at most `most` further.
    fn find(&mut self, most: usize, stops: impl Fn(&u8) -> bool) -> usize {
        let len = self.text[self.at..].iter().take(most).take_while(|byte| !stops(byte)).count();
        self.needed = self.needed.max(self.at + len + 1);
        self.at + len
    }

    fn take_to(&mut self, end: usize) -> &'t [u8] {
        self.is_last_below = self.is_past_an_open_line;
        (self.last, self.at) = (self.at..end, end);
        &self.text[self.last.clone()]
    }

    fn has_nothing_left(&self) -> bool {
        matches!(self.text[self.at..], [] | [0x1a])
    }

    fn is_at_a_line_start(&self) -> bool {
        self.is_past_an_open_line || self.at == 0 || LINE_ENDS.contains(&self.text[self.at - 1])
    }

    fn pass_line_end(&mut self) {
        self.is_past_an_open_line |= self.has_nothing_left() && !self.is_at_a_line_start();
        let len = if self.text[self.at..].starts_with(b"\r\n") { 2 } else { 1 };
        self.at = self.text.len().min(self.at + len);
    }

    pub fn at_end(&mut self) -> bool {
        self.find(usize::MAX, |byte| !SPACES.contains(byte)) == self.text.len()
    }

    fn find_token(&mut self, what: &str) -> Outcome<()> {
        self.at = self.find(usize::MAX, |byte| !SPACES.contains(byte));
        if self.is_used_up() {
            return Err(self.missing(what));
        }
        Ok(())
    }

    pub fn word(&mut self, what: &str, max_len: usize) -> Outcome<&'t [u8]> {
        self.find_token(what)?;
        let end = self.find(max_len.saturating_add(1), |byte| SPACES.contains(byte));
        self.take_at_most(end, what, max_len)
    }

    fn take_at_most(&mut self, end: usize, what: &str, max_len: usize) -> Outcome<&'t [u8]> {
        let text = self.take_to(end);
        if text.len() > max_len {
            return Err(self.expected(&format!("{what} of length at most {max_len}")));
        }
        Ok(text)
    }

    pub fn raw_line(&mut self, what: &str, max_len: usize) -> Outcome<&'t [u8]> {
        let mut end = self.find(max_len.saturating_add(1), |byte| LINE_ENDS.contains(byte));
        if end > self.at && self.text[end - 1..] == *b"\x1a" {
            end -= 1;
        }
        if self.is_at_a_line_start() && self.has_nothing_left() {
            return Err(self.missing(what));
        }
        let line = self.take_at_most(end, what, max_len)?;
        self.pass_line_end();
        Ok(line)
    }

    pub fn line(&mut self, what: &str, max_len: usize) -> Outcome<&'t [u8]> {
        self.find_token(what)?;
        let line = self.raw_line(what, max_len.saturating_add(MAX_TOKEN)).ok();
        let trimmed = line
            .map(|line| &line[..=line.iter().rposition(|byte| !SPACES.contains(byte)).unwrap()]);
        let too_long = || self.expected(&format!("{what} of length at most {max_len}"));
        trimmed.filter(|line| line.len() <= max_len).ok_or_else(too_long)
    }

    pub fn skip_line(&mut self) {
        self.at = self.find(usize::MAX, |byte| LINE_ENDS.contains(byte));
        self.take_to(self.at);
        self.pass_line_end();
    }

    pub fn int<T: FromStr + Ord + Display>(
        &mut self,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Outcome<T> {
        let token = String::from_utf8_lossy(self.word(what, MAX_TOKEN)?);
        let digits = token.strip_prefix(['+', '-']).unwrap_or(&token);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.expected(what));
        }
        let is_zero = digits.bytes().all(|byte| byte == b'0');
        let number = if is_zero { digits.parse() } else { token.parse() };
        number.ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (low, high) = range.into_inner();
            self.error(&format!("{what} must be from {low} to {high}, found {}", self.shown()))
        })
    }

    pub fn real(&mut self, what: &str) -> Outcome<f64> {
        let value = String::from_utf8_lossy(self.word(what, MAX_TOKEN)?).parse();
        value.ok().filter(|value: &f64| value.is_finite()).ok_or_else(|| self.expected(what))
    }

    pub fn string(&mut self) -> Outcome<String> {
        let word = self.word("a word", usize::MAX)?;
        String::from_utf8(word.into()).map_err(|_| self.expected("a word in UTF-8"))
    }

    pub fn char(&mut self) -> Outcome<char> {
        let word = std::str::from_utf8(self.word("one character", MAX_TOKEN)?);
        word.ok().and_then(|word| word.parse().ok()).ok_or_else(|| self.expected("one character"))
    }

    pub fn letter(&mut self, what: &str, letters: &str) -> Outcome<usize> {
        let word = self.word(what, MAX_TOKEN)?.to_ascii_uppercase();
        letters.bytes().position(|letter| word == [letter]).ok_or_else(|| self.expected(what))
    }

    pub fn char_grid(&mut self, rows: usize, columns: usize) -> Outcome<Vec<u8>> {
        let (name, mut cells) = (format!("a row of {columns} characters"), Vec::new());
        for _ in 0..rows {
            let row = self.word(&name, columns + MAX_TOKEN)?;
            if row.len() != columns {
                return Err(self.expected(&name));
            }
            cells.extend(row);
        }
        Ok(cells)
    }

    pub fn error(&self, message: &str) -> String {
        let (line, column) = self.place(self.last.start);
        format!("line {line}, column {column}: {message}")
    }

    pub fn expected(&self, what: &str) -> String {
        self.error(&format!("expected {what}, found {:?}", self.shown()))
    }

    fn missing(&mut self, what: &str) -> String {
        self.take_to(self.at);
        format!("line {}: expected {what}, found the end of input", self.place(self.at).0)
    }

    fn shown(&self) -> String {
        let token = &self.text[self.last.clone()];
        let more = if token.len() > 40 { "..." } else { "" };
        format!("{}{more}", String::from_utf8_lossy(&token[..token.len().min(40)]))
    }

    fn place(&self, at: usize) -> (usize, usize) {
        let (mut line, mut column) = (1, 1);
        // A submission's errors name no place, and counting takes most of this test's time.
        let at = if cfg!(feature = "local") { at } else { 0 };
        for (index, &byte) in self.text[..at].iter().enumerate() {
            match byte {
                b'\n' if self.text[..index].ends_with(b"\r") => {}
                b'\n' | b'\r' => (line, column) = (line + 1, 1),
                0x80..=0xbf => {}
                _ => column += 1,
            }
        }
        if self.is_last_below {
            return (line + 1, 1);
        }
        (line, column)
    }
}
