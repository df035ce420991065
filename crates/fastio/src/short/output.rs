//! The writer that the program shares, and when its text is sent.

use super::borrow;
use crate::core::{digits::put_sign, files::stdout};
use crate::{Error, Fixed, Printable, Result, Writer};
use std::cell::{RefCell, RefMut};
use std::fmt;
use std::mem::{replace, take};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::Once;

pub struct Output {
    writer: Writer<'static>,
    is_buffered: bool,
    holds_text: bool,
    #[cfg(feature = "local")]
    is_watched: bool,
}

thread_local!(static OUTPUT: RefCell<Output> = RefCell::new(Output {
    writer: Writer::new(stdout()),
    is_buffered: false,
    holds_text: false,
    #[cfg(feature = "local")]
    is_watched: crate::local::is_watched(),
}));
static SOME_THREAD_HOLDS_TEXT: AtomicBool = AtomicBool::new(false);

/// The value or, after an error, the end of the process.
#[inline]
pub fn settle<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        error.report();
        std::process::exit(0)
    })
}

impl Output {
    /// The writer, for adding text.
    #[inline]
    fn writer(&mut self) -> &mut Writer<'static> {
        if !self.holds_text {
            expect_no_other_text();
            self.holds_text = true;
            SOME_THREAD_HOLDS_TEXT.store(self.is_buffered, SeqCst);
        }
        &mut self.writer
    }

    /// Ends a call of `print!`.
    #[inline]
    pub fn finish(&mut self) {
        #[cfg(feature = "local")]
        if self.is_watched {
            self.flush();
        }
        if !self.is_buffered {
            self.flush();
        }
    }

    #[cold]
    fn flush(&mut self) {
        if take(&mut self.holds_text) {
            settle(self.writer.flush());
            SOME_THREAD_HOLDS_TEXT.store(false, SeqCst);
        }
    }
}

/// Another thread's text is out of reach, and would be overtaken or lost.
fn expect_no_other_text() {
    if SOME_THREAD_HOLDS_TEXT.load(SeqCst) {
        Error::new("another thread holds unsent text").report();
    }
}

/// Ends a call of [`buffered`], however that is left.
struct Guard {
    was_buffered: bool,
}

impl Guard {
    fn new() -> Guard {
        // Unlike the guard, a hook runs where a panic aborts.
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                let flush =
                    |output: &RefCell<Output>| output.try_borrow_mut().map(|mut it| it.flush());
                OUTPUT.try_with(flush).ok();
                report(info)
            }));
        });
        Guard { was_buffered: replace(&mut borrow(&OUTPUT).is_buffered, true) }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        borrow(&OUTPUT).is_buffered = self.was_buffered;
        borrow(&OUTPUT).flush();
    }
}

/// Holds what is printed until `solve` ends.
pub fn buffered(solve: impl FnOnce()) {
    let _guard = Guard::new();
    solve();
}

#[cfg(feature = "local")]
pub fn is_buffered() -> bool {
    borrow(&OUTPUT).is_buffered
}

/// Sends what was printed, and ends the program with status 0.
pub fn exit() -> ! {
    send();
    std::process::exit(0)
}

/// Sends all text.
pub fn send() {
    borrow(&OUTPUT).flush();
    expect_no_other_text();
}

/// Borrows the writer for each piece, so a `Display` may print and read.
struct Pieces;

impl fmt::Write for Pieces {
    #[inline]
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        settle(borrow(&OUTPUT).writer().bytes(piece.as_bytes()));
        Ok(())
    }
}

/// Adds the text `shown` and then `end`. It is quicker if that is known to be a `number` or a `text`.
/// Under Cargo this is compiled once, here, and not again with each solution.
#[cfg_attr(not(feature = "local"), inline(always))]
pub fn write(
    (number, text): (Option<i128>, Option<&str>),
    shown: fmt::Arguments,
    end: &str,
) -> RefMut<'static, Output> {
    if number.is_none() && text.is_none() {
        fmt::write(&mut Pieces, shown).expect("a `Display` failed");
    }
    let mut output = borrow(&OUTPUT);
    let writer = output.writer();
    if let Some(number) = number {
        settle(writer.integer(number));
    } else if let Some(text) = text {
        settle(writer.bytes(text.as_bytes()));
    }
    settle(writer.end(end));
    output
}

/// Prints a finite number with `places` decimals, and then `end`. Like std, and unlike [`Fixed`], it
/// keeps the minus sign of what rounds to zero.
pub fn write_rounded(real: f64, places: usize, end: &str) {
    let mut output = borrow(&OUTPUT);
    let writer = output.writer();
    put_sign(writer.text(), real.is_sign_negative());
    settle(Fixed(real.abs(), places).print(writer).and_then(|()| writer.end(end)));
    output.finish();
}
