//! `edges.rs` in the short form.

use fastio::short::{println, *};

fn main() {
    buffered(solve);
}

fn solve() {
    input! { count: usize, edges: [(u32, u32, i64); count] }
    let sums = edges.iter().map(|&(from, to, weight)| (from + to) as i64 + weight);
    println!("{}", sums.sum::<i64>());
}
