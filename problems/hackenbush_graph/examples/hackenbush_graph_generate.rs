//! Seeded pictures and trees, small enough to play out.

use hackenbush_graph::limits::{CASES, VERTICES};
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] =
    &[("hackenbush_graph", picture), ("codechef_gerald08", trees)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("most-trees", |rng, _| forest(rng, *CASES.end(), |_| VERTICES.end() / CASES.end())),
    ("near-opposites", near_opposites),
    ("green-graph", |rng, size| {
        shuffled(rng, size, "G", |rng, i, n| {
            [if i < n / 2 { i } else { rng.index(0..=n / 2) }, (i + 1) % (n / 2 + 1)]
        })
    }),
    ("green-ring", |rng, size| shuffled(rng, size, "G", |_, i, n| [i, (i + 1) % n])),
    ("bush", |rng, size| shuffled(rng, size, "BR", |rng, i, _| [rng.index(0..=i), i + 1])),
    ("path", |rng, size| shuffled(rng, size, "BR", |_, i, _| [i, i + 1])),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn picture(rng: &mut Rng, size: Size) -> String {
    let colors = if size.is_largest() { "G" } else { rng.pick(&["G", "BR", "BR", "BRG", "BRG"]) };
    let (count, mut last) = (size.divided_by(3).count(rng, 1..=1_000_000), 0);
    let item = |_| match rng.index(0..=11) {
        0 if colors != "BR" => rng.int(0..=2).to_string(),
        1 => rng.word(colors, 2),
        kind => {
            let from = rng.index(0..=last);
            last += (kind > 4) as usize;
            format!(
                "{from}-{}{}",
                if kind > 4 { last } else { rng.index(0..=last) },
                rng.word(colors, 1)
            )
        }
    };
    words((0..count).map(item)) + "\n"
}

fn trees(rng: &mut Rng, size: Size) -> String {
    let cases = if size.is_largest() { 1 } else { size.divided_by(8).count(rng, CASES) };
    forest(rng, cases, |rng| size.divided_by(2).count(rng, 1..=VERTICES.end() / cases))
}

fn forest(rng: &mut Rng, cases: usize, vertices: impl Fn(&mut Rng) -> usize) -> String {
    let case = |_| {
        let vertices = vertices(rng);
        let edges = lines(
            rng.tree(vertices).into_iter().map(|[u, v]| format!("{u} {v} {}", rng.int(0..=1))),
        );
        format!("{vertices}\n{edges}")
    };
    format!("{cases}\n{}", (0..cases).map(case).collect::<String>())
}

/// Two stalks of opposite colours, of which one has an edge more. Only that edge decides.
fn near_opposites(rng: &mut Rng, _: Size) -> String {
    let vertices = *VERTICES.end();
    let colors: Vec<usize> = (0..vertices / 2).map(|_| rng.index(0..=1)).collect();
    let edge = |v: usize| format!("{} {v} {}", (v - 2).max(1), colors[v / 2 - 1] ^ (v % 2));
    format!("1\n{vertices}\n{}", lines((2..=vertices).map(edge)))
}

/// `size` edges in any order, each with the ends that its index gives.
fn shuffled(
    rng: &mut Rng,
    size: Size,
    colors: &str,
    ends: fn(&mut Rng, usize, usize) -> [usize; 2],
) -> String {
    let edge = |index| {
        let [from, to] = ends(rng, index, size.0);
        format!("{from}-{to}{}", rng.word(colors, 1))
    };
    let mut all: Vec<String> = (0..size.0).map(edge).collect();
    rng.shuffle(&mut all);
    // An even number of edges that all lie on cycles is worth 0, and has no cut to find.
    lines(all) + if colors == "G" { "0-0G\n" } else { "" }
}
