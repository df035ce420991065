//! Seeded stalks, short enough to play out.

use hackenbush_chain::limits::{BOXES, DIGITS, PILES};
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] =
    &[("hackenbush_chain", stalks), ("boj_13409", boxes), ("surreal_number", game)];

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

fn game(rng: &mut Rng, size: Size) -> String {
    let most =
        if size.is_largest() { 10_i64.pow(DIGITS as u32) - 1 } else { 1 + size.0.min(1000) as i64 };
    let finest = if size.is_largest() {
        63 - i64::from(most.leading_zeros())
    } else {
        1 + size.0.min(100) as i64 / 4
    };
    let mut side = || {
        let count = size.divided_by(8).count(rng, 0..=100_000);
        let number = |_| match (rng.int(-most..=most), 1_i64 << rng.int(0..=finest)) {
            (integer, 1) => integer.to_string(),
            (numerator, denominator) => format!("{numerator}/{denominator}"),
        };
        Vec::from_iter((0..count).map(number)).join(", ")
    };
    format!("{{{}|{}}}\n", side(), side())
}
