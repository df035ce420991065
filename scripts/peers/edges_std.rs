//! Reads the M edges of a weighted graph, in the usual idiom of std.

use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap();
    let mut output = BufWriter::new(io::stdout().lock());
    let edges: Vec<(u32, u32, i64)> = (0..next().parse().unwrap())
        .map(|_| (next().parse().unwrap(), next().parse().unwrap(), next().parse().unwrap()))
        .collect();
    let sum: i64 = edges.iter().map(|&(from, to, weight)| (from + to) as i64 + weight).sum();
    writeln!(output, "{sum}")?;
    output.flush()
}
