//! Holding an answer back.

use std::cell::Cell;
use std::io::{self, Write};
use std::rc::Rc;

/// Keeps what is written until the input is cleared.
pub(super) struct Gate<W> {
    pub sink: W,
    pub held: Vec<u8>,
    pub is_open: Rc<Cell<bool>>,
}

impl<W: Write> Write for Gate<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.is_open.get() {
            return self.held.write(bytes);
        }
        self.flush()?;
        self.sink.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.is_open.get() {
            self.sink.write_all(&std::mem::take(&mut self.held))?;
        }
        self.sink.flush()
    }
}
