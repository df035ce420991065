//! Rolls a die over the board.
//!
//! - AC dice_roll: with no mistake.
//! - WA dice_roll swapped_start: reads the column before the row.
//! - WA dice_roll compass_order: numbers the commands round the compass.
//! - WA dice_roll clears_the_face: clears a face that was copied.
//! - WA dice_roll keeps_the_cell: leaves the number in a cell that gave it.
//! - WA dice_roll prints_skipped: prints a line for a skipped command.

use grid::{Die, Direction, Grid, Point};
use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let (rows, columns, row, column, count): (usize, usize, usize, usize, usize) =
            input.read()?;
        let (mut board, mut die) = (Grid::<u8>::read(input, rows, columns)?, Die::default());
        let mut at =
            if makes("swapped_start") { Point::new(column, row) } else { Point::new(row, column) };
        for command in input.vec::<usize>(count)? {
            let way = Direction::CLOCKWISE
                [if makes("compass_order") { command % 4 } else { [1, 3, 0, 2][command - 1] }];
            let next = board.step(at, way);
            if let Some(next) = next {
                at = next;
                die.roll(way);
                (board[at], die.bottom) = match board[at] {
                    0 => (die.bottom, if makes("clears_the_face") { 0 } else { die.bottom }),
                    number => (if makes("keeps_the_cell") { number } else { 0 }, number),
                };
            }
            output.lines((next.is_some() || makes("prints_skipped")).then_some(die.top))?;
        }
        Ok(())
    });
}
