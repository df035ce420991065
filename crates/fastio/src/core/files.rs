//! Input and output through the files that some judges name.

use super::error::{Error, Result};
use super::reader::Reader;
use super::writer::Writer;
#[cfg(feature = "tuned")]
pub use crate::tuned::stdout;
use std::fs::File;
use std::io::stdin;
#[cfg(not(feature = "tuned"))]
pub use std::io::stdout;
use std::path::Path;

/// The name that stands for standard input or output.
pub const STANDARD: &str = "-";

pub fn open(path: &Path) -> Result<Reader<'static>> {
    if path == Path::new(STANDARD) {
        return Ok(Reader::new(stdin()));
    }
    open_file(path).map(Reader::new)
}

pub fn open_file(path: &Path) -> Result<File> {
    File::open(path).map_err(|cause| Error::io(&format!("open {:?}", path), cause))
}

pub fn create(path: &str) -> Result<Writer<'static>> {
    if path == STANDARD {
        return Ok(Writer::new(stdout()));
    }
    let file = File::create(path);
    file.map(Writer::new).map_err(|cause| Error::io(&format!("create {:?}", path), cause))
}
