//! Plays the rules a step at a time.
//!
//! - AC robot_vacuum: with no mistake.
//! - WA robot_vacuum flood_fill: cleans all that it could reach.
//! - WA robot_vacuum looks_first: goes straight on where it can.
//! - WA robot_vacuum turns_right: turns clockwise.
//! - WA robot_vacuum clean_blocks: will not back over clean floor.
//! - WA robot_vacuum narrow: counts in 8 bits.

use grid::{Direction, Grid, Point, Touching};
use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let (rows, columns, row, column, code): (usize, usize, usize, usize, usize) =
            input.read()?;
        let mut room: Grid<u8> = Grid::read(input, rows, columns)?;
        let (mut at, mut heading) = (Point::new(row, column), Direction::CLOCKWISE[code]);
        if makes("flood_fill") {
            return output.line(
                room.distances([at], Touching::Sides, |_, to| room[to] == 0)
                    .find_all(Option::is_some)
                    .len(),
            );
        }
        loop {
            room[at] = 2;
            let next = |heading| room.step(at, heading).unwrap_or(at);
            if room.neighbors(at).any(|next| room[next] == 0) {
                if !(makes("looks_first") && room[next(heading)] == 0) {
                    heading = if makes("turns_right") {
                        heading.turn_right()
                    } else {
                        heading.turn_left()
                    };
                }
                at = if room[next(heading)] == 0 { next(heading) } else { at };
            } else if room[next(heading.turn_back())] == 2 && !makes("clean_blocks") {
                at = next(heading.turn_back());
            } else {
                let cleaned = room.find_all(|&cell| cell == 2).len();
                return output.line(if makes("narrow") { cleaned % 256 } else { cleaned });
            }
        }
    });
}
