//! Seeded rooms.

use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("dust_diffusion", room)];

fn main() {
    testkit::generate(GENERATORS);
}

fn room(rng: &mut Rng, size: Size) -> String {
    let [rows, columns] = [(); 2].map(|()| size.divided_by(3).count(rng, 6..=50));
    let (seconds, purifier) = (size.count(rng, 1..=1000), rng.index(2..=rows - 4));
    let rarity = if size.is_largest() { 1 } else { rng.pick(&[1, 3, 10]) };
    let mut cell = |row, column| match rng.one_in(rarity) {
        _ if column == 0 && (row == purifier || row == purifier + 1) => -1,
        true => rng.int(0..=1000),
        false => 0,
    };
    let cells = lines((0..rows).map(|row| words((0..columns).map(|column| cell(row, column)))));
    format!("{rows} {columns} {seconds}\n{cells}")
}
