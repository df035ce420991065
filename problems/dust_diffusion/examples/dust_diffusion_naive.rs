//! Lets each cell hand out its dust, and walks each air current cell by cell.

use dust_diffusion::limits::{AMOUNT, SECONDS, SIDE};
use fastio::{Reader, Result, Writer};
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("dust_diffusion", room)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn room(input: &mut Reader, output: &mut Writer) -> Result {
    let (rows, columns) = (input.int("R", SIDE)?, input.int("C", SIDE)?);
    let seconds = input.int("T", SECONDS)?;
    let mut dust = input.ints_in("an amount", rows * columns, -1..=*AMOUNT.end())?;
    let marked: Vec<usize> = (0..dust.len()).filter(|&cell| dust[cell] == -1).collect();
    let upper = (2..rows - 3).find(|row| marked == [row * columns, (row + 1) * columns]);
    let upper = upper.ok_or_else(|| input.error("the purifier is misplaced"))?;

    for _ in 0..seconds {
        let old = dust.clone();
        for cell in (0..old.len()).filter(|&cell| old[cell] > 0) {
            let (row, column) = (cell / columns, cell % columns);
            for (r, c) in [
                (row + 1, column),
                (row.wrapping_sub(1), column),
                (row, column + 1),
                (row, column.wrapping_sub(1)),
            ] {
                if r < rows && c < columns && old[r * columns + c] != -1 {
                    dust[r * columns + c] += old[cell] / 5;
                    dust[cell] -= old[cell] / 5;
                }
            }
        }
        for (start, far, step) in [(upper, 0, -1), (upper + 1, rows - 1, 1)] {
            let (mut row, mut column, mut carried) = (start, 1, 0);
            while (row, column) != (start, 0) {
                std::mem::swap(&mut carried, &mut dust[row * columns + column]);
                if row == start && column < columns - 1 {
                    column += 1;
                } else if row == far && column > 0 {
                    column -= 1;
                } else {
                    row = (row as isize + if column == 0 { -step } else { step }) as usize;
                }
            }
        }
    }
    output.line(dust.iter().sum::<i64>() + 2)
}
