//! Seeded stalks and trees, small enough to play out.

use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] =
    &[("green_hackenbush", stalks), ("atcoder_agc017_d", rooted), ("spoj_pt07a", grounded)];

fn main() {
    testkit::generate(GENERATORS);
}

fn stalks(rng: &mut Rng, size: Size) -> String {
    let count = size.divided_by(8).count(rng, 1..=1_000_000);
    let longest = if size.is_largest() { 1_000_000_000_000_000_000 } else { 2 + size.0 as i64 / 3 };
    words((0..count).map(|_| rng.int(0..=longest))) + "\n"
}

fn rooted(rng: &mut Rng, size: Size) -> String {
    let vertices = size.divided_by(2).count(rng, 2..=100_000);
    format!("{vertices}\n{}", lines(rng.tree(vertices).into_iter().map(words)))
}

fn grounded(rng: &mut Rng, size: Size) -> String {
    let cases = size.divided_by(8).count(rng, 1..=20);
    let case = |_| {
        let vertices = size.divided_by(2).count(rng, 1..=100_000);
        let foot = rng.index(1..=vertices);
        let flags = words((1..=vertices).map(|vertex| (vertex == foot || rng.one_in(4)) as u8));
        format!("{vertices}\n{flags}\n{}", lines(rng.tree(vertices).into_iter().map(words)))
    };
    format!("{cases}\n{}", (0..cases).map(case).collect::<String>())
}
