#[allow(unused_imports)]
use fastio::short::{print, println, *};
use grid as _;

fn main() {
    buffered(solve);
}

fn solve() {
    // Replace this example, which adds N numbers.
    input! { n: usize, values: [i64; n] }
    println!("{}", values.iter().sum::<i64>());
}
