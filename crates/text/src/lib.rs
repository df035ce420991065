//! All that the tools do to every byte of an input or an output. It is a crate apart so that it can be
//! optimised while they are not, and is no API for others.

#![allow(missing_docs)]
#![doc(hidden)]

mod compare;
mod digest;
mod excerpts;
mod tolerance;

pub use compare::{difference, Comparison, Spacing};
pub use digest::{digest, weak_digest};
pub use excerpts::{clip, ending, excerpt, whole};
pub use fastio::RAW_INPUT;
pub use tolerance::Tolerance;

use std::io::{self, Read};

/// UTF-8 without a byte-order mark, from that with one or from UTF-16 with one.
pub fn to_utf8(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    fastio::Decoder::new(bytes).read_to_end(&mut text).expect("reading a slice cannot fail");
    text
}

/// The same, with plain spaces for no-break ones, as a judge would send it.
pub fn clean(bytes: &[u8]) -> io::Result<Vec<u8>> {
    fastio::clean(bytes)
}

/// The lines of an output, with any line ends, and no blanks at their ends or after the last.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text = text.trim_ascii_end();
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    let unfolded = lines.flat_map(|line| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r')
    });
    unfolded.map(<[u8]>::trim_ascii_end)
}

/// `text` with all that the default comparison ignores taken out.
pub fn normalized(text: &[u8]) -> Vec<u8> {
    lines(&to_utf8(text)).flat_map(|line| [line, b"\n"]).collect::<Vec<_>>().concat()
}
