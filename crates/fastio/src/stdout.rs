//! Standard output without std's line buffer.
//!
//! That buffer splits each 64 KiB block at its last line feed. Writes that end inside a page make
//! long output to a file about 1.5 times as slow.

use std::fs::File;
use std::io::{Result, Write};
use std::mem::ManuallyDrop;
use std::os::unix::io::FromRawFd;

pub(crate) struct RawStdout;

impl Write for RawStdout {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        // SAFETY: descriptor 1 is open for the life of the process, and this never closes it.
        ManuallyDrop::new(unsafe { File::from_raw_fd(1) }).write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}
