//! Seeded grids and operations.

use grid_rotate::limits::{COUNT, SIDE, VALUE};
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("grid_rotate", operations)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("wide", |rng, size| with_sides([*SIDE.start(), *SIDE.end()], rng, size)),
    ("tall", |rng, size| with_sides([*SIDE.end(), *SIDE.start()], rng, size)),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn operations(rng: &mut Rng, size: Size) -> String {
    let sides =
        [(); 2].map(|()| 2 * size.divided_by(3).count(rng, SIDE.start() / 2..=SIDE.end() / 2));
    with_sides(sides, rng, size)
}

fn with_sides([rows, columns]: [usize; 2], rng: &mut Rng, size: Size) -> String {
    let (count, values) = (size.count(rng, COUNT), if size.is_largest() { VALUE } else { 1..=99 });
    let cells = lines((0..rows).map(|_| words((0..columns).map(|_| rng.int(values.clone())))));
    format!("{rows} {columns} {count}\n{cells}{}\n", words((0..count).map(|_| rng.int(1..=6))))
}
