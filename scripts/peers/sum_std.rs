//! Adds N numbers with std alone. What is timed is compiling it.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let values = text.split_ascii_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
    println!("{}", values.sum::<i64>());
}
