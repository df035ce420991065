//! The short form: `proconio`'s `input!`, a buffered `println!`, and no `?`.
//!
//! ```no_run
//! use fastio::short::{print, println, *};
//!
//! fn main() {
//!     each_test(solve);
//! }
//!
//! fn solve() {
//!     input! { n: usize, edges: [(Usize1, Usize1); n - 1], mut letters: Chars }
//!     letters.sort();
//!     print!("{:?} ", edges);
//!     println!("{}", spaced(&letters));
//! }
//! ```
//!
//! Bad input ends the program with the usual error and status 2. What was printed is sent before any
//! `input!` or `read_value!` that could wait, so a dialogue needs no flush.
//!
//! - Every module that prints must import `print` and `println`. Those of std overtake the buffer,
//!   and `std::io::stdin` and `stdout` know nothing of it, so `submit` rejects a program that uses both.
//! - To stop early, call [`exit`]. `std::process::exit` would lose the buffer.
//! - One thread reads, and one at a time holds text; a second one ends the program. For a larger
//!   stack, call [`buffered`] inside the new thread.

mod erased;
mod input;
mod lists;
mod output;
mod print;
mod spaced;

pub use self::input::{is_stdin_empty, read_line, Bytes, Chars, Isize1, Usize1};
pub use self::output::exit;
pub use self::spaced::spaced;
#[doc(hidden)]
pub use self::{
    erased::Erased as __Erased,
    input::expansion as __input,
    print::{any as __any, one as __one, single as __single, two as __two},
};
#[doc(inline)]
pub use crate::{
    __input as input, __input as input_interactive, __print as print, __println as println,
    __read_value as read_value,
};
use std::cell::{RefCell, RefMut};
use std::thread::LocalKey;

/// Runs `solve`, and sends what it printed, after a panic too. Outside it, text is sent at once.
/// Under Cargo, so is text for a terminal.
pub fn buffered(solve: impl FnOnce()) {
    self::output::buffered(solve);
    #[cfg(feature = "local")]
    self::input::warn_of_slips("; if the input starts with a number of tests, use each_test");
}

/// Reads a count, and runs `solve` that many times as [`buffered`] would.
#[cfg_attr(feature = "local", track_caller)]
pub fn each_test(mut solve: impl FnMut()) {
    let count = __input::__Kind::<usize>::next();
    self::output::buffered(|| (0..count).for_each(|_| solve()));
    #[cfg(feature = "local")]
    self::input::warn_of_slips("");
}

/// Unlike `key.with`, this is inlined, which takes a fifth off a program that only reads and prints.
#[inline(always)]
fn borrow<T>(key: &'static LocalKey<RefCell<T>>) -> RefMut<'static, T> {
    // SAFETY: the value lives until this thread ends. A `RefMut` cannot leave the thread, and ours
    // are kept only on the stack.
    unsafe { &*key.with(|value| value as *const RefCell<T>) }.borrow_mut()
}
