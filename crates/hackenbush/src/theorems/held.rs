//! Blue-Red blocks in which neither player can bring down anything of the other's.
//!
//! If blue edges alone hold up every blue edge and every positive number, and red ones likewise,
//! each player has exactly their own edges to spend. A block of one colour is the plainest case.

use crate::pictures::blocks::{Blocks, Link};
use crate::values::dyadic::Playable;
use crate::{Dyadic, Edge, Player};

/// The value of such a block, and `None` for any other. `edges` are those of `block`, with its root
/// as vertex 0 and `above[i]` on vertex `i + 1`. Linear time.
pub(crate) fn value(
    block: &[Link],
    edges: &[Edge],
    above: &[Playable<u32>],
) -> Option<Playable<u32>> {
    let mut held = Blocks::default();
    let mut lead = 0;
    let mut spare_cuts = [None; 2];
    for &player in &Player::BOTH {
        let own = edges
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, edge)| edge.color.owner() == Some(player));
        let favours = |number: &Playable<u32>| number.value.favours(player);
        held.split(above.len() + 1, own.clone());
        let held_above = || held.originals[1..].iter().map(|&vertex| &above[vertex as usize - 1]);
        if held.edge_count() < own.count()
            || held_above().filter(|n| favours(n)).count()
                < above.iter().filter(|n| favours(n)).count()
        {
            return None;
        }
        lead += held.edge_count() as i64 * player.favours() as i64;
        spare_cuts[player as usize] = match held_above().next_back() {
            Some(number) if favours(number) => number.cuts[player as usize],
            _ => held.spare_edge().map(|edge| block[edge as usize].edge),
        };
    }
    let mut sum = Playable::zero();
    above.iter().cloned().for_each(|number| sum.add(number));
    let cuts = if sum.value.places() == 0 { spare_cuts } else { sum.cuts };
    Some(Playable { value: sum.value + Dyadic::from(lead), cuts })
}

/// A winning cut for `player` in a whole Blue-Red picture, where that is plain: they own every foot,
/// or their colour alone holds up more edges than the opponent has. Linear time.
pub(crate) fn plain_win(picture: &Blocks, player: Player) -> Option<u32> {
    let is_own = |link: &&Link| link.color.owner() == Some(player);
    if picture.feet().all(|link| is_own(&link)) {
        return picture.feet().next().map(|link| link.edge);
    }
    let own = picture.links().iter().filter(is_own);
    let edge =
        |link: &Link| (link.edge as usize, Edge { ends: [link.from, link.to], color: link.color });
    let held = Blocks::of(picture.originals.len(), own.clone().map(edge));
    let opposing = picture.edge_count() - own.count();
    if held.edge_count() <= opposing {
        return None;
    }
    held.spare_edge()
}
