//! Seeded grids whose shorter side is even.

use ring_rotate::limits::{SIDE, STEPS, VALUE};
use testkit::{at_most, lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("ring_rotate", rings)];

const LONGEST: usize = *SIDE.end();

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("square", |rng, size| spelt([size.0; 2], 999_999_937, || rng.int(VALUE))),
    ("steps", |rng, size| spelt([LONGEST; 2], size.0, || rng.int(VALUE))),
    ("long-values", |rng, _| spelt([LONGEST; 2], *STEPS.end(), || VALUE.end() - rng.int(0..=1))),
    ("wide", |rng, size| spelt([size.0, LONGEST], 997, || rng.int(VALUE))),
    ("tall", |rng, size| spelt([LONGEST, size.0], 997, || rng.int(VALUE))),
    ("odd-side", |rng, _| spelt([LONGEST - 1, LONGEST - 2], 997, || rng.int(VALUE))),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn rings(rng: &mut Rng, size: Size) -> String {
    let (mut rows, mut columns) = (size.count(rng, SIDE), size.count(rng, SIDE));
    if rows.min(columns) % 2 == 1 {
        let even = rows.min(columns) - 1;
        (rows, columns) = if rows <= columns { (even, columns) } else { (rows, even) };
    }
    let steps = if size.is_largest() || rng.one_in(4) {
        rng.index(*STEPS.start()..=at_most(2).min(*STEPS.end()))
    } else {
        rng.index(1..=8 * size.0)
    };
    let values = if size.is_largest() || rng.one_in(4) { VALUE } else { 1..=99 };
    spelt([rows, columns], steps, || rng.int(values.clone()))
}

fn spelt([rows, columns]: [usize; 2], steps: usize, mut value: impl FnMut() -> i64) -> String {
    let cells = lines((0..rows).map(|_| words((0..columns).map(|_| value()))));
    format!("{rows} {columns} {steps}\n{cells}")
}
