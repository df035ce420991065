//! BOJ 13409, Black and White Boxes: the most boxes in a fair set of piles.

use fastio::{Reader, Result};
use hackenbush::Player;
use hackenbush_chain::fair::{most_fair_edges, MAX_HEIGHT, MAX_STALKS};

fn main() {
    fastio::strict::run(help(), |input, output| {
        let count = input.int("the number of piles", 1..=MAX_STALKS)?;
        let piles: Vec<_> = (0..count).map(|_| read_pile(input)).collect::<Result<_>>()?;
        output.line(most_fair_edges(&piles))
    });
}

fn read_pile(input: &mut Reader) -> Result<Vec<Player>> {
    let owner = |letter: &u8| match letter.to_ascii_uppercase() {
        b'B' => Some(Player::Left),
        b'W' => Some(Player::Right),
        _ => None,
    };
    let pile: Option<_> = input.word("a pile", MAX_HEIGHT)?.iter().map(owner).collect();
    pile.ok_or_else(|| input.expected("a pile of B and W"))
}

fn help() -> String {
    format!(
        "Picks the piles with the most boxes among which neither player has the advantage.

Input:   n, then n piles, each a word of B and W from the bottom up
Output:  the number of boxes
Limits:  {} piles of up to {} boxes; every two more piles double the time
Example: 4  B  WB  WB  BBB  gives  5",
        MAX_STALKS, MAX_HEIGHT
    )
}
