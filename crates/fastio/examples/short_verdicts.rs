//! `verdicts.rs` in the short form.

use fastio::short::{println, *};

fn main() {
    each_test(solve);
}

fn solve() {
    input! { count: usize, values: [i64; count] }
    if values.iter().sum::<i64>() % 2 == 0 {
        println!("YES");
    } else {
        println!("NO");
    }
}
