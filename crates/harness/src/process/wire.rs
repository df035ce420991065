//! Messages between a worker and its supervisor: lists of byte strings, each after its length.

use super::system;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::str::FromStr;

#[derive(Default)]
pub(super) struct Message {
    fields: io::Cursor<Vec<u8>>,
}

fn put(stream: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    stream.write_all(&[&bytes.len().to_le_bytes(), bytes].concat())
}

fn take(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut len = 0usize.to_le_bytes();
    stream.read_exact(&mut len)?;
    let mut bytes = vec![0; usize::from_le_bytes(len)];
    stream.read_exact(&mut bytes).map(|()| bytes)
}

impl Message {
    pub(super) fn send(&self, stream: &mut impl Write) -> io::Result<()> {
        put(stream, self.fields.get_ref()).and_then(|()| stream.flush())
    }

    pub(super) fn receive(stream: &mut impl Read) -> io::Result<Message> {
        take(stream).map(|bytes| Message { fields: io::Cursor::new(bytes) })
    }

    pub(super) fn put_bytes(&mut self, bytes: &[u8]) -> &mut Message {
        put(&mut self.fields, bytes).expect("writing to memory cannot fail");
        self
    }

    pub(super) fn put_text(&mut self, text: impl AsRef<OsStr>) -> &mut Message {
        self.put_bytes(text.as_ref().as_encoded_bytes())
    }

    /// None is an empty field.
    pub(super) fn put(&mut self, value: Option<impl ToString>) -> &mut Message {
        self.put_text(value.map(|value| value.to_string()).unwrap_or_default())
    }

    pub(super) fn bytes(&mut self) -> Vec<u8> {
        take(&mut self.fields).unwrap_or_default()
    }

    pub(super) fn text(&mut self) -> OsString {
        system::text_of(self.bytes())
    }

    pub(super) fn path(&mut self) -> Option<PathBuf> {
        Some(self.text()).filter(|path| !path.is_empty()).map(PathBuf::from)
    }

    pub(super) fn value<T: FromStr>(&mut self) -> Option<T> {
        self.text().to_str()?.parse().ok()
    }
}
