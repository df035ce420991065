//! Seeded stalks and trees, small enough to play out.

use green_hackenbush::limits::{CASES, GROUNDED_VERTICES, ROOTED_VERTICES};
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] =
    &[("green_hackenbush", stalks), ("atcoder_agc017_d", rooted), ("spoj_pt07a", grounded)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("path", |rng, size| with_parents(rng, size, |child| child - 1)),
    ("star", |rng, size| with_parents(rng, size, |_| 1)),
    ("two-arms", |rng, size| with_parents(rng, size, |child| (child - 2).max(1))),
    ("grounded-paths", grounded_paths),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn stalks(rng: &mut Rng, size: Size) -> String {
    let count = size.divided_by(8).count(rng, 1..=1_000_000);
    // The naive solution plays out every position, so many stalks must be short ones.
    let playable = (2 + size.0 / 3).min(1 + 18 / count) as i64;
    let longest = if size.is_largest() { 1_000_000_000_000_000_000 } else { playable };
    words((0..count).map(|_| rng.int(0..=longest))) + "\n"
}

fn rooted(rng: &mut Rng, size: Size) -> String {
    let vertices = size.divided_by(2).count(rng, ROOTED_VERTICES);
    format!("{vertices}\n{}", lines(rng.tree(vertices).into_iter().map(words)))
}

fn grounded(rng: &mut Rng, size: Size) -> String {
    let cases = size.divided_by(8).count(rng, CASES);
    let case = |_| {
        let vertices = size.divided_by(2).count(rng, GROUNDED_VERTICES);
        let foot = rng.index(1..=vertices);
        let flags = words((1..=vertices).map(|vertex| (vertex == foot || rng.one_in(4)) as u8));
        format!("{vertices}\n{flags}\n{}", lines(rng.tree(vertices).into_iter().map(words)))
    };
    format!("{cases}\n{}", (0..cases).map(case).collect::<String>())
}

/// A tree on `size` vertices, with its edges in any order and direction.
fn edges(rng: &mut Rng, size: Size, parent: fn(usize) -> usize) -> String {
    let mut edges: Vec<[usize; 2]> = (2..=size.0).map(|child| [parent(child), child]).collect();
    edges.iter_mut().for_each(|ends| rng.shuffle(ends));
    rng.shuffle(&mut edges);
    lines(edges.into_iter().map(words))
}

fn with_parents(rng: &mut Rng, size: Size, parent: fn(usize) -> usize) -> String {
    format!("{}\n{}", size.0, edges(rng, size, parent))
}

/// Paths on the ground at one end, at both, everywhere, and in the middle.
fn grounded_paths(rng: &mut Rng, size: Size) -> String {
    let feet: [fn(usize, usize) -> bool; 4] =
        [|v, _| v == 1, |v, n| v == 1 || v == n, |_, _| true, |v, n| v == n / 2];
    let case = |(n, is_foot): (usize, fn(usize, usize) -> bool)| {
        format!(
            "{n}\n{}\n{}",
            words((1..=n).map(|v| is_foot(v, n) as u8)),
            edges(rng, Size(n), |child| child - 1)
        )
    };
    let cases = feet.into_iter().flat_map(|is_foot| [(size.0, is_foot), (size.0 - 1, is_foot)]);
    format!("{}\n{}", 2 * feet.len(), cases.map(case).collect::<String>())
}
