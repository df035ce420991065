//! Seeded towers.

use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] =
    &[("hanoi", tower), ("boj_23250", one_move), ("boj_2270", scattered)];

fn main() {
    testkit::generate(GENERATORS);
}

fn tower(rng: &mut Rng, size: Size) -> String {
    // Twenty discs make the longest output.
    let discs = if !size.is_largest() && rng.one_in(4) {
        rng.index(21..=100)
    } else {
        size.divided_by(2).count(rng, 1..=20)
    };
    format!("{discs}\n")
}

fn one_move(rng: &mut Rng, size: Size) -> String {
    let discs = Size(size.0.saturating_mul(3)).count(rng, 1..=60);
    format!("{discs} {}\n", rng.int(1..=(1 << discs) - 1))
}

fn scattered(rng: &mut Rng, size: Size) -> String {
    let (discs, mut pegs) = (size.count(rng, 1..=100_000), [vec![], vec![], vec![]]);
    (1..=discs).rev().for_each(|disc| pegs[rng.index(0..=2)].push(disc));
    format!("{discs}\n{}\n{}", words(pegs.iter().map(Vec::len)), lines(pegs.iter().map(words)))
}
