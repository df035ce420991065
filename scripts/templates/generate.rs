//! Seeded inputs for `stress @NAME@`, which counts the size up from 1.
//!
//! `check @NAME@ --largest` asks for the largest input. Then `size.is_largest()` is true
//! and `size.count` gives the top of its range, so write the statement's limits there.

use testkit::{words, Rng, Size};

fn main() {
    testkit::generate(&[("@NAME@", generate)]);
}

fn generate(rng: &mut Rng, size: Size) -> String {
    // Replace this example, which makes N numbers. Small ones find ties, and large ones overflow.
    let n = size.count(rng, 1..=200_000);
    let most = if size.is_largest() { 1_000_000_000 } else { rng.pick(&[5, 100, 1_000_000_000]) };
    format!("{n}\n{}\n", words((0..n).map(|_| rng.int(1..=most))))
}
