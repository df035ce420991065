//! From any options to the canonical form: no option is dominated, and none is reversible.

use super::ladder::Ladder;
use super::{Game, Games, Simple};
use crate::hash::Map;
use crate::values::budget::Limited;
use crate::{Dyadic, Player};

/// A game that is not canonical yet, and what has been found out about it.
#[derive(Default)]
struct Draft {
    options: [Vec<Game>; 2],
    /// Further options, for both players.
    ladder: Option<Ladder>,
    /// For a player and a ladder's base: on how many rungs the draft is not as good for them.
    misses: Map<(Player, Game), u64>,
    /// For a player and a game: whether the draft is at least as good for them.
    known: Map<(Player, Game), bool>,
}

impl Games {
    /// The value of the game with these options for Left and for Right.
    pub(crate) fn canonical(&mut self, options: [Vec<Game>; 2]) -> Limited<Game> {
        self.canonical_with(options, None)
    }

    /// The same with the rungs of `ladder` as further options.
    pub(super) fn canonical_with(
        &mut self,
        options: [Vec<Game>; 2],
        ladder: Option<Ladder>,
    ) -> Limited<Game> {
        let [left, right] = options;
        let options =
            [self.undominated(Player::Left, left)?, self.undominated(Player::Right, right)?];
        if ladder.is_none() {
            if let Some(game) = self.recognize(&options) {
                return Ok(game);
            }
        }
        let mut draft = Draft { options, ladder, ..Draft::default() };
        let options =
            [self.bypass(Player::Left, &mut draft)?, self.bypass(Player::Right, &mut draft)?];
        match self.recognize(&options) {
            Some(game) => Ok(game),
            None => self.braces(options),
        }
    }

