//! BOJ 16935: flip and turn a grid, and move its quadrants.

use fastio::{Reader, Result};
use grid::Grid;
use grid_rotate::{Arrangement, MAX_CELLS, MAX_OPERATIONS, OPERATIONS};

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let rows = read_side(input, "the number of rows", MAX_CELLS / 2)?;
        let columns = read_side(input, "the number of columns", MAX_CELLS / rows)?;
        let count = input.int("the number of operations", 0..=MAX_OPERATIONS)?;
        input.expect_rows(rows, columns);
        let grid = Grid::from_cells(columns, input.ints::<i32>("a cell value", rows * columns)?);
        let codes: Vec<u8> = input.ints_in("an operation", count, 1..=6)?;
        input.finish()?;

        let draw =
            |caption: String, grid: &Grid<i32>| fastio::trace(caption + &grid.draw(|p| grid[p]));
        if trace {
            draw("Start\n".into(), &grid)?;
        }
        let mut arrangement = Arrangement::unchanged();
        for (step, code) in (1..).zip(codes) {
            let (operation, name) = OPERATIONS[code as usize - 1];
            arrangement.push(operation);
            if trace && fastio::is_tracing() {
                draw(
                    format!("Step {}: operation {}, {}\n", step, code, name),
                    &arrangement.apply(&grid),
                )?;
            }
        }
        output.lines(arrangement.apply(&grid).rows())
    });
}

fn read_side(input: &mut Reader, what: &str, max: usize) -> Result<usize> {
    match input.int(what, 2..=max)? {
        side if side % 2 == 0 => Ok(side),
        _ => Err(input.expected(format!("{} to be even", what))),
    }
}

fn help() -> String {
    format!(
        "Applies R operations to a grid with even sides.

Input:   N M R, then N rows of M values, then R operations:
         1 flip upside down              2 flip left to right
         3 turn clockwise                4 turn counter-clockwise
         5 move the quadrants clockwise  6 move them counter-clockwise
Output:  the final grid
Limits:  {} cells, {} operations, signed 32-bit values
Flags:   --trace  draw the grid after each operation, on standard error
Example: 2 2 1  gives  3 1
         1 2           4 2
         3 4
         3",
        MAX_CELLS, MAX_OPERATIONS
    )
}
