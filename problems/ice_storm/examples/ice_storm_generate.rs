//! Seeded sheets and storms.

use ice_storm::limits::{ICE, ORDER, STORMS};
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("ice_storm", storms)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("full", |rng, size| {
        spelt(*ORDER.end(), size.0, rng, |_| *ICE.end(), |rng, order| rng.index(0..=order))
    }),
    ("smallest-squares", |rng, size| {
        spelt(*ORDER.end(), size.0, rng, |rng| rng.int(ICE), |_, _| 1)
    }),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn storms(rng: &mut Rng, size: Size) -> String {
    let (order, count) =
        (size.divided_by(12).count(rng, ORDER), size.divided_by(3).count(rng, STORMS));
    let most = if size.is_largest() { *ICE.end() } else { rng.pick(&[3, 9, *ICE.end()]) };
    spelt(order, count, rng, |rng| rng.int(0..=most), |rng, order| rng.index(0..=order))
}

fn spelt(
    order: usize,
    count: usize,
    rng: &mut Rng,
    ice: impl Fn(&mut Rng) -> i64,
    level: fn(&mut Rng, usize) -> usize,
) -> String {
    let cells = lines((0..1 << order).map(|_| words((0..1 << order).map(|_| ice(rng)))));
    format!("{order} {count}\n{cells}{}\n", words((0..count).map(|_| level(rng, order))))
}
