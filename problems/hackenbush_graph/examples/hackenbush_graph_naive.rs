//! Plays every line of the game, and simplifies by the definitions alone. Trees that are too large
//! for that are added up bit by bit.

use fastio::{Reader, Result, Writer};
use hackenbush_graph::limits::{CASES, VERTICES};
use testkit::hackenbush::{Edge, Rules};
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] =
    &[("hackenbush_graph", picture), ("codechef_gerald08", trees)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn picture(input: &mut Reader, output: &mut Writer) -> Result {
    let mut edges = Vec::new();
    loop {
        let word = String::from_utf8_lossy(input.word("an item", 128)?).into_owned();
        let (ends, letter) = word.split_at(word.trim_end_matches(['B', 'R', 'G']).len());
        let ends: Option<Vec<u32>> = ends.split('-').map(|number| number.parse().ok()).collect();
        let stalk = match (ends.as_deref(), letter.as_bytes()) {
            (Some(&[from, to]), [] | [_]) => {
                edges.push((from, to, letter.bytes().next().unwrap_or(b'G')));
                Vec::new()
            }
            (Some(&[length]), []) if length < 128 => vec![b'G'; length as usize],
            (None, letters) if letters.len() == word.len() => letters.to_vec(),
            _ => return Err(input.expected("an item")),
        };
        let base = 2_000_000_000 + edges.len() as u32;
        edges.extend(
            (0..)
                .zip(stalk)
                .map(|(i, letter)| (if i == 0 { 0 } else { base + i - 1 }, base + i, letter)),
        );
        if edges.len() > 128 {
            return Err(input.error("too many edges for a search"));
        } else if input.at_end()? {
            let mut rules = Rules::new(edges);
            return writeln!(
                output,
                "Position value: {}\nWinner: {}",
                rules.value(),
                rules.winner()
            );
        }
    }
}

/// The most vertices of a tree that is played out.
const PLAYED_VERTICES: usize = 20;

fn trees(input: &mut Reader, output: &mut Writer) -> Result {
    let mut vertices_left = *VERTICES.end();
    for _ in 0..input.int("T", CASES)? {
        let (n, mut edges) = (input.int("N", 1..=vertices_left)?, Vec::new());
        vertices_left -= n;
        for _ in 1..n {
            let (u, v) = (input.int("U", 1..=n as u32)?, input.int("V", 1..=n as u32)?);
            edges.push((u - 1, v - 1, b"BR"[input.int("C", 0..=1usize)?]));
        }
        let sign = sign_of(n, &edges).ok_or_else(|| input.error("not a tree"))?;
        let mut rules = (n <= PLAYED_VERTICES).then(|| Rules::new(edges));
        let mut wins_first = |is_chef: bool| match &mut rules {
            Some(rules) => !rules.winning_cuts(is_chef).is_empty(),
            None => sign == if is_chef { 1 } else { -1 },
        };
        output.line((
            if wins_first(true) { "Chef" } else { "Ksen" },
            if wins_first(false) { "Ksen" } else { "Chef" },
        ))?;
    }
    Ok(())
}

/// A number as its floor and the bits below the point, the one worth 1/2 first.
type Number = (i64, Vec<u8>);

fn sum((a, first): Number, (b, second): Number) -> Number {
    let (mut long, short) =
        if first.len() < second.len() { (second, first) } else { (first, second) };
    let mut carry = 0;
    for place in (0..short.len()).rev() {
        carry += long[place] + short[place];
        (long[place], carry) = (carry % 2, carry / 2);
    }
    (a + b + carry as i64, long)
}

/// A blue edge gives `(x + p) / 2^(p - 1)` for the least `p >= 1` with `x + p > 1`, and its
/// mirror image for red.
fn on_edge((floor, mut bits): Number, letter: u8) -> Number {
    let is_whole = !bits.contains(&1) as i64;
    let p = if letter == b'B' { 1 + is_whole - floor } else { floor + 2 }.max(1);
    let mut whole = if letter == b'B' { floor + p } else { floor - p };
    for _ in 1..p {
        bits.insert(0, (whole & 1) as u8);
        whole >>= 1;
    }
    (whole, bits)
}

/// The sign of the value, if the edges form a tree.
fn sign_of(n: usize, edges: &[Edge]) -> Option<i64> {
    let mut around = vec![Vec::new(); n];
    for &(u, v, letter) in edges {
        around[u as usize].push((v as usize, letter));
        around[v as usize].push((u as usize, letter));
    }
    let (mut order, mut values) = (vec![(0, 0, b'B')], vec![None; n]);
    values[0] = Some(Number::default());
    for index in 0..n {
        let (vertex, ..) = *order.get(index)?;
        let children = around[vertex]
            .iter()
            .filter(|child| values[child.0].replace(Number::default()).is_none());
        order.extend(children.map(|&(child, letter)| (child, vertex, letter)));
    }
    for &(vertex, parent, letter) in order[1..].iter().rev() {
        values[parent] = Some(sum(values[parent].take()?, on_edge(values[vertex].take()?, letter)));
    }
    let (floor, bits) = values[0].take()?;
    Some(if floor == 0 { bits.contains(&1) as i64 } else { floor.signum() })
}
