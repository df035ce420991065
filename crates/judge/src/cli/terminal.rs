//! Printing. Colour and progress appear only on a terminal, and a closed pipe is no panic.

use std::io::{stderr, stdout, ErrorKind, IsTerminal, Write};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::sync::OnceLock;
use std::time::Duration;

/// Why the results could not be written, if they could not.
pub static LOST_OUTPUT: OnceLock<String> = OnceLock::new();

/// A line of results, on standard output.
macro_rules! say {
    ($($text:tt)*) => { $crate::cli::terminal::print(&(format!($($text)*) + "\n")) };
}

/// A remark, on standard error.
macro_rules! note {
    ($($text:tt)*) => { $crate::cli::terminal::remark(&format!($($text)*)) };
}

pub(crate) use {note, say};

pub fn print(text: &str) {
    progress("");
    let written = stdout().write_all(text.as_bytes()).and_then(|()| stdout().flush());
    if let Some(cause) = written.err().filter(|cause| cause.kind() != ErrorKind::BrokenPipe) {
        LOST_OUTPUT.get_or_init(|| format!("cannot write the output: {cause}"));
    }
}

pub fn remark(line: &str) {
    progress("");
    writeln!(stderr(), "{line}").ok();
}

/// Shows `text` until the next line or the next progress replaces it.
pub fn progress(text: &str) {
    if stderr().is_terminal() {
        write!(stderr(), "\r{:<72.72}\r", text).ok();
    }
}

/// Only a terminal's. What has scrolled off it stays.
pub fn clear_the_screen() {
    if stdout().is_terminal() {
        print("\x1b[H\x1b[2J");
    }
}

/// `text` in green if `is_good`, and otherwise in red.
pub fn paint(text: &str, is_good: bool) -> String {
    if stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) {
        return format!("\x1b[{}m{text}\x1b[0m", if is_good { 32 } else { 31 });
    }
    text.into()
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

pub fn megabytes(bytes: Option<u64>) -> String {
    bytes
        .map_or("not measured".into(), |bytes| format!("{:.1} MB", bytes as f64 / (1 << 20) as f64))
}

/// Does `work`, and shows `text` with the seconds that it has taken so far.
pub fn while_showing<T>(text: &str, work: impl FnOnce() -> T) -> T {
    let (working, done) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            progress(text);
            let mut seconds = 0;
            while done.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                seconds += 1;
                progress(&format!("{text}: {seconds} s"));
            }
            progress("");
        });
        let _working = working;
        work()
    })
}

/// Shows each of the compiler's warnings once, although several programs may share its code.
pub fn show_warnings<'w>(warnings: impl IntoIterator<Item = &'w String>) {
    let mut seen = std::collections::HashSet::new();
    for warning in warnings.into_iter().filter(|&warning| seen.insert(warning)) {
        note!("{}\n", warning.trim_end());
    }
}
