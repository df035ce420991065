//! Printing. Colour and progress appear only on a terminal, and a closed pipe is no panic.

use std::io::{stderr, stdout, IsTerminal, Write};
use std::time::Duration;

/// A line of results, on standard output.
macro_rules! say {
    ($($text:tt)*) => { $crate::terminal::print(std::io::stdout(), &format!($($text)*)) };
}

/// A remark, on standard error.
macro_rules! note {
    ($($text:tt)*) => { $crate::terminal::print(std::io::stderr(), &format!($($text)*)) };
}

pub fn print(mut stream: impl Write, line: &str) {
    progress("");
    writeln!(stream, "{line}").ok();
}

/// Shows `text` until the next line or the next progress replaces it.
pub fn progress(text: &str) {
    if stderr().is_terminal() {
        write!(stderr(), "\r{:<72.72}\r", text).ok();
    }
}

/// `text` in green if `is_good`, and otherwise in red.
pub fn paint(text: &str, is_good: bool) -> String {
    if stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) {
        return format!("\x1b[{}m{text}\x1b[0m", if is_good { 32 } else { 31 });
    }
    text.into()
}

/// The start of `text`, indented, with at most `lines` lines and no control characters.
pub fn excerpt(text: &[u8], lines: usize) -> String {
    let start = String::from_utf8_lossy(&text[..text.len().min(1 << 16)]);
    let mut shown: Vec<String> =
        start.trim_end().lines().take(lines + 1).map(|line| clip(line, 200)).collect();
    if shown.len() > lines || text.len() > 1 << 16 {
        shown.truncate(lines);
        shown.push(format!("... ({} bytes in all)", text.len()));
    }
    shown.iter().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}

/// At most `width` characters of `line`, with control characters escaped.
pub fn clip(line: &str, width: usize) -> String {
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    line.chars().take(width).map(escape).collect::<String>()
        + if line.chars().nth(width).is_some() { "..." } else { "" }
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

pub fn megabytes(bytes: Option<u64>) -> String {
    bytes
        .map_or("not measured".into(), |bytes| format!("{:.1} MB", bytes as f64 / (1 << 20) as f64))
}
