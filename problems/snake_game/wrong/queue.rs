//! Keeps the snake as a queue of cells.
//!
//! - AC snake_game: with no mistake.
//! - WA snake_game swapped_apple: swaps an apple's row and column.
//! - WA snake_game tail_first: moves the tail before the head can hit it.
//! - WA snake_game apple_stays: eats one apple twice.
//! - WA snake_game relative_times: counts each turn from the one before.
//! - WA snake_game early_turn: turns before that second's move.
//! - RE snake_game short_times: has room for the seconds up to 1,000 only.
//! - RE snake_game short_board: has 100 rows for rows that count from 1.

use std::collections::VecDeque;
use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let (side, count): (usize, usize) = input.read()?;
        let mut apples = vec![[false; 101]; 101 - makes("short_board") as usize];
        for (row, column) in input.vec::<(usize, usize)>(count)? {
            if makes("swapped_apple") {
                apples[column][row] = true
            } else {
                apples[row][column] = true
            }
        }
        let (mut turns, mut last) =
            (vec![' '; if makes("short_times") { 1001 } else { 2_000_000 }], 0);
        for _ in 0..input.read::<usize>()? {
            let (second, way): (usize, char) = input.read()?;
            last = second + if makes("relative_times") { last } else { 0 };
            turns[last - makes("early_turn") as usize] = way;
        }
        let (mut body, mut down, mut right) = (VecDeque::from([(1, 1)]), 0, 1);
        for second in 1.. {
            (down, right) = match turns[second - 1] {
                'L' => (-right, down),
                'D' => (right, -down),
                _ => (down, right),
            };
            let (row, column) = (body[0].0 + down, body[0].1 + right);
            let is_solid = |at: usize| {
                body[at] == (row, column) && !(makes("tail_first") && at + 1 == body.len())
            };
            if row.min(column) < 1 || row.max(column) > side as i32 || (0..body.len()).any(is_solid)
            {
                return output.line(second);
            }
            body.push_front((row, column));
            let apple = &mut apples[row as usize][column as usize];
            if !*apple {
                body.pop_back();
            }
            *apple &= makes("apple_stays");
        }
        Ok(())
    });
}
