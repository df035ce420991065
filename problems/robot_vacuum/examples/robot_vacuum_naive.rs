//! The statement's rules on a flat array, with headings as numbers.

use fastio::{Reader, Result, Writer};
use robot_vacuum::limits::SIDE;
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("robot_vacuum", room)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn room(input: &mut Reader, output: &mut Writer) -> Result {
    let (rows, columns) = (input.int("N", SIDE)?, input.int("M", SIDE)?);
    let mut at = input.int("r", 0..=rows - 1)? * columns + input.int("c", 0..=columns - 1)?;
    let mut heading = input.int("d", 0..=3)?;
    let mut cells = input.ints_in("a cell", rows * columns, 0..=1)?;
    let is_border = |i: usize| i / columns % (rows - 1) == 0 || i % columns % (columns - 1) == 0;
    if cells[at] == 1 || (0..cells.len()).any(|i| is_border(i) && cells[i] == 0) {
        return Err(input.error("the border must be wall, and the start floor"));
    }
    loop {
        cells[at] = 2;
        let around = [at - columns, at + 1, at + columns, at - 1];
        if around.iter().any(|&next| cells[next] == 0) {
            heading = (heading + 3) % 4;
            at = if cells[around[heading]] == 0 { around[heading] } else { at };
        } else if cells[around[(heading + 2) % 4]] != 1 {
            at = around[(heading + 2) % 4];
        } else {
            return output.line(cells.iter().filter(|&&cell| cell == 2).count());
        }
    }
}
