//! BOJ 3190: the second in which the snake dies.

use fastio::{Reader, Result};
use grid::Point;
use snake_game::{Game, Turn, MAX_ITEMS, MAX_SIDE, MAX_TURN_TIME};

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let side = input.int("the side of the board", 1..=MAX_SIDE)?;
        let mut game = Game::new(side, &read_apples(input, side)?, read_turns(input)?);
        loop {
            if trace && fastio::is_tracing() {
                fastio::trace(game.picture())?;
            }
            if !game.step() {
                return output.line(game.second());
            }
        }
    });
}

fn read_apples(input: &mut Reader, side: usize) -> Result<Vec<Point>> {
    let mut apples = Vec::new();
    for _ in 0..input.int("the number of apples", 0..=MAX_ITEMS)? {
        let row = input.int("an apple's row", 1..=side)?;
        let column = input.int("an apple's column", 1..=side)?;
        if (row, column) == (1, 1) {
            return Err(input.error("an apple cannot be at 1 1, where the snake starts"));
        }
        apples.push(Point::from_one_based(row, column));
    }
    Ok(apples)
}

fn read_turns(input: &mut Reader) -> Result<Vec<(u64, Turn)>> {
    let (mut turns, mut second) = (Vec::new(), 0);
    for later in (0..input.int("the number of turns", 0..=MAX_ITEMS as u64)?).rev() {
        second = input.int("the next turn's second", second + 1..=MAX_TURN_TIME - later)?;
        let side = input.letter("L (left) or D (right)", "LD")?;
        turns.push((second, [Turn::Left, Turn::Right][side]));
    }
    Ok(turns)
}

fn help() -> String {
    format!(
        "Plays the snake game from the top left corner, facing right.

Input:   the side N; K, then K apples \"row column\", counted from 1;
         L, then L turns \"second L\" (left) or \"second D\" (right), in order of time
Output:  the second in which the snake hits a wall or itself
Limits:  N from 1 to {0}, {1} apples, {1} turns, seconds up to {2}
Flags:   --trace  draw the board after each second, on standard error
Example: 3  0  1  1 D  gives  4",
        MAX_SIDE, MAX_ITEMS, MAX_TURN_TIME
    )
}
