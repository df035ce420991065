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

mod input;
mod output;

pub use self::input::{is_stdin_empty, read_line, Bytes, Chars, Isize1, Usize1};
pub use self::output::{exit, spaced};
#[doc(hidden)]
pub use self::{input::expansion as __input, output::write as __write};
#[doc(inline)]
pub use crate::{
    __input as input, __input as input_interactive, __print as print, __println as println,
    __read_value as read_value,
};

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
    let count: usize = self::input::read();
    self::output::buffered(|| (0..count).for_each(|_| solve()));
    #[cfg(feature = "local")]
    self::input::warn_of_slips("");
}
