//! # Blue-Red stalks
//!
//! A stalk is a number: each edge of its first run of one colour counts 1, and the later ones 1/2,
//! 1/4 and so on, added for blue and taken away for red. Stalks side by side add, Left wins above
//! zero and Right below. A player's best cut is their highest edge in the stalk with the finest
//! fraction, since that costs them least.
//!
//! Time `O(edges)`, plus `O(edges log^2 edges)` to print the fraction in decimal.

pub mod fair;
pub mod limits;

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
