//! CodeChef GERALD08, Chef and Tree Game: Blue-Red Hackenbush on a tree.
//!
//! The value is a fraction with up to N binary places, and its last place can decide. It is kept as
//! a stack of bits, and a sum costs only the shorter of its two fractions. Time `O(N log N)`.

use hackenbush::{Outcome, Player, Tree};
use hackenbush_graph::MAX_EDGES;

const MAX_CASES: usize = 1_000_000;

fn main() {
    fastio::strict::run(help(), |input, output| {
        let mut answers = Vec::new();
        for _ in 0..input.int("the number of cases", 1..=MAX_CASES)? {
            let vertices = input.int("the number of vertices", 1..=MAX_EDGES as u32)?;
            let mut tree = Tree::new(vertices);
            for _ in 1..vertices {
                let u = input.int("a vertex", 1..=vertices)?;
                let v = input.int("a vertex", 1..=vertices)?;
                tree.add_edge(u, v, Player::BOTH[input.int("a colour", 0..=1)?]);
            }
            let no_tree = || input.error("the edges up to here do not form a tree");
            answers.push(match tree.blue_red_value(1).ok_or_else(no_tree)?.outcome() {
                Outcome::Left => "Chef Chef",
                Outcome::Right => "Ksen Ksen",
                _ => "Ksen Chef",
            });
        }
        answers.into_iter().try_for_each(|winners| output.line(winners))
    });
}

fn help() -> String {
    format!(
        "Finds the winners when Chef cuts black edges and Ksen white ones off a tree rooted at 1.

Input:   T, then T cases: N, then N - 1 edges \"U V C\", where C is 0 for black and 1 for white
Output:  for each case, the winner if Chef starts and the winner if Ksen starts
Limits:  {} cases, N from 1 to {}
Example: 1  3  1 2 1  2 3 0  gives  Ksen Ksen",
        MAX_CASES, MAX_EDGES
    )
}
