//! `word_pairs.rs` in the short form.

use fastio::short::{println, *};

fn main() {
    each_test(solve);
}

fn solve() {
    input! { a: String, b: String }
    println!("{} {}", b, a);
}
