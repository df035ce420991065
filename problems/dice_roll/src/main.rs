//! BOJ 14499: the top face of a die after each roll.

use dice_roll::{Game, COMMANDS, MAX_COMMANDS, MAX_SIDE};
use grid::{Grid, Point};

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let rows = input.int("the number of rows", 1..=MAX_SIDE)?;
        let columns = input.int("the number of columns", 1..=MAX_SIDE)?;
        let row = input.int("the die's row", 0..=rows - 1)?;
        let start = Point::new(row, input.int("the die's column", 0..=columns - 1)?);
        let count = input.int("the number of commands", 0..=MAX_COMMANDS)?;
        input.expect_rows(rows, columns);
        let board = Grid::from_cells(columns, input.ints_in("a cell", rows * columns, 0..=9)?);
        let commands: Vec<u8> = input.ints_in("a command", count, 1..=4)?;

        let mut game = Game::new(board, start);
        for (step, command) in (1..).zip(commands) {
            let towards = COMMANDS[command as usize - 1];
            let top = game.roll(towards);
            output.lines(top)?;
            if trace && fastio::is_tracing() {
                let skipped = if top.is_none() { ", skipped" } else { "" };
                fastio::trace(format!(
                    "Command {}, {}{}: {}",
                    step,
                    towards.name(),
                    skipped,
                    game.picture()
                ))?;
            }
        }
        Ok(())
    });
}

fn help() -> String {
    format!(
        "Rolls a blank die over a board, with which its bottom face trades numbers.

Input:   N M, the die's row and column counted from 0, K; then N rows of M digits;
         then K commands: 1 east, 2 west, 3 north, 4 south
Output:  the top face after each roll; a command that would leave the board gives no line
Limits:  N and M up to {}, K up to {}
Flags:   --trace  draw the die and the board after each command, on standard error
Example: 1 4 0 0 3  0 7 0 0  1 1 1  gives  0
                                           0
                                           7",
        MAX_SIDE, MAX_COMMANDS
    )
}
