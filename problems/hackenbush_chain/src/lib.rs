//! # Blue-Red stalks
//!
//! Left cuts blue edges and Right cuts red ones. The edges above a cut fall, and a player who cannot
//! cut loses. Every stalk is worth a number, which says how many spare moves it gives to Left.
//!
//! From the ground up, each edge counts 1 until the colour first changes. From there on, each edge
//! counts half as much as the edge below it. Blue edges are added and red ones are subtracted:
//!
//! ```text
//! B   B   R     B     R
//! 1 + 1 - 1/2 + 1/4 - 1/8 = 13/8
//! ```
//!
//! The weights halve because a value is the simplest number between what the two players can
//! leave. In `BR`, Left can leave 0 and Right can leave 1, so `BR` is 1/2. The binary
//! `surreal_number` finds such values: it turns `{0|1}` into 1/2. See [`surreal`].
//!
//! The values of several stalks add up. Left wins if the sum is above 0, and Right wins if it is
//! below 0. If it is 0, the second player wins.
//!
//! ## The textbook solution
//!
//! [`examples/hackenbush_chain_textbook.rs`](../examples/hackenbush_chain_textbook.rs) is the whole
//! program, on std alone. Run it with `cargo run --example hackenbush_chain_textbook`, or paste it at a
//! judge.
//!
//! ## What our code does differently
//!
//! A stalk of a million edges needs a million binary places, which no machine number has. So
//! [`Stalks`], in `crates/hackenbush/src/theorems/stalks.rs`, keeps the fraction as a list of bits.
//! It also remembers each player's best cut. That is their highest edge in the stalk with the
//! largest denominator, since that edge has the least weight.
//!
//! Time `O(edges)`, plus `O(edges log^2 edges)` to print the fraction in decimal.

pub mod fair;
pub mod limits;
pub mod surreal;
mod trace;

pub use trace::Trace;

use hackenbush::{Dyadic, Player, Stalks};

/// The most edges in all stalks together.
pub const MAX_EDGES: usize = 10_000_000;

/// Stalks side by side, standing or with every edge laid on the ground.
pub struct Position {
    standing: Option<Stalks>,
    count: usize,
    /// Blue edges less red ones.
    lead: i64,
    first_edges: [Option<(usize, usize)>; 2],
}

impl Position {
    /// No stalks yet. If `flat`, a cut takes nothing else with it.
    pub fn new(flat: bool) -> Position {
        Position { standing: (!flat).then(Stalks::new), count: 0, lead: 0, first_edges: [None; 2] }
    }

    /// Adds a stalk, given as the owner of each edge from the ground up.
    pub fn push(&mut self, edges: &[Player]) {
        match &mut self.standing {
            Some(stalks) => stalks.push(edges),
            None => self.lay_flat(edges),
        }
        self.count += 1;
    }

    fn lay_flat(&mut self, edges: &[Player]) {
        for (height, &owner) in edges.iter().enumerate() {
            self.lead += if owner == Player::Left { 1 } else { -1 };
            self.first_edges[owner as usize].get_or_insert((self.count, height));
        }
    }

    /// The exact value.
    pub fn value(&self) -> Dyadic {
        self.standing.as_ref().map_or(Dyadic::from(self.lead), |stalks| stalks.value().clone())
    }

    /// A stalk and an edge of it, both counted from 0, with which `player` wins moving first.
    pub fn winning_cut(&self, player: Player) -> Option<(usize, usize)> {
        let leads = if player == Player::Left { self.lead > 0 } else { self.lead < 0 };
        match &self.standing {
            Some(stalks) => stalks.winning_cut(player),
            None => self.first_edges[player as usize].filter(|_| leads),
        }
    }
}
