//! Seeded inputs for `stress @NAME@`, which counts the size up from 1.
//!
//! `check @NAME@ --largest` asks for the largest input. Then `size.is_largest()` is true
//! and `size.count` gives the top of its range, so write the statement's limits there.

use testkit::{Rng, Size};

fn main() {
    testkit::generate(&[("@NAME@", generate)]);
}

fn generate(rng: &mut Rng, size: Size) -> String {
    // Replace this example, which makes one number.
    format!("{}\n", size.count(rng, 2..=1_000_000_000))
}
