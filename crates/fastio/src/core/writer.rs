//! The output buffer.

use super::error::{Error, Result};
use super::printable::Printable;
use super::CAPACITY;
use std::fmt;
use std::io::Write;

/// Room past [`CAPACITY`], so that a number or a batch of them is written before any check.
pub const SLACK: usize = 4096;

/// Buffers output. `write!` and `writeln!` work on it too, with no trait to import.
///
/// [`run`](crate::run) flushes at the end. Whoever makes their own calls [`flush`](Self::flush):
/// dropping a writer discards what it holds, so that an error leaves no half-written answer. For
/// a judge that names files, there is [`run_files`](crate::run_files).
///
/// ```
/// let mut text = Vec::new();
/// let mut output = fastio::Writer::new(&mut text);
/// output.line(("YES", 2))?;
/// output.words((1..4).rev())?;
/// output.lines(&[[1, 2], [3, 4]])?;
/// writeln!(output, "{:02}", 7)?;
/// output.flush()?;
/// drop(output);
/// assert_eq!(text, b"YES 2\n3 2 1\n1 2\n3 4\n07\n");
/// # Ok::<(), fastio::Error>(())
/// ```
pub struct Writer<'a> {
    sink: Box<dyn Write + 'a>,
    pub(crate) buffer: Box<[u8; CAPACITY + SLACK]>,
    /// Below `CAPACITY` between calls.
    pub(crate) len: usize,
}

impl<'a> Writer<'a> {
    /// A writer to `sink`, which needs no buffer of its own.
    pub fn new(sink: impl Write + 'a) -> Self {
        Writer { sink: Box::new(sink), buffer: Box::new([0; CAPACITY + SLACK]), len: 0 }
    }

    /// Writes `value` and a line feed. Parts of a slice or a tuple get single spaces between them.
    #[inline(always)]
    pub fn line(&mut self, value: impl Printable) -> Result {
        value.print(self)?;
        self.byte(b'\n')
    }

    /// Writes the items on one line, with single spaces between them.
    pub fn words(&mut self, items: impl IntoIterator<Item = impl Printable>) -> Result {
        self.spaced(items, |item, output| item.print(output))?;
        self.byte(b'\n')
    }

    /// Writes each item on a line of its own.
    pub fn lines(&mut self, items: impl IntoIterator<Item = impl Printable>) -> Result {
        items.into_iter().try_for_each(|item| self.line(item))
    }

    /// Writes `bytes` as they are.
    #[inline]
    pub fn bytes(&mut self, mut bytes: &[u8]) -> Result {
        while !bytes.is_empty() {
            let (head, tail) = bytes.split_at(bytes.len().min(CAPACITY - self.len));
            self.buffer[self.len..][..head.len()].copy_from_slice(head);
            self.len += head.len();
            self.send_if_full()?;
            bytes = tail;
        }
        Ok(())
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result {
        self.bytes(fmt::format(text).as_bytes())
    }

    /// Sends all that was written. An interactive solution calls this after each question.
    pub fn flush(&mut self) -> Result {
        self.send(self.len)
    }

    #[inline]
    pub(crate) fn spaced<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        print: impl Fn(T, &mut Writer) -> Result,
    ) -> Result {
        items.into_iter().enumerate().try_for_each(|(index, item)| {
            if index > 0 {
                self.byte(b' ')?;
            }
            print(item, self)
        })
    }

    #[inline(always)]
    pub(crate) fn byte(&mut self, byte: u8) -> Result {
        self.put(byte.into(), 1);
        self.send_if_full()
    }

    /// Adds the `len` low bytes of `word`. Storing all eight is quicker than choosing.
    #[inline(always)]
    pub(crate) fn put(&mut self, word: u64, len: usize) {
        self.buffer[self.len..][..8].copy_from_slice(&word.to_le_bytes());
        self.len += len;
    }

    /// Files take whole pages fastest, so a full buffer sends exactly `CAPACITY`.
    #[inline(always)]
    pub(crate) fn send_if_full(&mut self) -> Result {
        if self.len < CAPACITY {
            return Ok(());
        }
        self.send(CAPACITY)
    }

    #[cold]
    fn send(&mut self, count: usize) -> Result {
        let sent = self.sink.write_all(&self.buffer[..count]).and_then(|()| self.sink.flush());
        self.buffer.copy_within(count..self.len, 0);
        self.len -= count;
        sent.map_err(|cause| Error::io("write the output", cause))
    }
}
