//! Reads N integers and writes them back, in the usual idiom of std.

use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let count = numbers.next().unwrap() as usize;
    let values: Vec<i64> = numbers.take(count).collect();

    let mut output = BufWriter::new(io::stdout().lock());
    for (index, value) in values.iter().enumerate() {
        write!(output, "{value}")?;
        output.write_all(if index + 1 < count { b" " } else { b"\n" })?;
    }
    output.flush()
}
