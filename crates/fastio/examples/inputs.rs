//! The inputs on which `scripts/bench fastio` times the other examples.

use testkit::{lines, words, Generator, Rng, Size};

const SHAPES: &[(&str, Generator)] = &[
    ("short", |rng, size| numbers(size, || rng.int(0..=99))),
    ("long", |rng, size| numbers(size, || long(rng))),
    ("signed", |rng, size| numbers(size, || signed(rng))),
    ("mixed", |rng, size| numbers(size, || rng.int(0..=i64::MAX) >> rng.int(0..=62))),
    ("pairs", |rng, size| rows(size, || words([long(rng), long(rng)]))),
    ("reals", |rng, size| rows(size, || format!("{:.6} {:.6}", real(rng), real(rng)))),
    ("words", |rng, size| rows(size, || format!("{} {}", word(rng), word(rng)))),
    ("edges", |rng, size| {
        rows(size, || words([rng.int(1..=200_000), rng.int(1..=200_000), signed(rng)]))
    }),
    ("lists", |rng, size| rows(size, || list(rng))),
    ("maze", |rng, size| rows(size, || rng.word(".#", size.0))),
];

fn main() {
    testkit::generate_with_shapes(&[], SHAPES);
}

fn long(rng: &mut Rng) -> i64 {
    rng.int(0..=1_000_000_000_000_000_000)
}

fn signed(rng: &mut Rng) -> i64 {
    rng.int(-1_000_000_000..=1_000_000_000)
}

fn real(rng: &mut Rng) -> f64 {
    signed(rng) as f64 / 997.0
}

fn word(rng: &mut Rng) -> String {
    let len = rng.index(1..=20);
    rng.word("abcdefgh", len)
}

fn list(rng: &mut Rng) -> String {
    let count = rng.index(1..=5);
    format!("{count}\n{}", words((0..count).map(|_| rng.int(1..=1_000_000_000))))
}

fn numbers(size: Size, mut number: impl FnMut() -> i64) -> String {
    format!("{}\n{}\n", size.0, words((0..size.0).map(|_| number())))
}

fn rows(size: Size, mut row: impl FnMut() -> String) -> String {
    format!("{}\n{}", size.0, lines((0..size.0).map(|_| row())))
}
