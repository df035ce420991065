//! The output buffer.

use super::{digits::put_integer, CAPACITY};
#[cfg(feature = "tuned")]
use crate::tuned::{for_queue, Queue};
use crate::{Error, Printable, Result};
use std::fmt;
use std::io::Write;

/// Buffers output. `write!` and `writeln!` work on it too, with no trait to import.
///
/// Text is sent whenever 64 KiB have gathered, so an error leaves no part of a short answer, but
/// may follow the start of a long one. [`run`](crate::run) sends the rest at the end. Whoever makes
/// their own writer calls [`flush`](Self::flush), since dropping one discards what it holds. For a
/// judge that names files, there is [`run_files`](crate::run_files).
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
    text: Vec<u8>,
    /// Numbers that come after that text.
    #[cfg(feature = "tuned")]
    queue: Queue,
}

impl<'a> Writer<'a> {
    /// A writer to `sink`, which needs no buffer of its own.
    pub fn new(sink: impl Write + 'a) -> Self {
        Writer {
            sink: Box::new(sink),
            text: Vec::new(),
            #[cfg(feature = "tuned")]
            queue: Queue::new(),
        }
    }

    /// Writes `value` and a line feed. Parts of a slice or a tuple get single spaces between them.
    #[inline(always)]
    pub fn line(&mut self, value: impl Printable) -> Result {
        value.print(self)?;
        self.byte(b'\n')
    }

    /// Writes the items on one line, with single spaces between them.
    pub fn words(&mut self, items: impl IntoIterator<Item = impl Printable>) -> Result {
        self.spaced(items)?;
        self.byte(b'\n')
    }

    /// Writes each item on a line of its own.
    pub fn lines(&mut self, items: impl IntoIterator<Item = impl Printable>) -> Result {
        items.into_iter().try_for_each(|item| self.line(item))
    }

    /// Writes `bytes` as they are.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) -> Result {
        bytes.chunks(CAPACITY).try_for_each(|chunk| {
            self.text().extend_from_slice(chunk);
            self.send_if_full()
        })
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result {
        self.text().write_fmt(text).map_err(|cause| Error::io("write the output", cause))?;
        self.send_if_full()
    }

    /// Sends all that was written. An interactive solution calls this after each question.
    pub fn flush(&mut self) -> Result {
        let len = self.text().len();
        self.send(len)
    }

    #[inline]
    pub(crate) fn spaced(&mut self, items: impl IntoIterator<Item = impl Printable>) -> Result {
        items.into_iter().enumerate().try_for_each(|(index, item)| {
            if index > 0 {
                self.byte(b' ')?;
            }
            item.print(self)
        })
    }

    /// An integer whose size has at most 64 bits.
    #[inline(always)]
    pub(crate) fn integer(&mut self, number: i128) -> Result {
        #[cfg(feature = "tuned")]
        if let Some(number) = for_queue(number) {
            return self.enqueue(number);
        }
        put_integer(self.text(), number);
        Ok(())
    }

    /// What follows a value: nothing, a space or a line feed.
    #[inline(always)]
    pub(crate) fn end(&mut self, end: &str) -> Result {
        match end.bytes().next() {
            Some(byte) => self.byte(byte),
            None => self.send_if_full(),
        }
    }

    /// A space or a line feed.
    #[inline]
    pub(crate) fn byte(&mut self, byte: u8) -> Result {
        #[cfg(feature = "tuned")]
        if self.queue.add_tail(byte) {
            return Ok(());
        }
        self.text().push(byte);
        self.send_if_full()
    }

    /// The only way to add text, so that none overtakes the queue.
    #[inline]
    pub(crate) fn text(&mut self) -> &mut Vec<u8> {
        #[cfg(feature = "tuned")]
        if !self.queue.is_empty() {
            self.queue.drain_into(&mut self.text);
        }
        &mut self.text
    }

    /// Files take whole pages fastest, so what is past them stays.
    #[inline]
    fn send_if_full(&mut self) -> Result {
        match self.text.len() / CAPACITY {
            0 => Ok(()),
            blocks => self.send(blocks * CAPACITY),
        }
    }

    #[cold]
    fn send(&mut self, count: usize) -> Result {
        let sent = self.sink.write_all(&self.text[..count]).and_then(|()| self.sink.flush());
        self.text.drain(..count);
        sent.map_err(|cause| Error::io("write the output", cause))
    }
}

#[cfg(feature = "tuned")]
impl Writer<'_> {
    /// Adds a number, to be spelled with those around it.
    #[inline(always)]
    fn enqueue(&mut self, number: i64) -> Result {
        if !self.queue.has_room() {
            self.queue.drain_into(&mut self.text);
            self.send_if_full()?;
        }
        self.queue.push(number);
        Ok(())
    }

    /// Adds the first of a long run of `values`, each with a space after it. Returns the rest.
    #[inline]
    pub(crate) fn enqueue_batches<'v, T: Copy>(
        &mut self,
        mut values: &'v [T],
        widen: impl Fn(T) -> i128 + Copy,
    ) -> Result<&'v [T]> {
        while let Some(rest) = self.queue.spell_batch(values, widen, &mut self.text) {
            self.send_if_full()?;
            values = rest;
        }
        Ok(values)
    }
}
