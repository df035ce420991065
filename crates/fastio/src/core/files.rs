//! Input and output through the files that some judges name.

use super::error::{Error, Result};
use super::reader::Reader;
use super::writer::Writer;
use std::fs::File;
use std::io;
use std::path::Path;

/// The name that stands for standard input or output.
pub const STANDARD: &str = "-";

pub fn open(path: &Path) -> Result<Reader<'static>> {
    if path == Path::new(STANDARD) {
        return Ok(Reader::new(io::stdin()));
    }
    File::open(path).map(Reader::new).map_err(|cause| Error::io(&format!("open {:?}", path), cause))
}

pub fn create(path: &str) -> Result<Writer<'static>> {
    if path == STANDARD {
        return Ok(Writer::new(stdout()));
    }
    let file = File::create(path);
    file.map(Writer::new).map_err(|cause| Error::io(&format!("create {:?}", path), cause))
}

/// Standard output without std's line buffer, which splits each block at its last line feed. Writes
/// that end inside a page make `hanoi --moves` to a file about 1.4 times as slow.
#[cfg(unix)]
pub fn stdout() -> &'static File {
    // SAFETY: descriptor 1 is open, and the leak means that it is never closed.
    Box::leak(Box::new(unsafe { std::os::unix::io::FromRawFd::from_raw_fd(1) }))
}

#[cfg(not(unix))]
pub use std::io::stdout;
