//! Seeded stalks, short enough to play out.

use hackenbush_chain::limits::{BOXES, PILES};
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("hackenbush_chain", stalks), ("boj_13409", boxes)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] =
    &[("alternating", |_, size| "BR".repeat(size.0 / 2)), ("opposites", opposites)];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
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
    let count = size.divided_by(3).count(rng, PILES);
    let pile = |_| {
        let height = size.divided_by(8).count(rng, BOXES);
        // An early change of colour leaves the most different sums.
        let start = if size.is_largest() { rng.pick(&["BW", "WB"]) } else { "" };
        start.to_string() + &rng.word("BW", height - start.len())
    };
    format!("{count}\n{}", lines((0..count).map(pile)))
}

/// The most piles of the most boxes, of which `size` pairs cancel.
fn opposites(rng: &mut Rng, size: Size) -> String {
    let mut piles: Vec<String> = (0..*PILES.end()).map(|_| rng.word("BW", *BOXES.end())).collect();
    for pair in piles.chunks_mut(2).take(size.0) {
        pair[1] = pair[0].chars().map(|letter| if letter == 'B' { 'W' } else { 'B' }).collect();
    }
    rng.shuffle(&mut piles);
    format!("{}\n{}", piles.len(), lines(&piles))
}
