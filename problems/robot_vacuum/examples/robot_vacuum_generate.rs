//! Seeded walled rooms.

use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("robot_vacuum", room)];

fn main() {
    testkit::generate(GENERATORS);
}

fn room(rng: &mut Rng, size: Size) -> String {
    let [rows, columns] = [(); 2].map(|()| size.divided_by(2).count(rng, 3..=50));
    let start = (rng.index(1..=rows - 2), rng.index(1..=columns - 2));
    let rarity = if size.is_largest() { 1000 } else { rng.pick(&[3, 6, 20]) };
    let mut is_wall = |row, column| {
        row % (rows - 1) == 0
            || column % (columns - 1) == 0
            || (row, column) != start && rng.one_in(rarity)
    };
    let cells =
        lines((0..rows).map(|row| words((0..columns).map(|column| is_wall(row, column) as u8))));
    format!("{rows} {columns}\n{} {} {}\n{cells}", start.0, start.1, rng.int(0..=3))
}
