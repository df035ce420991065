//! Standard error: traces, warnings and values under inspection.

use crate::core::error::{Error, Result};
use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// How many bytes of a trace a terminal gets: a few thousand lines of a small picture.
const TERMINAL_TRACE: usize = 100_000;

static HAS_ENDED: AtomicBool = AtomicBool::new(false);

/// Writes `picture` and a line feed to standard error. Unlike `eprintln!`, it cannot panic.
///
/// A terminal gets the first 100,000 bytes of all pictures, and then a note. A file gets everything,
/// and a pipe as much as its reader takes. The program goes on after the trace has ended.
pub fn trace(picture: impl Display) -> Result {
    static DRAWN: AtomicUsize = AtomicUsize::new(0);
    if !is_tracing() {
        return Ok(());
    }
    let mut text = format!("{picture}\n");
    let room = TERMINAL_TRACE.saturating_sub(DRAWN.fetch_add(text.len(), Relaxed));
    if text.len() > room && io::stderr().is_terminal() {
        let last_line_end = text.bytes().take(room).rposition(|byte| byte == b'\n');
        text.truncate(last_line_end.map_or(0, |end| end + 1));
        text += "note: the trace stops here on a terminal; add 2> trace.txt to get all of it\n";
        HAS_ENDED.store(true, Relaxed);
    }
    match io::stderr().write_all(text.as_bytes()) {
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => HAS_ENDED.store(true, Relaxed),
        written => written.map_err(|cause| Error::io("write the trace", cause))?,
    }
    Ok(())
}

/// Whether [`trace`] still shows anything, and so whether a picture is worth drawing.
pub fn is_tracing() -> bool {
    !HAS_ENDED.load(Relaxed)
}

/// Writes a warning to standard error.
pub fn warn(message: impl Display) {
    say(format_args!("warning: {message}"));
}

pub(super) fn say(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}

/// Shows its line, and the name and the `Debug` form of each value, on standard error.
///
/// The values are borrowed. A submission evaluates them too and shows nothing, so an effect such
/// as `debug!(stack.pop())` is the same at the judge, and so is the time that a value takes.
///
/// ```
/// let (n, heights) = (2, vec![5, 7]);
/// fastio::debug!(n, heights[1] + 1); // line 2: n = 2, heights[1] + 1 = 8
/// ```
#[macro_export]
macro_rules! debug {
    ($($value:expr),* $(,)?) => {{
        let shown: &[String] = &[$(format!("{} = {:?}", stringify!($value), &$value)),*];
        $crate::trace(format!("line {}: {}", line!(), shown.join(", "))).ok();
    }};
}
