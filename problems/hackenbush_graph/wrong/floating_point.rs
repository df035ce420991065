//! Works out a tree in floating point.
//!
//! - WA codechef_gerald08: loses the last bit, which can decide.
//! - WA codechef_gerald08 flat: counts every edge as 1.
//! - WA codechef_gerald08 directed: takes the first end of an edge for the parent.

use fastio::{Reader, Result, Writer};
use testkit::makes;

fn main() {
    testkit::naive(&[("codechef_gerald08", trees)]);
}

fn value(around: &[Vec<(usize, f64)>], vertex: usize, parent: usize) -> f64 {
    let branch = |&(child, sign): &(usize, f64)| {
        let above = sign * value(around, child, vertex);
        let halvings = if makes("flat") { 0.0 } else { (-above).floor().max(-1.0) + 1.0 };
        sign * (above + halvings + 1.0) / halvings.exp2()
    };
    around[vertex].iter().filter(|edge| edge.0 != parent).map(branch).sum()
}

fn trees(input: &mut Reader, output: &mut Writer) -> Result {
    for _ in 0..input.read::<usize>()? {
        let n: usize = input.read()?;
        let mut around = vec![Vec::new(); n + 1];
        for (u, v, color) in input.vec::<(usize, usize, f64)>(n - 1)? {
            around[u].push((v, 1.0 - 2.0 * color));
            around[v].extend((!makes("directed")).then_some((u, 1.0 - 2.0 * color)));
        }
        let total = value(&around, 1, 0);
        output.line((
            if total > 0.0 { "Chef" } else { "Ksen" },
            if total < 0.0 { "Ksen" } else { "Chef" },
        ))?;
    }
    Ok(())
}
