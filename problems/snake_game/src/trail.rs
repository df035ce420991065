//! A snake whose tail never moves, on a board too large to store.
//!
//! The body is a list of straight legs. Seen along the heading, every leg and the board itself is a
//! box, so the first fatal cell ahead is a minimum over boxes. Time `O(turns^2)`.

use crate::Turn;
use grid::Direction;

/// The farthest that the board may reach, and the longest leg.
pub const MAX_DISTANCE: i64 = 1_000_000_000_000;
/// The most turns.
pub const MAX_TURNS: usize = 20_000;

/// A row and a column, from the middle of the board.
type Cell = (i64, i64);

/// The second in which the snake dies. It starts in the middle of a board that extends `reach`
/// cells each way, facing right, and each leg is a number of seconds and then a turn.
pub fn time_of_death(reach: i64, legs: &[(i64, Turn)]) -> i64 {
    let (mut head, mut heading, mut seconds) = ((0, 0), Direction::Right, 0);
    let mut body = Vec::new();
    for &(length, turn) in legs {
        let fatal = steps_to_death(reach, &body, head, heading);
        if fatal <= length {
            return seconds + fatal;
        }
        let (down, right) = heading.offset();
        let end = (head.0 + down as i64 * length, head.1 + right as i64 * length);
        body.push((head, end));
        head = end;
        heading = turn.apply(heading);
        seconds += length;
    }
    seconds + steps_to_death(reach, &body, head, heading)
}

fn steps_to_death(reach: i64, body: &[(Cell, Cell)], head: Cell, heading: Direction) -> i64 {
    let (down, right) = heading.offset();
    let (down, right) = (down as i64, right as i64);
    let ahead = |cell: Cell| (cell.0 - head.0) * down + (cell.1 - head.1) * right;
    let aside = |cell: Cell| (cell.0 - head.0) * right - (cell.1 - head.1) * down;
    let wall = ahead((0, 0)) + reach + 1;
    body.iter()
        .filter(|&&(a, b)| aside(a).signum() * aside(b).signum() <= 0)
        .map(|&(a, b)| ahead(a).min(ahead(b)))
        .filter(|&steps| steps > 0)
        .fold(wall, i64::min)
}
