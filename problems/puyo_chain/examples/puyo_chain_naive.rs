//! Grows each piece's group by itself, and drops pieces one cell at a time.

use fastio::{Reader, Result, Writer};
use puyo_chain::{HEIGHT, WIDTH};
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("puyo_chain", field)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn field(input: &mut Reader, output: &mut Writer) -> Result {
    let mut cells =
        input.char_grid("a cell", HEIGHT, WIDTH, |cell| b".RGBPY".contains(&cell).then(|| cell))?;
    let floating = |cells: &[u8]| {
        (0..(HEIGHT - 1) * WIDTH).find(|&i| cells[i] != b'.' && cells[i + WIDTH] == b'.')
    };
    if floating(&cells).is_some() {
        return Err(input.error("a piece floats"));
    }
    let touch = |a: usize, b: usize| a + WIDTH == b || a + 1 == b && b % WIDTH != 0;
    for rounds in 0.. {
        let pops = |&start: &usize| {
            let mut group = vec![start];
            while let Some(next) = (0..HEIGHT * WIDTH).find(|i| {
                cells[*i] == cells[start]
                    && !group.contains(i)
                    && group.iter().any(|&j| touch(*i, j) || touch(j, *i))
            }) {
                group.push(next);
            }
            group.len() >= 4
        };
        let popped: Vec<usize> =
            (0..HEIGHT * WIDTH).filter(|&i| cells[i] != b'.').filter(pops).collect();
        if popped.is_empty() {
            return output.line(rounds);
        }
        popped.into_iter().for_each(|i| cells[i] = b'.');
        while let Some(i) = floating(&cells) {
            cells.swap(i, i + WIDTH);
        }
    }
    Ok(())
}
