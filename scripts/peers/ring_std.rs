//! Ring rotation in the usual idiom of std: read it all, split, parse, and `write!` to a buffer.

use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let [n, m, r] = [(); 3].map(|()| words.next().unwrap().parse::<usize>().unwrap());
    let mut cells: Vec<u32> = words.take(n * m).map(|word| word.parse().unwrap()).collect();

    let (mut places, mut values) = (Vec::new(), Vec::new());
    for k in 0..n.min(m) / 2 {
        let (bottom, right) = (n - 1 - k, m - 1 - k);
        places.extend((k..right).map(|j| k * m + j));
        places.extend((k..bottom).map(|i| i * m + right));
        places.extend((k + 1..=right).rev().map(|j| bottom * m + j));
        places.extend((k + 1..=bottom).rev().map(|i| i * m + k));
        values.extend(places.iter().map(|&place| cells[place]));
        values.rotate_left(r % places.len());
        places.drain(..).zip(values.drain(..)).for_each(|(place, value)| cells[place] = value);
    }

    let mut output = BufWriter::new(io::stdout().lock());
    for row in cells.chunks(m) {
        for (index, value) in row.iter().enumerate() {
            write!(output, "{value}")?;
            output.write_all(if index + 1 < m { b" " } else { b"\n" })?;
        }
    }
    output.flush()
}
