//! Seeded fields in which every piece rests on another.

use testkit::{lines, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("puyo_chain", field)];

fn main() {
    testkit::generate(GENERATORS);
}

fn field(rng: &mut Rng, size: Size) -> String {
    let colors = &"RGBPY"[..rng.index(2..=5)];
    let columns = [(); 6].map(|()| {
        let height = size.count(rng, 0..=12);
        format!("{:.>12}", rng.word(colors, height))
    });
    lines((0..12).map(|row| columns.iter().map(|column| &column[row..=row]).collect::<String>()))
}
