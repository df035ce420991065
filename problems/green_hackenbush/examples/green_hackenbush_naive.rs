//! Grundy values from the definition: the least that no cut leads to. Trees that are too large to
//! play out go by the fusion principle.

use fastio::{Reader, Result, Writer};
use green_hackenbush::limits::{CASES, GROUNDED_VERTICES, ROOTED_VERTICES};
use std::collections::HashMap;
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] =
    &[("green_hackenbush", stalks), ("atcoder_agc017_d", rooted), ("spoj_pt07a", grounded)];

fn main() {
    testkit::naive(SOLUTIONS);
}

/// The most vertices of a tree that is played out.
const PLAYED_VERTICES: usize = 20;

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
    let root = (1..=n).find(|&vertex| is_grounded(vertex));
    let order = descent(n, &edges, root.unwrap_or(1)).ok_or_else(|| input.error("not a tree"))?;
    if n > PLAYED_VERTICES {
        return Ok(root.is_some() && by_fusion(&order, is_grounded) > 0);
    }
    let edges: Vec<_> =
        edges.iter().map(|ends| ends.map(|v| if is_grounded(v) { 0 } else { v })).collect();
    Ok(grundy(&edges, u128::MAX, &mut HashMap::new()) > 0)
}

/// Each vertex with its parent, parents first, if the edges connect them all.
fn descent(n: usize, edges: &[[usize; 2]], root: usize) -> Option<Vec<(usize, usize)>> {
    let mut around = vec![Vec::new(); n + 1];
    for &[a, b] in edges {
        around[a].push(b);
        around[b].push(a);
    }
    let (mut order, mut is_seen) = (vec![(root, 0)], vec![false; n + 1]);
    is_seen[root] = true;
    for index in 0..n {
        let (vertex, _) = *order.get(index)?;
        let children =
            around[vertex].iter().filter(|&&next| !std::mem::replace(&mut is_seen[next], true));
        order.extend(children.map(|&child| (child, vertex)));
    }
    Some(order)
}

/// An edge with a foot above it lies on a cycle through the ground, and fuses into a loop.
fn by_fusion(order: &[(usize, usize)], is_grounded: impl Fn(usize) -> bool) -> usize {
    let mut above = vec![(0, false); order.len() + 1];
    for &(vertex, parent) in order[1..].iter().rev() {
        let (value, has_foot) = (above[vertex].0, above[vertex].1 || is_grounded(vertex));
        above[parent].0 ^= if has_foot { value ^ 1 } else { value + 1 };
        above[parent].1 |= has_foot;
    }
    above[order[0].0].0
}

fn rooted(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("N", ROOTED_VERTICES)?;
    output.line(if first_player_wins(input, n, |vertex| vertex == 1)? { "Alice" } else { "Bob" })
}

fn grounded(input: &mut Reader, output: &mut Writer) -> Result {
    for _ in 0..input.int("t", CASES)? {
        let n = input.int("N", GROUNDED_VERTICES)?;
        let flags = input.ints_in("a flag", n, 0..=1)?;
        output.line(first_player_wins(input, n, |vertex| flags[vertex - 1] == 1)? as u8)?;
    }
    Ok(())
}
