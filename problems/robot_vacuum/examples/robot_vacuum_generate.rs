//! Seeded walled rooms.

use robot_vacuum::limits::SIDE;
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("robot_vacuum", room)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("walls-one-in", |rng, size| walled([*SIDE.end(); 2], size.0, rng)),
    ("wide", |rng, size| walled([*SIDE.start(), *SIDE.end()], size.0, rng)),
    ("tall", |rng, size| walled([*SIDE.end(), *SIDE.start()], size.0, rng)),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn room(rng: &mut Rng, size: Size) -> String {
    let [rows, columns] = [(); 2].map(|()| size.divided_by(2).count(rng, SIDE));
    let rarity = if size.is_largest() { 1000 } else { rng.pick(&[3, 6, 20]) };
    walled([rows, columns], rarity, rng)
}

/// One inner cell in `rarity` is wall.
fn walled([rows, columns]: [usize; 2], rarity: usize, rng: &mut Rng) -> String {
    let start = (rng.index(1..=rows - 2), rng.index(1..=columns - 2));
    let mut is_wall = |row, column| {
        row % (rows - 1) == 0
            || column % (columns - 1) == 0
            || (row, column) != start && rng.one_in(rarity)
    };
    let cells =
        lines((0..rows).map(|row| words((0..columns).map(|column| is_wall(row, column) as u8))));
    format!("{rows} {columns}\n{} {} {}\n{cells}", start.0, start.1, rng.int(0..=3))
}
