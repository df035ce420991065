//! Text as editors and shells save it.

use std::io::{self, Cursor, Read};

const UTF8: &[u8] = b"\xef\xbb\xbf";
const UTF16_LITTLE: &[u8] = b"\xff\xfe";
const UTF16_BIG: &[u8] = b"\xfe\xff";

/// Gives a stream without its byte-order mark. One with a mark of UTF-16 is read whole and given
/// as UTF-8; any other keeps its bytes. How the source cuts up its reads makes no difference.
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
    /// What was read in looking for a mark, and is given first.
    head: Cursor<Vec<u8>>,
    has_looked: bool,
    /// After its end, a terminal would wait again.
    has_ended: bool,
}

impl<R: Read> Decoder<R> {
    /// A decoder of `source`.
    pub fn new(source: R) -> Self {
        Decoder { source, head: Cursor::default(), has_looked: false, has_ended: false }
    }

    fn look_for_a_mark(&mut self) -> io::Result<()> {
        let head = self.head.get_mut();
        while !self.has_ended && is_part_of_a_mark(head) {
            self.has_ended = self.source.by_ref().take(1).read_to_end(head)? == 0;
        }
        if head == UTF8 {
            head.clear();
        } else if head.starts_with(UTF16_LITTLE) || head.starts_with(UTF16_BIG) {
            self.source.read_to_end(head)?;
            *head = from_utf16(head).into_bytes();
            self.has_ended = true;
        }
        self.has_looked = true;
        Ok(())
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        if !self.has_looked {
            self.look_for_a_mark()?;
        }
        let mut count = self.head.read(room)?;
        if count == 0 && !self.has_ended && !room.is_empty() {
            count = self.source.read(room)?;
            self.has_ended = count == 0;
        }
        Ok(count)
    }
}

fn is_part_of_a_mark(head: &[u8]) -> bool {
    [UTF8, UTF16_LITTLE, UTF16_BIG].iter().any(|mark| mark.starts_with(head) && *mark != head)
}

/// `bytes` starts with its mark. An odd byte at its end is a broken character.
fn from_utf16(bytes: &[u8]) -> String {
    let unit = if bytes.starts_with(UTF16_BIG) { u16::from_be_bytes } else { u16::from_le_bytes };
    let units = bytes.chunks(2).skip(1).map(|pair| pair.try_into().map_or(0xfffd, unit));
    String::from_utf16_lossy(&units.collect::<Vec<u16>>())
}
