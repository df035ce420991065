//! The output buffer.

use super::*;

/// The size of a read and of a write.
pub const CAPACITY: usize = 1 << 16;
/// Room past `CAPACITY` for eight integers, so that writing them needs a single check.
pub const SLACK: usize = 521;

/// Buffers output. `write!` and `writeln!` work on it too, with no trait to import.
///
/// [`run`](crate::run) flushes at the end. Whoever makes their own calls [`flush`](Self::flush):
/// dropping a writer discards what it holds, so that an error leaves no half-written answer.
///
/// ```
/// let mut text = Vec::new();
/// let mut output = fastio::Writer::new(&mut text);
/// output.line(("YES", 2))?;
/// output.line(vec![-1, 10])?;
/// writeln!(output, "{:02}", 7)?;
/// output.flush()?;
/// drop(output);
/// assert_eq!(text, b"YES 2\n-1 10\n07\n");
/// # Ok::<(), fastio::Error>(())
/// ```
pub struct Writer<'a> {
    sink: Box<dyn Write + 'a>,
    pub(crate) buffer: Vec<u8>,
    pub(crate) len: usize,
}

impl<'a> Writer<'a> {
    /// A writer to `sink`, which needs no buffer of its own.
    pub fn new(sink: impl Write + 'a) -> Self {
        Writer { sink: Box::new(sink), buffer: vec![0; CAPACITY + SLACK], len: 0 }
    }

    /// Writes `value` and a line feed. Parts of a slice or a tuple get single spaces between them.
    #[inline]
    pub fn line(&mut self, value: impl Printable) -> Result {
        value.print(self)?;
        self.bytes(b"\n")
    }

    /// Writes `bytes` as they are.
    #[inline]
    pub fn bytes(&mut self, mut bytes: &[u8]) -> Result {
        loop {
            let (head, tail) = bytes.split_at(bytes.len().min(CAPACITY - self.len));
            self.buffer[self.len..][..head.len()].copy_from_slice(head);
            self.len += head.len();
            if self.len < CAPACITY {
                return Ok(());
            }
            self.send(CAPACITY)?;
            bytes = tail;
        }
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result {
        self.bytes(text.to_string().as_bytes())
    }

    /// Sends all that was written. An interactive solution calls this after each question.
    pub fn flush(&mut self) -> Result {
        self.send(self.len)?;
        self.sink.flush().map_err(Error::io("write the output"))
    }

    /// Sends the first `count` bytes. Files take whole pages fastest, so a full buffer sends
    /// exactly `CAPACITY`.
    pub(crate) fn send(&mut self, count: usize) -> Result {
        let sent = self.sink.write_all(&self.buffer[..count]);
        self.buffer.copy_within(count..self.len, 0);
        self.len -= count;
        sent.map_err(Error::io("write the output"))
    }
}
