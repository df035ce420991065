//! Grundy values from the definition: the least that no cut leads to.

use fastio::{Reader, Result, Writer};
use std::collections::HashMap;
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] =
    &[("green_hackenbush", stalks), ("atcoder_agc017_d", rooted), ("spoj_pt07a", grounded)];

fn main() {
    testkit::naive(SOLUTIONS);
}

/// The Grundy value of those of up to 128 `edges` that are in `position`. Vertex 0 is the ground.
fn grundy(edges: &[[usize; 2]], position: u128, known: &mut HashMap<u128, usize>) -> usize {
    let position = standing(edges, position, 0);
    if let Some(&value) = known.get(&position) {
        return value;
    }
    let cuts = (0..edges.len()).filter(|edge| position >> edge & 1 == 1);
    let options: Vec<usize> = cuts.map(|edge| grundy(edges, position ^ 1 << edge, known)).collect();
    let value = (0..=options.len()).find(|value| !options.contains(value)).unwrap();
    known.insert(position, value);
    value
}

fn standing(edges: &[[usize; 2]], position: u128, ground: usize) -> u128 {
    let (mut standing, mut reached) = (0, vec![ground]);
    while let Some(vertex) = reached.pop() {
        for (edge, ends) in edges.iter().enumerate().filter(|(_, ends)| ends.contains(&vertex)) {
            if (position & !standing) >> edge & 1 == 1 {
                standing |= 1 << edge;
                reached.extend(ends);
            }
        }
    }
    standing
}

fn stalks(input: &mut Reader, output: &mut Writer) -> Result {
    let line = String::from_utf8_lossy(input.line("lengths", 1000)?).into_owned();
    let mut edges = Vec::new();
    for word in line.split_whitespace() {
        let length = word.parse().ok().filter(|&length: &usize| length <= 128 - edges.len());
        for height in 0..length.ok_or_else(|| input.expected("up to 128 edges"))? {
            edges.push([if height == 0 { 0 } else { edges.len() }, edges.len() + 1]);
        }
    }
    let value = grundy(&edges, u128::MAX, &mut HashMap::new());
    writeln!(
        output,
        "Grundy value: {value}\n{} player wins",
        if value > 0 { "First" } else { "Second" }
    )
}

fn first_player_wins(
    input: &mut Reader,
    n: usize,
    is_grounded: impl Fn(usize) -> bool,
) -> Result<bool> {
    let ends = input.ints_in("a vertex", 2 * (n - 1), 1..=n)?;
    let edges: Vec<[usize; 2]> = ends.chunks(2).map(|pair| [pair[0], pair[1]]).collect();
    if (2..=n).any(|v| !ends.contains(&v))
        || standing(&edges, u128::MAX, 1).count_ones() as usize != n - 1
    {
        return Err(input.error("not a tree"));
    }
    let edges: Vec<_> =
        edges.iter().map(|ends| ends.map(|v| if is_grounded(v) { 0 } else { v })).collect();
    Ok(grundy(&edges, u128::MAX, &mut HashMap::new()) > 0)
}

fn rooted(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("N", 2..=128)?;
    output.line(if first_player_wins(input, n, |vertex| vertex == 1)? { "Alice" } else { "Bob" })
}

fn grounded(input: &mut Reader, output: &mut Writer) -> Result {
    for _ in 0..input.int("t", 1..=20)? {
        let n = input.int("N", 1..=128)?;
        let flags = input.ints_in("a flag", n, 0..=1)?;
        output.line(first_player_wins(input, n, |vertex| flags[vertex - 1] == 1)? as u8)?;
    }
    Ok(())
}
