//! BOJ 10875: the second in which an ever-growing snake dies.

use snake_game::trail::{time_of_death, MAX_DISTANCE, MAX_TURNS};
use snake_game::Turn;

fn main() {
    fastio::strict::run(help(), |input, output| {
        let reach = input.int("the reach of the board", 0..=MAX_DISTANCE)?;
        let mut legs = Vec::new();
        for _ in 0..input.int("the number of turns", 0..=MAX_TURNS)? {
            let length = input.int("the time before a turn", 1..=MAX_DISTANCE)?;
            legs.push((length, [Turn::Left, Turn::Right][input.letter("L or R", "LR")?]));
        }
        output.line(time_of_death(reach, &legs))
    });
}

fn help() -> String {
    format!(
        "Plays a snake that grows every second, from the middle of the board, facing right.

Input:   L (the board spans -L to L), N, then N turns \"t L\" or \"t R\", each t seconds after the last
Output:  the second in which the snake leaves the board or hits itself
Limits:  L and t up to {}, N up to {}
Example: 3  1  2 L  gives  6",
        MAX_DISTANCE, MAX_TURNS
    )
}
