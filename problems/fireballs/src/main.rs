//! BOJ 20056: the mass of the fireballs after K moves.

use fastio::{Reader, Result};
use fireballs::{Ball, Sky, MAX_AMOUNT, MAX_MOVES, MAX_SIDE};
use grid::{Compass, Point};

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let side = input.int("the side of the board", 1..=MAX_SIDE)?;
        let count = input.int("the number of balls", 0..=side * side)?;
        let moves = input.int("the number of moves", 0..=MAX_MOVES)?;
        let balls = (0..count).map(|_| read_ball(input, side)).collect::<Result<_>>()?;

        let mut sky = Sky::new(side, balls);
        for done in 0..=moves {
            if done > 0 {
                sky.step();
            }
            if trace && fastio::is_tracing() {
                fastio::trace(format!("Move {}: {}", done, sky.picture()))?;
            }
        }
        output.line(sky.mass())
    });
}

fn read_ball(input: &mut Reader, side: usize) -> Result<Ball> {
    let row = input.int("a ball's row", 1..=side)?;
    Ok(Ball {
        place: Point::from_one_based(row, input.int("a ball's column", 1..=side)?),
        mass: input.int("a mass", 1..=MAX_AMOUNT as u64)?,
        speed: input.int("a speed", 0..=MAX_AMOUNT)?,
        heading: Compass::North.turn(input.int("a heading", 0..=7)?),
    })
}

fn help() -> String {
    format!(
        "Moves fireballs on a board that wraps. Those that meet merge, and split into four.

Input:   N M K, then M balls \"row column mass speed heading\", with places counted from 1
         and headings from 0 (up) to 7, clockwise
Output:  the total mass after K moves
Limits:  N up to {}, M up to N^2, K up to {}, masses and speeds up to {}
Flags:   --trace  draw the mass in each cell after each move, on standard error
Example: 4 2 1  1 1 9 1 2  1 3 7 1 6  gives  12",
        MAX_SIDE, MAX_MOVES, MAX_AMOUNT
    )
}
