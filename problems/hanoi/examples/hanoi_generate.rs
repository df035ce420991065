//! Seeded towers.

use hanoi::limits::{DISCS, LISTED, ONE_MOVE_DISCS, SCATTERED_DISCS};
use testkit::{at_most, lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] =
    &[("hanoi", tower), ("boj_23250", one_move), ("boj_2270", scattered)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("discs", |_, size| format!("{}\n", size.0)),
    ("one-peg", |rng, size| placed(size.count(rng, SCATTERED_DISCS), |_| 2)),
    ("largest-apart", |rng, size| {
        let discs = size.count(rng, SCATTERED_DISCS);
        placed(discs, |disc| (disc == discs) as usize)
    }),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn tower(rng: &mut Rng, size: Size) -> String {
    // Twenty discs make the longest output.
    let discs = if !size.is_largest() && rng.one_in(4) && at_most(0) > LISTED {
        rng.index(LISTED + 1..=*DISCS.end())
    } else {
        size.divided_by(2).count(rng, 1..=LISTED.min(at_most(0)))
    };
    format!("{discs}\n")
}

fn one_move(rng: &mut Rng, size: Size) -> String {
    let discs = Size(size.0.saturating_mul(3)).count(rng, ONE_MOVE_DISCS);
    format!("{discs} {}\n", rng.int(1..=(1 << discs) - 1))
}

fn scattered(rng: &mut Rng, size: Size) -> String {
    placed(size.count(rng, SCATTERED_DISCS), |_| rng.index(0..=2))
}

fn placed(discs: usize, mut peg_of: impl FnMut(usize) -> usize) -> String {
    let mut pegs = [vec![], vec![], vec![]];
    (1..=discs).rev().for_each(|disc| pegs[peg_of(disc)].push(disc));
    format!("{discs}\n{}\n{}", words(pegs.iter().map(Vec::len)), lines(pegs.iter().map(words)))
}
