//! `print!` and `println!`, on a writer that the program shares.

use crate::core::files::stdout;
use crate::{Error, Result, Writer};
use std::cell::RefCell;
use std::fmt::{self, Display};
use std::mem::{replace, take};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::Once;

struct Output {
    writer: Writer<'static>,
    is_buffered: bool,
    holds_text: bool,
}

thread_local!(static OUTPUT: RefCell<Output> = RefCell::new(Output {
    writer: Writer::new(stdout()),
    is_buffered: false,
    holds_text: false,
}));
static SOME_THREAD_HOLDS_TEXT: AtomicBool = AtomicBool::new(false);

#[inline]
fn with<T>(change: impl FnOnce(&mut Output) -> T) -> T {
    OUTPUT.with(|output| change(&mut output.borrow_mut()))
}

/// The value or, after an error, the end of the process.
#[inline]
pub fn settle<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        error.report();
        std::process::exit(0)
    })
}

impl Output {
    #[inline]
    fn add(&mut self, piece: &str) {
        if !self.holds_text {
            expect_no_other_text();
            self.holds_text = true;
            SOME_THREAD_HOLDS_TEXT.store(self.is_buffered, SeqCst);
        }
        settle(self.writer.bytes(piece.as_bytes()));
    }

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
        Guard { was_buffered: with(|output| replace(&mut output.is_buffered, true)) }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        with(|output| output.is_buffered = self.was_buffered);
        with(Output::flush);
    }
}

/// Holds what is printed until `solve` ends.
pub fn buffered(solve: impl FnOnce()) {
    let _guard = Guard::new();
    solve();
}

#[cfg(feature = "local")]
pub fn is_buffered() -> bool {
    with(|output| output.is_buffered)
}

/// Sends what was printed, and ends the program with status 0.
pub fn exit() -> ! {
    send();
    std::process::exit(0)
}

/// Sends all text.
pub fn send() {
    with(Output::flush);
    expect_no_other_text();
}

/// Borrows the writer for each piece, so a `Display` may print and read.
struct Pieces;

impl fmt::Write for Pieces {
    #[inline]
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        with(|output| output.add(piece));
        Ok(())
    }
}

/// What the macros call. Under Cargo it is compiled once, here, and not again with each solution.
#[cfg_attr(not(feature = "local"), inline(always))]
pub fn write(text: fmt::Arguments, end: &str) {
    fmt::write(&mut Pieces, text).expect("a `Display` failed");
    with(|output| {
        output.add(end);
        #[cfg(feature = "local")]
        if crate::local::is_watched() {
            output.flush();
        }
        if !output.is_buffered {
            output.flush();
        }
    });
}

/// std's `print!`, into the buffer.
#[doc(hidden)]
#[macro_export]
macro_rules! __print {
    ($($text:tt)+) => {{ $crate::short::__write(format_args!($($text)+), ""); }};
}

/// std's `println!`, into the buffer.
#[doc(hidden)]
#[macro_export]
macro_rules! __println {
    () => { $crate::__println!("") };
    ($($text:tt)+) => {{ $crate::short::__write(format_args!($($text)+), "\n"); }};
}

/// Displays `items` with single spaces between them. A width or a precision applies to each.
///
/// ```
/// assert_eq!(format!("{:.1}", fastio::short::spaced([1.0, 2.5])), "1.0 2.5");
/// ```
pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> impl Display {
    Spaced(items.into_iter().collect())
}

struct Spaced<T>(Vec<T>);

impl<T: Display> Display for Spaced<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(" ")?;
            }
            item.fmt(f)?;
        }
        Ok(())
    }
}
