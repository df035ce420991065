#[allow(unused_imports)]
use fastio::short::{print, println, *};
use grid as _;

fn main() {
    buffered(solve);
}

fn solve() {
    // The input format is in @FORMAT@
    // Read with input!, and print with println!.
}
