//! BOJ 7576: the days until all tomatoes are ripe.

use grid::Grid;
use virus_lab::{days_to_ripen, picture, Cell, MAX_BOX_CELLS};

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let columns = input.int("the number of columns", 1..=MAX_BOX_CELLS)?;
        let rows = input.int("the number of rows", 1..=MAX_BOX_CELLS / columns)?;
        input.expect_rows(rows, columns);
        let codes: Vec<i8> = input.ints_in("a cell", rows * columns, -1..=1)?;
        let cell = |code: i8| [Cell::Blocked, Cell::Open, Cell::Source][(code + 1) as usize];
        let tomatoes = Grid::from_cells(columns, codes.into_iter().map(cell).collect());

        if trace {
            fastio::trace(format!("The day on which each ripens\n{}", picture(&tomatoes, &[])))?;
        }
        output.line(days_to_ripen(&tomatoes).map_or(-1, i64::from))
    });
}

fn help() -> String {
    format!(
        "Ripens each tomato a day after one that shares a side with it.

Input:   M N, the width first; then N rows of M cells: 1 ripe, 0 unripe, -1 no tomato
Output:  the days until all are ripe, or -1 if one never is
Limits:  {} cells
Flags:   --trace  draw the day on which each ripens, on standard error
Example: 3 2  1 0 0  0 -1 0  gives  3",
        MAX_BOX_CELLS
    )
}
