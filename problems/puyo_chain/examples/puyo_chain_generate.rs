//! Seeded fields in which every piece rests on another.

use puyo_chain::{HEIGHT, WIDTH};
use testkit::{lines, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("puyo_chain", field)];

fn main() {
    testkit::generate(GENERATORS);
}

fn field(rng: &mut Rng, size: Size) -> String {
    let colors = &"RGBPY"[..rng.index(2..=5)];
    let columns = [(); WIDTH].map(|()| {
        let height = size.count(rng, 0..=HEIGHT);
        format!("{:.>HEIGHT$}", rng.word(colors, height))
    });
    lines(
        (0..HEIGHT).map(|row| columns.iter().map(|column| &column[row..=row]).collect::<String>()),
    )
}
