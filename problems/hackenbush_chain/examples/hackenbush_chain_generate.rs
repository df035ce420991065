//! Seeded stalks, short enough to play out.

use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("hackenbush_chain", stalks), ("boj_13409", boxes)];

fn main() {
    testkit::generate(GENERATORS);
}

fn stalks(rng: &mut Rng, size: Size) -> String {
    let count = if size.is_largest() { 1 } else { size.divided_by(8).count(rng, 1..=4) };
    let stalk = |_| {
        let height = size.divided_by(3).count(rng, 1..=1_000_000);
        rng.word("BR", height)
    };
    words((0..count).map(stalk)) + "\n"
}

fn boxes(rng: &mut Rng, size: Size) -> String {
    let count = size.divided_by(3).count(rng, 1..=40);
    let pile = |_| {
        let height = size.divided_by(8).count(rng, 1..=40);
        // An early change of colour leaves the most different sums.
        let start = if size.is_largest() { rng.pick(&["BW", "WB"]) } else { "" };
        start.to_string() + &rng.word("BW", height - start.len())
    };
    format!("{count}\n{}", lines((0..count).map(pile)))
}
