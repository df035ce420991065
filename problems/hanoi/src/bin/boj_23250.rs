//! BOJ 23250: the K-th move of the Tower of Hanoi.

use hanoi::{move_count, nth_move, MAX_DISCS};

fn main() {
    fastio::strict::run(help(), |input, output| {
        let discs = input.int("the number of discs", 1..=MAX_DISCS)?;
        let k = input.int("the number of the move", 1..=move_count(discs))?;
        let (from, to) = nth_move(discs, k);
        output.line([from.number(), to.number()])
    });
}

fn help() -> String {
    format!(
        "Finds the K-th move that takes N discs from peg 1 to peg 3.

Input:   N K
Output:  from to
Limits:  N from 1 to {}, K from 1 to 2^N - 1
Example: 3 2  gives  1 2",
        MAX_DISCS
    )
}
