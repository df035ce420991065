//! Seeded gears and turns.

use gear_train::limits::TURNS;
use testkit::{lines, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("gear_train", turns)];

fn main() {
    testkit::generate(GENERATORS);
}

fn turns(rng: &mut Rng, size: Size) -> String {
    let (gears, count) = (lines((0..4).map(|_| rng.word("01", 8))), size.count(rng, TURNS));
    let turns = lines((0..count).map(|_| format!("{} {}", rng.int(1..=4), rng.pick(&[-1, 1]))));
    format!("{gears}{count}\n{turns}")
}
