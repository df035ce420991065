//! `bytes.rs` in the short form.

use fastio::short::{println, *};

fn main() {
    buffered(solve);
}

fn solve() {
    input! { side: usize, rows: [Bytes; side] }
    println!("{}", (0..side).filter(|&index| rows[index][index] == b'#').count());
}
