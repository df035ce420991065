//! Follows each value round its ring, a step at a time.

use fastio::{Reader, Result, Writer};
use ring_rotate::limits::{SIDE, STEPS, VALUE};
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("ring_rotate", rings)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn rings(input: &mut Reader, output: &mut Writer) -> Result {
    let (rows, columns) = (input.int("N", SIDE)?, input.int("M", SIDE)?);
    if rows.min(columns) % 2 == 1 {
        return Err(input.error("the shorter side must be even"));
    }
    let steps = input.int("R", STEPS)?;
    let mut turned = vec![vec![0; columns]; rows];
    for start in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let ring = start.0.min(start.1).min(rows - 1 - start.0).min(columns - 1 - start.1);
        let step = |&(row, column): &(usize, usize)| {
            let next = if row == ring && column > ring {
                (row, column - 1)
            } else if column == ring && row < rows - 1 - ring {
                (row + 1, column)
            } else if row == rows - 1 - ring && column < columns - 1 - ring {
                (row, column + 1)
            } else {
                (row - 1, column)
            };
            Some(next).filter(|&next| next != start)
        };
        let lap: Vec<(usize, usize)> = std::iter::successors(Some(start), step).collect();
        let (row, column) = lap[steps % lap.len()];
        turned[row][column] = input.int("a value", VALUE)?;
    }
    turned.iter().try_for_each(|row| output.line(row))
}
