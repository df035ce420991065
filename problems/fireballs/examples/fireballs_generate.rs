//! Seeded boards of fireballs.

use fireballs::limits::{AMOUNT, MOVES, SIDE};
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("fireballs", sky)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("parade", |_, size| {
        spelt(*SIDE.end(), size.0, Vec::from_iter(0..SIDE.end().pow(2)), || {
            [*AMOUNT.end(), *AMOUNT.end() - 1, 7]
        })
    }),
    ("crowded", |rng, size| {
        spelt(*SIDE.end(), size.0, Vec::from_iter(0..SIDE.end().pow(2)), || {
            [*AMOUNT.end(), rng.int(AMOUNT), rng.int(0..=7)]
        })
    }),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn sky(rng: &mut Rng, size: Size) -> String {
    let side = size.divided_by(8).count(rng, SIDE);
    let mut cells: Vec<usize> = (0..side * side).collect();
    rng.shuffle(&mut cells);
    cells.truncate(size.count(rng, 0..=side * side));
    let amounts = if size.is_largest() || rng.one_in(2) { AMOUNT } else { 1..=9 };
    let moves = size.divided_by(3).count(rng, MOVES);
    spelt(side, moves, cells, || {
        [rng.int(amounts.clone()), rng.int(amounts.clone()), rng.int(0..=7)]
    })
}

/// `ball` gives a mass, a speed and a heading.
fn spelt(
    side: usize,
    moves: usize,
    cells: Vec<usize>,
    mut ball: impl FnMut() -> [i64; 3],
) -> String {
    let balls = lines(
        cells
            .iter()
            .map(|cell| format!("{} {} {}", cell / side + 1, cell % side + 1, words(ball()))),
    );
    format!("{side} {} {moves}\n{balls}", cells.len())
}
