//! Adds T pairs of numbers, in the short form. `scripts/bench fastio` times it.

use fastio::short::{println, *};

fn main() {
    each_test(solve);
}

fn solve() {
    input! { a: i64, b: i64 }
    println!("{}", a + b);
}
