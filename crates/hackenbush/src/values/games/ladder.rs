//! The options that a large nimber brings to a sum.
//!
//! `G + *n` has the options `G + *0` to `G + *(n-1)`, for both players. They are those of the sum
//! before it and one more, so a look through them goes on from where the last one stopped. That
//! makes the sums up to `G + *n` take time `n^2`, not `n^3`.

use super::{Game, Games, Simple};
use crate::values::budget::Limited;
use crate::Player;

/// A nimber with no more options has them listed.
const FEW_OPTIONS: u64 = 4;

/// The games `base + *rung`, for every rung below `height`.
#[derive(Clone, Copy)]
pub(super) struct Ladder {
    pub(super) base: Game,
    pub(super) height: u64,
}

impl Games {
    /// The options of `game`, if it is a number plus a large nimber.
    pub(super) fn as_ladder(&mut self, game: Game) -> Limited<Option<Ladder>> {
        match self.as_simple(game).filter(|simple| simple.ups == 0 && simple.star > FEW_OPTIONS) {
            None => Ok(None),
            Some(simple) => {
                self.check_nimber(simple.star)?;
                let base = self.simple_game(Simple { star: 0, ..simple });
                Ok(Some(Ladder { base, height: simple.star }))
            }
        }
    }

    pub(super) fn rung(&mut self, ladder: Ladder, rung: u64) -> Limited<Game> {
        let star = self.nimber(rung);
        self.add(ladder.base, star)
    }

    /// Whether some rung is at least as good for `player` as `other`.
    pub(super) fn has_rung(
        &mut self,
        player: Player,
        ladder: Ladder,
        other: Game,
    ) -> Limited<bool> {
        let key = (player, ladder.base, other);
        let (mut misses, mut is_found) = self.climbs.get(&key).copied().unwrap_or_default();
        while !is_found && misses < ladder.height {
            let rung = self.rung(ladder, misses)?;
            is_found = self.as_good(player, rung, other)?;
            if !is_found {
                misses += 1;
            }
            self.climbs.insert(key, (misses, is_found));
            self.spend(1)?;
        }
        Ok(misses < ladder.height)
    }
}
