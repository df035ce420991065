//! Seeded boards and commands.

use dice_roll::limits::{COMMANDS, SIDE};
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("dice_roll", rolls)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("one-row", |rng, size| on_board([1, *SIDE.end()], rng, size)),
    ("one-column", |rng, size| on_board([*SIDE.end(), 1], rng, size)),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn rolls(rng: &mut Rng, size: Size) -> String {
    on_board([(); 2].map(|()| size.divided_by(4).count(rng, SIDE)), rng, size)
}

fn on_board([rows, columns]: [usize; 2], rng: &mut Rng, size: Size) -> String {
    let (start, count) =
        ((rng.index(0..=rows - 1), rng.index(0..=columns - 1)), size.count(rng, COMMANDS));
    let mut cell = |place| if place == start || rng.one_in(4) { 0 } else { rng.int(1..=9) };
    let cells = lines((0..rows).map(|row| words((0..columns).map(|column| cell((row, column))))));
    let commands = words((0..count).map(|_| rng.int(1..=4)));
    format!("{rows} {columns} {} {} {count}\n{cells}{commands}\n", start.0, start.1)
}
