//! Sums, negatives, and games standing on an edge.

use super::ladder::Ladder;
use super::{Game, Games, Simple, ZERO};
use crate::values::budget::{Budget, Limit, Limited};
use crate::{Color, Player};

impl Games {
    pub(crate) fn add(&mut self, a: Game, b: Game) -> Limited<Game> {
        self.add_within(a, b, 2 * Budget::MAX_DEPTH)
    }

    fn add_within(&mut self, a: Game, b: Game, depth: u32) -> Limited<Game> {
        let (a, b) = (a.min(b), a.max(b));
        if a == Game::ZERO {
            return Ok(b);
        } else if let Some(&sum) = self.sums.get(&(a, b)) {
            return Ok(sum);
        }
        self.spend(8)?;
        let sum = match (self.as_simple(a), self.as_simple(b)) {
            (Some(x), Some(y)) => {
                let number = self.dyadic(x.number).clone() + self.dyadic(y.number).clone();
                let number = self.intern_number(number);
                self.simple_game(Simple { number, ups: x.ups + y.ups, star: x.star ^ y.star })
            }
            _ => self.add_options(a, b, depth.checked_sub(1).ok_or(Limit::Depth)?)?,
        };
        self.sums.insert((a, b), sum);
        Ok(sum)
    }

    /// A number is never moved in, and only shifts the other game, which stays canonical.
    fn add_options(&mut self, a: Game, b: Game, depth: u32) -> Limited<Game> {
        let mut options = [Vec::new(), Vec::new()];
        let mut is_shift = false;
        let mut ladder = None;
        for &(moved, fixed) in &[(a, b), (b, a)] {
            if self.as_number(moved).is_some() {
                is_shift = true;
                continue;
            } else if let Some(own) = self.as_ladder(moved)? {
                let rungs = Ladder { base: self.add_within(own.base, fixed, depth)?, ..own };
                // From the lowest up, so that no sum has to wait for a long chain of others.
                (0..rungs.height).try_for_each(|rung| self.rung(rungs, rung).map(drop))?;
                ladder = Some(rungs);
                continue;
            }
            for &player in &Player::BOTH {
                for &option in self.options(moved, player)?.iter() {
                    options[player as usize].push(self.add_within(option, fixed, depth)?);
                }
            }
        }
        if is_shift {
            self.braces(options)
        } else {
            self.canonical_with(options, ladder)
        }
    }

    pub(crate) fn negate(&mut self, game: Game) -> Limited<Game> {
        if let Some(simple) = self.as_simple(game) {
            let number = self.intern_number(-self.dyadic(simple.number).clone());
            return Ok(self.simple_game(Simple { number, ups: -simple.ups, ..simple }));
        } else if let Some(&negative) = self.negatives.get(&game) {
            return Ok(negative);
        }
        self.spend(8)?;
        let mut options = [Vec::new(), Vec::new()];
        for &player in &Player::BOTH {
            for &option in self.options(game, player.opponent())?.iter() {
                options[player as usize].push(self.negate(option)?);
            }
        }
        let negative = self.braces(options)?;
        self.negatives.insert(game, negative);
        Ok(negative)
    }

    /// The value of `above` standing on one edge of `color`.
    pub(crate) fn on_edge(&mut self, color: Color, above: Game) -> Limited<Game> {
        self.on_edge_within(color, above, 2 * Budget::MAX_DEPTH)
    }

    fn on_edge_within(&mut self, color: Color, above: Game, depth: u32) -> Limited<Game> {
        if let Some(&game) = self.stems.get(&(color, above)) {
            return Ok(game);
        }
        self.spend(8)?;
        let game = match (self.as_simple(above).filter(|simple| simple.ups == 0), color.owner()) {
            // Cutting the edge is then worse than any other move, so a nimber passes through.
            (Some(simple), Some(owner)) => {
                let number = self.intern_number(self.dyadic(simple.number).clone().on_edge(owner));
                self.simple_game(Simple { number, ..simple })
            }
            (Some(simple), None) if simple.number == ZERO => self.nimber(simple.star + 1),
            _ => {
                let depth = depth.checked_sub(1).ok_or(Limit::Depth)?;
                let mut options = [Vec::new(), Vec::new()];
                for &player in &Player::BOTH {
                    let side = &mut options[player as usize];
                    if color.is_cut_by(player) {
                        side.push(Game::ZERO);
                    }
                    for &option in self.options(above, player)?.iter() {
                        side.push(self.on_edge_within(color, option, depth)?);
                    }
                }
                self.canonical(options)?
            }
        };
        self.stems.insert((color, above), game);
        Ok(game)
    }
}
