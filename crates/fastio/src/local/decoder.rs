//! Text as editors and shells save it.

use std::io::{self, Cursor, Read};

const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy)]
enum Encoding {
    /// Too few bytes have come to tell.
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Gives a stream as UTF-8 without its byte-order mark. A mark of UTF-16 selects that encoding;
/// any other stream keeps its bytes. How the source cuts up its reads makes no difference.
///
/// ```
/// use std::io::Read;
///
/// let mut text = String::new();
/// fastio::Decoder::new(&b"\xff\xfe4\x002\x00"[..]).read_to_string(&mut text)?;
/// assert_eq!(text, "42");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Decoder<R> {
    source: R,
    encoding: Encoding,
    has_plain_spaces: bool,
    /// The start of a character whose end has not come yet.
    raw: Vec<u8>,
    decoded: Cursor<Vec<u8>>,
    has_ended: bool,
}

impl<R: Read> Decoder<R> {
    /// A decoder of `source`.
    pub fn new(source: R) -> Self {
        let (raw, decoded, has_plain_spaces, has_ended) = Default::default();
        Decoder { source, encoding: Encoding::Unknown, has_plain_spaces, raw, decoded, has_ended }
    }

    /// Also makes every kind of space a plain one. A byte that is not UTF-8 is taken as Latin-1,
    /// whose no-break space is one byte.
    pub(crate) fn with_plain_spaces(source: R) -> Self {
        Decoder { has_plain_spaces: true, ..Decoder::new(source) }
    }

    fn take_mark(&mut self) {
        let (encoding, len) = match self.raw[..] {
            [0xff, 0xfe, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
            _ if self.raw.starts_with(UTF8_MARK) => (Encoding::Utf8, UTF8_MARK.len()),
            [0xff] | [0xfe] | [0xef] | [0xef, 0xbb] if !self.has_ended => return,
            _ => (Encoding::Utf8, 0),
        };
        self.encoding = encoding;
        self.raw.drain(..len);
    }

    /// Takes the whole characters out of `raw`, or at the end of input all of it.
    fn decode(&mut self) -> Vec<u8> {
        if let Encoding::Unknown = self.encoding {
            self.take_mark();
        }
        let text = match self.encoding {
            Encoding::Unknown => return Vec::new(),
            Encoding::Utf8 if !self.has_plain_spaces => return std::mem::take(&mut self.raw),
            Encoding::Utf8 => take_utf8(&mut self.raw, self.has_ended),
            Encoding::Utf16(unit) => take_utf16(&mut self.raw, unit, self.has_ended),
        };
        if !self.has_plain_spaces {
            return text.into();
        }
        let is_odd_space = |letter: char| !letter.is_ascii() && letter.is_whitespace();
        text.replace('\u{feff}', "").replace(is_odd_space, " ").into()
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.decoded.read(buffer)?;
            if count > 0 || self.has_ended || buffer.is_empty() {
                return Ok(count);
            }
            let count = self.source.read(buffer)?;
            let may_pass = self.raw.is_empty() && !matches!(self.encoding, Encoding::Utf16(_));
            if may_pass && buffer[..count].is_ascii() {
                self.encoding = Encoding::Utf8;
                return Ok(count);
            }
            self.has_ended = count == 0;
            self.raw.extend(&buffer[..count]);
            self.decoded = Cursor::new(self.decode());
        }
    }
}

fn take_utf8(raw: &mut Vec<u8>, is_last: bool) -> String {
    let (mut text, mut rest) = (String::new(), &raw[..]);
    while !rest.is_empty() {
        let fault = std::str::from_utf8(rest).err();
        let (valid, after) = rest.split_at(fault.map_or(rest.len(), |fault| fault.valid_up_to()));
        text += &String::from_utf8_lossy(valid);
        rest = after;
        if !fault.map_or(false, |fault| is_last || fault.error_len().is_some()) {
            break;
        }
        text.push(rest[0].into());
        rest = &rest[1..];
    }
    *raw = rest.to_vec();
    text
}

fn take_utf16(raw: &mut Vec<u8>, unit: fn([u8; 2]) -> u16, is_last: bool) -> String {
    let mut units: Vec<u16> = raw.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    // The first half of a surrogate pair waits for the second.
    if let [.., 0xd800..=0xdbff] = units[..] {
        units.pop();
    }
    raw.drain(..2 * units.len());
    let is_cut_short = is_last && !raw.is_empty();
    String::from_utf16_lossy(&units) + if is_cut_short { "\u{fffd}" } else { "" }
}
