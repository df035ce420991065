//! BOJ 16926 and 16927: turn every ring of a grid counter-clockwise.

use grid::{Grid, Spin};
use ring_rotate::{pictures, rotate_rings, MAX_CELLS, MAX_STEPS};

fn main() {
    let flags = ["--clockwise", "--trace"];
    fastio::strict::run_with(help(), flags, |input, output, [clockwise, trace]| {
        let rows = input.int("the number of rows", 1..=MAX_CELLS)?;
        let columns = input.int("the number of columns", 1..=MAX_CELLS / rows)?;
        let steps = input.int("the number of steps", 0..=MAX_STEPS)?;
        input.expect_rows(rows, columns);
        let mut grid = Grid::from_cells(columns, input.ints("a cell value", rows * columns)?);
        input.finish()?;

        let spin = if clockwise { Spin::Clockwise } else { Spin::CounterClockwise };
        if trace {
            pictures(grid.clone(), spin, steps)
                .take_while(|_| fastio::is_tracing())
                .try_for_each(fastio::trace)?;
        }
        rotate_rings(&mut grid, spin, steps);
        grid.rows().try_for_each(|row| output.line(row))
    });
}

fn help() -> String {
    format!(
        "Turns every ring of a grid R steps counter-clockwise.

Input:   N M R, then N rows of M values
Output:  the turned grid; a leftover middle line stays still
Limits:  {} cells, R from 0 to {}, signed 32-bit values
Flags:   --clockwise  turn the other way
         --trace      draw each ring's turn on standard error
Example: 2 2 1  gives  2 4
         1 2           1 3
         3 4",
        MAX_CELLS, MAX_STEPS
    )
}
