//! `echo.rs` in the short form.

use fastio::short::{println, *};

fn main() {
    buffered(solve);
}

fn solve() {
    input! { count: usize, values: [i64; count] }
    println!("{}", spaced(&values));
}
