//! `swaps.rs` in the short form.

use fastio::short::{println, *};

fn main() {
    each_test(solve);
}

fn solve() {
    input! { a: u64, b: u64 }
    println!("{} {}", b, a);
}
