//! From any options to the canonical form: no option is dominated, and none is reversible.

use super::{Game, Games, Simple};
use crate::hash::Map;
use crate::values::budget::Limited;
use crate::{Dyadic, Player};

/// A game that is not canonical yet, and what has been found out about it.
struct Draft {
    options: [Vec<Game>; 2],
    /// For a player and a game: whether the draft is at least as good for them.
    known: Map<(bool, Game), bool>,
}

impl Games {
    /// The value of the game with these options for Left and for Right.
    pub(crate) fn canonical(&mut self, options: [Vec<Game>; 2]) -> Limited<Game> {
        let [left, right] = options;
        let options =
            [self.undominated(Player::Left, left)?, self.undominated(Player::Right, right)?];
        if let Some(game) = self.recognize(&options) {
            return Ok(game);
        }
        let mut draft = Draft { options, known: Map::default() };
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
        let (mut waiting, mut kept) = (draft.options[player as usize].clone(), Vec::new());
        let mut seen: Map<Game, ()> = Map::default();
        'options: while let Some(option) = waiting.pop() {
            for &reply in self.options(option, player.opponent())?.iter() {
                if self.draft_as_good(player, draft, reply)? {
                    let onward = self.options(reply, player)?;
                    waiting.extend(onward.iter().filter(|&&next| seen.insert(next, ()).is_none()));
                    continue 'options;
                }
            }
            kept.push(option);
        }
        if seen.is_empty() {
            return Ok(kept);
        }
        self.undominated(player, kept)
    }

    /// Whether the draft is at least as good for `player` as `other`: the opponent, moving first in
    /// their difference, has no good move in either.
    fn draft_as_good(&mut self, player: Player, draft: &mut Draft, other: Game) -> Limited<bool> {
        let (opponent, key) = (player.opponent(), (player == Player::Left, other));
        for index in 0..draft.options[opponent as usize].len() {
            if self.as_good(opponent, draft.options[opponent as usize][index], other)? {
                return Ok(false);
            }
        }
        if let Some(&answer) = draft.known.get(&key) {
            return Ok(answer);
        }
        self.spend(4)?;
        let answer = match self.as_number(other) {
            Some(_) => self.draft_reaches_number(player, draft, other)?,
            None => {
                let mut answer = true;
                for &option in self.options(other, player)?.iter() {
                    answer = answer && !self.draft_as_good(opponent, draft, option)?;
                }
                answer
            }
        };
        draft.known.insert(key, answer);
        Ok(answer)
    }

    /// The same question for a number. A number has one option a side, so the line of play is a
    /// loop rather than a recursion as deep as its stalk is long.
    fn draft_reaches_number(
        &mut self,
        first: Player,
        draft: &Draft,
        mut number: Game,
    ) -> Limited<bool> {
        let mut player = first;
        loop {
            for &option in &draft.options[player.opponent() as usize] {
                if self.as_good(player.opponent(), option, number)? {
                    return Ok(player != first);
                }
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
