//! Running a solution that refuses input with typing mistakes, such as text after the end.
//!
//! It is [`run`](crate::run) with [`Reader::finish`] at the end, and nothing reaches standard output
//! before that has passed. So it does not suit a dialogue. In a submission it is plain `run`.
//!
//! ```no_run
//! fastio::strict::run("Doubles N, and refuses 1 000.", |input, output| {
//!     output.line(2 * input.read::<i64>()?)
//! });
//! ```

use super::shell::{serve, Manner};
use crate::core::files::STANDARD;
use crate::{Reader, Result, Writer};
use std::fmt::Display;

/// [`fastio::run`](crate::run), but typing mistakes in the input are errors.
pub fn run(help: impl Display, solve: impl FnOnce(&mut Reader, &mut Writer) -> Result) {
    run_with(help, [], |input, output, []| solve(input, output));
}

/// [`fastio::run_with`](crate::run_with), but typing mistakes in the input are errors.
pub fn run_with<const N: usize>(
    help: impl Display,
    flags: [&str; N],
    solve: impl FnOnce(&mut Reader, &mut Writer, [bool; N]) -> Result,
) {
    serve(help, flags, [STANDARD; 2], Manner::Strict, solve);
}
