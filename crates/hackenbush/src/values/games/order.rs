//! The partial order of games.

use super::{Game, Games, Number};
use crate::values::budget::Limited;
use crate::Player;
use std::cmp::Ordering;

impl Games {
    pub(crate) fn compare(&mut self, a: Game, b: Game) -> Limited<Option<Ordering>> {
        Ok(if a == b {
            Some(Ordering::Equal)
        } else if self.at_most(a, b)? {
            Some(Ordering::Less)
        } else {
            self.at_most(b, a)?.then(|| Ordering::Greater)
        })
    }

    /// Whether `a` is at least as good for `player` as `b`.
    #[inline]
    pub(crate) fn as_good(&mut self, player: Player, a: Game, b: Game) -> Limited<bool> {
        match player {
            Player::Left => self.at_most(b, a),
            Player::Right => self.at_most(a, b),
        }
    }

    #[inline]
    pub(super) fn order_numbers(&self, a: Number, b: Number) -> Ordering {
        if a == b {
            return Ordering::Equal;
        }
        let (a, b) = (&self.numbers[a.index as usize], &self.numbers[b.index as usize]);
        a.rough.cmp(&b.rough).then_with(|| a.value.cmp(&b.value))
    }

    fn at_most(&mut self, a: Game, b: Game) -> Limited<bool> {
        if let Some(answer) =
            self.plainly_at_most(a, b).or_else(|| self.orders.get(&(a, b)).copied())
        {
            return Ok(answer);
        }
        self.spend(4)?;
        let answer =
            !self.has_reply(Player::Left, a, b)? && !self.has_reply(Player::Right, b, a)?;
        self.orders.insert((a, b), answer);
        Ok(answer)
    }

    /// Most pairs are settled by where play stops.
    #[inline]
    fn plainly_at_most(&self, a: Game, b: Game) -> Option<bool> {
        let ([a_left, a_right], [b_left, b_right]) = (self.node(a).stops, self.node(b).stops);
        let below = |x, y| self.order_numbers(x, y) == Ordering::Less;
        if a == b || below(a_left, b_right) {
            return Some(true);
        } else if below(b_left, a_left) || below(b_right, a_right) {
            return Some(false);
        }
        // Their numbers are equal. One up beats every nimber but `*`, and two beat that too.
        let (a, b) = (self.as_simple(a)?, self.as_simple(b)?);
        let ups_needed = if a.star ^ b.star == 1 { 2 } else { 1 };
        Some(b.ups - a.ups >= ups_needed)
    }

    /// Whether `player` can move in `game` to something as good as `other`. Moving in a number is
    /// never needed against a game that is not one.
    fn has_reply(&mut self, player: Player, game: Game, other: Game) -> Limited<bool> {
        if let Some(ladder) = self.as_ladder(game)? {
            return self.has_rung(player, ladder, other);
        } else if self.as_number(game).is_none() {
            for &option in self.options(game, player)?.iter() {
                if self.as_good(player, option, other)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
