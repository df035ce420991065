#[allow(unused_imports)]
use fastio::short::{print, println, *};
use grid as _;

fn main() {
    buffered(solve);
}

fn solve() {
    // Replace this example, which splits N into any two positive parts.
    input! { n: i64 }
    println!("1 {}", n - 1);
}
