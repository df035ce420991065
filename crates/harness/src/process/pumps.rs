//! Emptying a program's pipes, in little memory, so that it never waits for us.

use super::system;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

/// How much of each end of a stream is kept.
const KEPT: usize = 1 << 15;

/// Copies a stream into a file. Returns whether it had more than `limit` bytes.
pub(super) fn save(stream: impl Read, file: &Path, limit: u64) -> io::Result<bool> {
    Ok(io::copy(&mut stream.take(limit + 1), &mut File::create(file)?)? > limit)
}

/// The start and the end of a stream.
pub(super) fn ends(mut stream: impl Read) -> Vec<u8> {
    let mut kept = Vec::new();
    while stream.by_ref().take(KEPT as u64).read_to_end(&mut kept).is_ok_and(|count| count > 0) {
        if kept.len() > 2 * KEPT {
            kept.drain(KEPT..kept.len() - KEPT);
        }
    }
    kept
}

/// Returns when the stream last had anything, which is kept up to date.
pub(super) fn discard(mut stream: PipeReader) -> Arc<Mutex<Instant>> {
    let last_heard = Arc::new(Mutex::new(Instant::now()));
    let own = last_heard.clone();
    thread::spawn(move || {
        while let Ok(1..) = stream.read(&mut [0; 4096]) {
            *own.lock().expect("nothing fails under the lock") = Instant::now();
        }
    });
    last_heard
}

/// The last lines that two programs said to each other.
#[derive(Clone, Default)]
pub(super) struct Dialogue {
    log: Arc<Mutex<Vec<u8>>>,
}

impl Dialogue {
    /// A pipe whose lines are noted after `mark`.
    pub(super) fn pipe(&self, mark: &'static str) -> io::Result<(PipeReader, PipeWriter)> {
        let (mut said, speaker) = system::pipe()?;
        let (listener, mut heard) = system::pipe()?;
        let dialogue = self.clone();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            let mut is_mid_line = false;
            while let Ok(count @ 1..) = said.read(&mut buffer) {
                dialogue.note(mark, &buffer[..count], &mut is_mid_line);
                heard.write_all(&buffer[..count]).ok();
            }
        });
        Ok((listener, speaker))
    }

    fn note(&self, mark: &str, text: &[u8], is_mid_line: &mut bool) {
        let mut log = self.log.lock().expect("nothing fails under the lock");
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            let is_open = log.last().is_some_and(|&last| last != b'\n');
            if !(is_open && *is_mid_line) {
                log.extend(format!("{}{mark}", if is_open { "\n" } else { "" }).bytes());
            }
            log.extend(line);
            *is_mid_line = !line.ends_with(b"\n");
        }
        if log.len() > 2 * KEPT {
            log.drain(..KEPT);
        }
    }

    pub(super) fn text(&self) -> Vec<u8> {
        self.log.lock().expect("nothing fails under the lock").clone()
    }
}
