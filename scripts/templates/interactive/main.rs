#[allow(unused_imports)]
use fastio::short::{print, println, *};
use grid as _;

fn main() {
    buffered(solve);
}

fn solve() {
    // Replace this example, which finds a secret from 1 to N by asking whether it is above X.
    let (mut low, mut high) = (1, read_value!(i64));
    while low < high {
        let middle = (low + high) / 2;
        println!("? {}", middle);
        match read_value!(char) {
            'Y' => low = middle + 1,
            _ => high = middle,
        }
    }
    println!("! {}", low);
}
