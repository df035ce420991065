//! A recursive search, for which the judges give enough stack.
//!
//! - AC green_hackenbush: with no mistake.
//! - WA green_hackenbush parity: takes each length modulo 2.
//! - AC atcoder_agc017_d: with no mistake.
//! - WA atcoder_agc017_d directed: takes the first end of an edge for the parent.
//! - WA atcoder_agc017_d adds: adds the branches.
//! - WA atcoder_agc017_d narrow: keeps a value in 16 bits.
//! - RE atcoder_agc017_d short_array: has 100,000 places for vertices that count from 1.
//! - AC spoj_pt07a: with no mistake.
//! - WA spoj_pt07a one_foot: stands the tree on its first foot only.
//! - RE spoj_pt07a short_array: has 100,000 places for vertices that count from 1.

use fastio::{Reader, Result, Writer};
use testkit::makes;

fn main() {
    testkit::naive(&[
        ("green_hackenbush", stalks),
        ("atcoder_agc017_d", rooted),
        ("spoj_pt07a", grounded),
    ]);
}

/// The value above a vertex, and whether there is a foot there.
fn search(around: &[Vec<usize>], feet: &[u8], vertex: usize, parent: usize) -> (u32, bool) {
    let (mut value, mut has_foot) = (0, feet.get(vertex - 1) == Some(&1) && !makes("one_foot"));
    for &child in around[vertex].iter().filter(|&&child| child != parent) {
        let (above, is_on_a_cycle) = search(around, feet, child, vertex);
        let branch = if is_on_a_cycle { above ^ 1 } else { above + 1 };
        (value, has_foot) = (
            if makes("adds") { value + branch } else { value ^ branch },
            has_foot || is_on_a_cycle,
        );
    }
    (if makes("narrow") { value as u16 as u32 } else { value }, has_foot)
}

fn first_wins(input: &mut Reader, n: usize, feet: &[u8]) -> Result<bool> {
    let mut around = vec![Vec::new(); 100_001 - makes("short_array") as usize];
    for (a, b) in input.vec::<(usize, usize)>(n - 1)? {
        around[a].push(b);
        around[b].extend((!makes("directed")).then_some(a));
    }
    Ok(feet
        .iter()
        .position(|&flag| flag == 1)
        .is_some_and(|root| search(&around, feet, root + 1, 0).0 != 0))
}

fn stalks(input: &mut Reader, output: &mut Writer) -> Result {
    let value = input
        .until_end::<u64>()?
        .iter()
        .fold(0, |sum, length| sum ^ if makes("parity") { length % 2 } else { *length });
    writeln!(
        output,
        "Grundy value: {value}\n{} player wins",
        if value > 0 { "First" } else { "Second" }
    )
}

fn rooted(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.read()?;
    output.line(if first_wins(input, n, &[1])? { "Alice" } else { "Bob" })
}

fn grounded(input: &mut Reader, output: &mut Writer) -> Result {
    for _ in 0..input.read::<usize>()? {
        let n = input.read()?;
        let feet = input.vec(n)?;
        output.line(first_wins(input, n, &feet)? as u8)?;
    }
    Ok(())
}
