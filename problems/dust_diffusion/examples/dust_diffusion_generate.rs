//! Seeded rooms.

use dust_diffusion::limits::{AMOUNT, SECONDS, SIDE};
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("dust_diffusion", room)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("square", |rng, size| spelt([size.0; 2], size.0, size.0 / 2, || rng.int(AMOUNT))),
    ("full", |_, size| spelt([LONGEST; 2], size.0, 2, || *AMOUNT.end())),
    ("wide", |rng, _| spelt([*SIDE.start(), LONGEST], *SECONDS.end(), 2, || rng.int(AMOUNT))),
    ("tall", |rng, _| {
        spelt([LONGEST, *SIDE.start()], *SECONDS.end(), LONGEST - 4, || rng.int(AMOUNT))
    }),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

const LONGEST: usize = *SIDE.end();

fn room(rng: &mut Rng, size: Size) -> String {
    let sides = [(); 2].map(|()| size.divided_by(3).count(rng, SIDE));
    let (seconds, purifier) = (size.count(rng, SECONDS), rng.index(2..=sides[0] - 4));
    let rarity = if size.is_largest() { 1 } else { rng.pick(&[1, 3, 10]) };
    spelt(sides, seconds, purifier, || if rng.one_in(rarity) { rng.int(AMOUNT) } else { 0 })
}

fn spelt(
    [rows, columns]: [usize; 2],
    seconds: usize,
    purifier: usize,
    mut amount: impl FnMut() -> i64,
) -> String {
    let mut cell = |row, column| {
        if column == 0 && (row == purifier || row == purifier + 1) {
            -1
        } else {
            amount()
        }
    };
    let cells = lines((0..rows).map(|row| words((0..columns).map(|column| cell(row, column)))));
    format!("{rows} {columns} {seconds}\n{cells}")
}
