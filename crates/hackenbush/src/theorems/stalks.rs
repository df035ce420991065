//! Blue-Red stalks side by side.

use crate::values::dyadic::Playable;
use crate::{Dyadic, Player};

/// A sum of Blue-Red stalks, in time linear in their edges.
///
/// ```
/// use hackenbush::Player::{Left, Right};
///
/// let mut stalks = hackenbush::Stalks::new();
/// stalks.push(&[Left, Left, Right]);
/// assert_eq!(stalks.value().to_fraction(), "3/2");
/// assert_eq!(stalks.winning_cut(Left), Some((0, 1)));
/// assert_eq!(stalks.winning_cut(Right), None);
/// ```
#[derive(Clone)]
pub struct Stalks {
    sum: Playable<(usize, usize)>,
    count: usize,
}

impl Stalks {
    /// No stalks, which is worth 0.
    pub fn new() -> Stalks {
        Stalks { sum: Playable::zero(), count: 0 }
    }

    /// Adds a stalk, given as the owner of each edge from the ground up.
    pub fn push(&mut self, edges: &[Player]) {
        let index = self.count;
        let named = edges.iter().enumerate().map(|(height, &owner)| (owner, (index, height)));
        self.sum.add(Playable::stalk(named));
        self.count += 1;
    }

    /// The sum of their values.
    pub fn value(&self) -> &Dyadic {
        &self.sum.value
    }

    /// A stalk and an edge of it, both counted from 0, with which `player` wins moving first.
    pub fn winning_cut(&self, player: Player) -> Option<(usize, usize)> {
        if !self.sum.value.favours(player) {
            return None;
        }
        self.sum.cuts[player as usize]
    }
}

impl Default for Stalks {
    fn default() -> Stalks {
        Stalks::new()
    }
}