    fn undominated(&mut self, player: Player, mut options: Vec<Game>) -> Limited<Vec<Game>> {
        options.sort_unstable();
        options.dedup();
        let mut kept: Vec<Game> = Vec::new();
        'options: for option in options {
            self.spend(kept.len())?;
            for index in (0..kept.len()).rev() {
                if self.as_good(player, kept[index], option)? {
                    continue 'options;
                } else if self.as_good(player, option, kept[index])? {
                    kept.swap_remove(index);
                }
            }
            kept.push(option);
        }
        Ok(kept)
    }

    /// The options of `player`, with each reversible one replaced by those after the reversal.
    fn bypass(&mut self, player: Player, draft: &mut Draft) -> Limited<Vec<Game>> {
        let mut waiting = draft.options[player as usize].clone();
        let mut kept = Vec::new();
        if let Some(ladder) = draft.ladder {
            // No rung dominates another, but the listed options often dominate most.
            let listed = Draft { options: draft.options.clone(), ..Draft::default() };
            for index in 0..ladder.height {
                let rung = self.rung(ladder, index)?;
                if !self.draft_has_reply(player, &listed, rung)? {
                    waiting.push(rung);
                }
            }
        }
        let mut seen: Map<Game, ()> = Map::default();
        // For the base of each ladder, how many of its rungs have been seen.
        let mut climbed: Map<Game, u64> = Map::default();
        while let Some(option) = waiting.pop() {
            let reply = match self.reversal(player, draft, option)? {
                Some(reply) => reply,
                None => {
                    kept.push(option);
                    continue;
                }
            };
            let onward = match self.as_ladder(reply)? {
                Some(ladder) => {
                    let height = climbed.entry(ladder.base).or_insert(0);
                    let start = std::mem::replace(height, ladder.height.max(*height));
                    (start..ladder.height).map(|rung| self.rung(ladder, rung)).collect()
                }
                None => self.options(reply, player),
            };
            waiting.extend(onward?.iter().filter(|&&next| seen.insert(next, ()).is_none()));
        }
        if seen.is_empty() && draft.ladder.is_none() {
            return Ok(kept);
        }
        self.undominated(player, kept)
    }

    /// The opponent's option of `game` that leaves `player` no better off than in the draft, if any.
    fn reversal(&mut self, player: Player, draft: &mut Draft, game: Game) -> Limited<Option<Game>> {
        if let Some(ladder) = self.as_ladder(game)? {
            let key = (player, ladder.base);
            for index in draft.misses.get(&key).copied().unwrap_or(0)..ladder.height {
                let rung = self.rung(ladder, index)?;
                if self.draft_as_good(player, draft, rung)? {
                    return Ok(Some(rung));
                }
                draft.misses.insert(key, index + 1);
            }
            return Ok(None);
        }
        for &reply in self.options(game, player.opponent())?.iter() {
            if self.draft_as_good(player, draft, reply)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// Whether the draft is at least as good for `player` as `other`: the opponent, moving first in
    /// their difference, has no good move in either.
    fn draft_as_good(&mut self, player: Player, draft: &mut Draft, other: Game) -> Limited<bool> {
        let opponent = player.opponent();
        let key = (player, other);
        if self.draft_has_reply(opponent, draft, other)? {
            return Ok(false);
        } else if let Some(&answer) = draft.known.get(&key) {
            return Ok(answer);
        }
        self.spend(4)?;
        let answer = match self.as_number(other) {
            Some(_) => self.draft_reaches_number(player, draft, other)?,
            None => self.reversal(opponent, draft, other)?.is_none(),
        };
        draft.known.insert(key, answer);
        Ok(answer)
    }

    /// Whether `player` can move in the draft to something as good as `other`.
    fn draft_has_reply(&mut self, player: Player, draft: &Draft, other: Game) -> Limited<bool> {
        for &option in &draft.options[player as usize] {
            if self.as_good(player, option, other)? {
                return Ok(true);
            }
        }
        draft.ladder.map_or(Ok(false), |ladder| self.has_rung(player, ladder, other))
    }

    /// Whether the draft is as good as a number. A number has one option a side, so the line of play is a
    /// loop rather than a recursion as deep as its stalk is long.
    fn draft_reaches_number(
        &mut self,
        first: Player,
        draft: &Draft,
        mut number: Game,
    ) -> Limited<bool> {
        let mut player = first;
        loop {
            if self.draft_has_reply(player.opponent(), draft, number)? {
                return Ok(player != first);
            }
            self.spend(4)?;
            match self.options(number, player)?.first() {
                Some(&option) => number = option,
                None => return Ok(player == first),
            }
            player = player.opponent();
        }
    }

    /// The number, or number plus ups plus nimber, that has these undominated options.
    fn recognize(&mut self, options: &[Vec<Game>; 2]) -> Option<Game> {
        let [left, right] = options;
        let only_number = |side: &[Game]| match side {
            [] => Some(None),
            [only] => self.as_number(*only).map(Some),
            _ => None,
        };
        if let (Some(low), Some(high)) = (only_number(left), only_number(right)) {
            if low.zip(high).map_or(true, |(low, high)| low < high) {
                let number = Dyadic::simplest_between(low, high);
                return Some(self.number(number));
            }
        }
        let number = self.as_simple(*left.first()?)?.number;
        let parts = |side: &[Game]| -> Option<Vec<(i64, u64)>> {
            let part = |&game| {
                self.as_simple(game).filter(|s| s.number == number).map(|s| (s.ups, s.star))
            };
            let mut parts = side.iter().map(part).collect::<Option<Vec<_>>>()?;
            parts.sort_unstable();
            Some(parts)
        };
        let (left, right) = (parts(left)?, parts(right)?);
        let (ups, star) = match (&left[..], &right[..]) {
            _ if left == right && (0..).zip(&left).all(|(star, &part)| part == (0, star)) => {
                (0, left.len() as u64)
            }
            ([(0, 0), (0, 1)], [(0, 0)]) => (1, 1),
            ([(0, 0)], [(0, 0), (0, 1)]) => (-1, 1),
            ([(0, 0)], &[(ups, star)]) if ups >= 0 => (ups + 1, star ^ 1),
            (&[(ups, star)], [(0, 0)]) if ups <= 0 => (ups - 1, star ^ 1),
            _ => return None,
        };
        Some(self.simple_game(Simple { number, ups, star }))
    }
}
