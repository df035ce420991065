//! BOJ 14502: the most cells that three new walls can keep from a virus.

use grid::Grid;
use virus_lab::{best_walls, picture, Cell, MAX_LAB_CELLS};

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let rows = input.int("the number of rows", 1..=MAX_LAB_CELLS)?;
        let columns = input.int("the number of columns", 1..=MAX_LAB_CELLS / rows)?;
        input.expect_rows(rows, columns);
        let codes: Vec<usize> = input.ints_in("a cell", rows * columns, 0..=2)?;
        let cells = codes.into_iter().map(|code| [Cell::Open, Cell::Blocked, Cell::Source][code]);
        let lab = Grid::from_cells(columns, cells.collect());

        let (walls, safe) =
            best_walls(&lab).ok_or_else(|| input.error("three walls need three empty cells"))?;
        if trace {
            fastio::trace(format!("With no new walls\n{}", picture(&lab, &[])))?;
            fastio::trace(format!(
                "With the best three, {} safe\n{}",
                safe,
                picture(&lab, &walls)
            ))?;
        }
        output.line(safe)
    });
}

fn help() -> String {
    format!(
        "Builds exactly three walls so that a virus reaches the fewest empty cells.

Input:   N M, then N rows of M cells: 0 empty, 1 wall, 2 virus
Output:  the most empty cells that stay free of it
Limits:  {} cells, because every choice of three walls is tried
Flags:   --trace  draw the step at which it reaches each cell, on standard error
Example: 2 3  2 0 0  0 0 0  gives  2",
        MAX_LAB_CELLS
    )
}
