//! Swaps T pairs of words, in the usual idiom of std.

use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap();
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..next().parse().unwrap() {
        let (a, b): (String, String) = (next().parse().unwrap(), next().parse().unwrap());
        writeln!(output, "{b} {a}")?;
    }
    output.flush()
}
