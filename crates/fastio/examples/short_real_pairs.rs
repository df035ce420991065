//! `real_pairs.rs` in the short form.

use fastio::short::{println, *};

fn main() {
    each_test(solve);
}

fn solve() {
    input! { a: f64, b: f64 }
    println!("{:.6}", a + b);
}
