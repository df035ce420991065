//! Seeded pictures and trees, small enough to play out.

use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] =
    &[("hackenbush_graph", picture), ("codechef_gerald08", trees)];

fn main() {
    testkit::generate(GENERATORS);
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
    let cases = if size.is_largest() { 1 } else { size.divided_by(8).count(rng, 1..=1000) };
    let case = |_| {
        let vertices = size.divided_by(2).count(rng, 1..=100_000);
        let edges = lines(
            rng.tree(vertices).into_iter().map(|[u, v]| format!("{u} {v} {}", rng.int(0..=1))),
        );
        format!("{vertices}\n{edges}")
    };
    format!("{cases}\n{}", (0..cases).map(case).collect::<String>())
}
