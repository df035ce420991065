//! BOJ 20058: the ice that some storms leave.

use grid::Grid;
use ice_storm::{Sheet, MAX_ICE, MAX_LEVEL, MAX_STORMS};

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let order = input.int("N", 0..=MAX_LEVEL)?;
        let (side, count) = (1 << order, input.int("the number of storms", 0..=MAX_STORMS)?);
        input.expect_rows(side, side);
        let amounts = input.ints_in("an amount of ice", side * side, 0..=MAX_ICE)?;
        let levels = input.ints_in("a level", count, 0..=order)?;

        let mut sheet = Sheet::new(Grid::from_cells(side, amounts));
        if trace {
            fastio::trace(format!("Start: {}", sheet.picture()))?;
        }
        for (step, level) in (1..).zip(levels) {
            sheet.storm(level);
            if trace && fastio::is_tracing() {
                fastio::trace(format!("Storm {}, level {}: {}", step, level, sheet.picture()))?;
            }
        }
        output.line(sheet.total())?;
        output.line(sheet.largest_group())
    });
}

fn help() -> String {
    format!(
        "Turns the squares of a sheet of ice, and melts what has fewer than three icy neighbours.

Input:   N Q, then 2^N rows of 2^N amounts, then Q levels L, each for squares of side 2^L
Output:  the total ice left, then the cells of its largest connected group
Limits:  N up to {}, Q up to {}, amounts up to {}
Flags:   --trace  draw the sheet after each storm, on standard error
Example: 1 1  1 2  3 4  1  gives  6
                                  3",
        MAX_LEVEL, MAX_STORMS, MAX_ICE
    )
}
