//! Blue-Red stalks side by side.

use crate::dyadic::Playable;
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
        let from_the_top = edges.iter().enumerate().rev();
        let stalk = from_the_top.fold(Playable::zero(), |above, (height, &owner)| {
            above.on_edge(owner, (self.count, height))
        });
        self.sum.add(stalk);
        self.count += 1;
    }

    /// The sum of their values.
    pub fn value(&self) -> &Dyadic {
        &self.sum.value
    }

    /// A stalk and an edge of it, both counted from 0, with which `player` wins moving first.
    pub fn winning_cut(&self, player: Player) -> Option<(usize, usize)> {
        let wins = self.sum.value.cmp(&Dyadic::default()) == player.favours();
        self.sum.cuts[player as usize].filter(|_| wins)
    }
}

impl Default for Stalks {
    fn default() -> Stalks {
        Stalks::new()
    }
}
