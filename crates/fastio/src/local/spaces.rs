//! The no-break spaces that come with a sample copied from a web page.

use super::decoder::Decoder;
use std::io::{self, Read};

/// U+00A0 in UTF-8.
const NO_BREAK: [u8; 2] = [0xc2, 0xa0];

/// If this environment variable is set, a [`Reader`](crate::Reader) takes its input's bytes as they
/// are, as it does in a submission. `check` sets it for the cases of a problem package.
pub const RAW_INPUT: &str = "RINGSIDE_RAW_INPUT";

/// `source` as a judge would have sent it.
pub fn cleaned<'a>(source: impl Read + 'a) -> Box<dyn Read + 'a> {
    if std::env::var_os(RAW_INPUT).is_some() {
        return Box::new(source);
    }
    Box::new(PlainSpaces { source: Decoder::new(source), holds_a_half: false })
}

/// Gives a stream with a plain space for each no-break space. It needs room for two bytes.
struct PlainSpaces<R> {
    source: R,
    /// The last read ended with what may be the first half of one.
    holds_a_half: bool,
}

impl<R: Read> Read for PlainSpaces<R> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        loop {
            let held = usize::from(self.holds_a_half);
            room[..held].fill(NO_BREAK[0]);
            let count = self.source.read(&mut room[held..])?;
            self.holds_a_half = room[held..][..count].ends_with(&NO_BREAK[..1]);
            let len = replace(&mut room[..held + count - usize::from(self.holds_a_half)]);
            if len > 0 || count == 0 {
                return Ok(len);
            }
        }
    }
}

/// The bytes that a [`Reader`](crate::Reader) sees of `input`, and so those that a submission must
/// be given to behave alike.
pub fn clean(input: impl Read) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    Decoder::new(input).read_to_end(&mut text)?;
    let len = replace(&mut text);
    text.truncate(len);
    Ok(text)
}

/// Returns how much of `text` is left.
fn replace(text: &mut [u8]) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    let (mut from, mut len) = (0, 0);
    while from < text.len() {
        let is_no_break = text[from..].starts_with(&NO_BREAK);
        text[len] = if is_no_break { b' ' } else { text[from] };
        from += if is_no_break { NO_BREAK.len() } else { 1 };
        len += 1;
    }
    len
}
