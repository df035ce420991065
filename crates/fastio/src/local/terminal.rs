//! Questions about a terminal.

use std::io::{stdout, IsTerminal};

/// Whether a person sees standard output as it comes.
pub fn is_watched() -> bool {
    stdout().is_terminal()
}

/// Whether standard input can be read without waiting for a person.
#[cfg(unix)]
pub fn has_a_line_waiting() -> bool {
    use std::ffi::{c_int, c_short, c_ulong};

    /// `struct pollfd`.
    #[repr(C)]
    struct Question {
        descriptor: c_int,
        asked: c_short,
        answered: c_short,
    }
    extern "C" {
        fn poll(questions: *mut Question, count: c_ulong, milliseconds: c_int) -> c_int;
    }
    const POLLIN: c_short = 1;
    /// The lines of a paste may come a moment apart.
    const PATIENCE: c_int = 10;

    let mut question = Question { descriptor: 0, asked: POLLIN, answered: 0 };
    // SAFETY: it is given one valid `pollfd`, and told of one.
    unsafe { poll(&mut question, 1, PATIENCE) };
    question.answered & POLLIN != 0
}

/// Elsewhere only what has already been read is known.
#[cfg(not(unix))]
pub fn has_a_line_waiting() -> bool {
    false
}
