//! The value of a Blue-Red block with cycles, which is NP-hard in general.
//!
//! Such a position is always a number, the simplest between Left's best option and Right's. Finding
//! both bests in every position would visit them all. Instead the search only asks whether a player
//! who starts wins against a given number: one good move settles that, so most positions are
//! never seen. The value is then the first number, in order of simplicity, against which
//! neither player wins. Positions keep the bounds that were proved, for every later question.

use crate::hash::{footprint, Map};
use crate::pictures::edge_sets::{members, Edges, Position, Shape, MAX_EDGES};
use crate::values::budget::{Limited, Meter};
use crate::{Dyadic, Edge, Player};

/// The most edges of a picture whose value is sure to fit. To ask only who wins, a picture may fill
/// a set of edges: just the parts that are no more than half of it are valued.
pub(crate) const MAX_VALUED: usize = 55;
/// The most binary places of a number that is played beside a picture.
pub(crate) const FINEST: usize = MAX_VALUED - 1;
/// The binary places of a value. The last is always spare, for strict bounds.
pub(crate) const PLACES: u32 = 56;
const ONE: i64 = 1 << PLACES;

/// An edge to cut, and what that leaves. Those of higher rank are tried first.
#[derive(Clone, Copy)]
struct Cut {
    rank: u16,
    edge: u16,
    rest: Edges,
}

pub(crate) struct Search<'a> {
    shape: Shape,
    owned: [Edges; 2],
    /// For each player, the least that a position is known to be worth to them.
    bounds: Map<(Edges, u32), [i64; 2]>,
    /// The cuts still to try, for all positions on the current line of play.
    options: Vec<Cut>,
    meter: &'a mut Meter,
    other_bytes: usize,
}

/// A value as `player` sees it, for whom more is better.
fn view(player: Player, value: i64) -> i64 {
    if player == Player::Left {
        value
    } else {
        -value
    }
}

/// What one move in the simplest game of value `x` changes.
fn unit(x: i64) -> i64 {
    1 << (x | ONE).trailing_zeros()
}

/// What `above` is worth to a player on an edge of theirs.
fn on_own_edge(above: i64) -> i64 {
    let floor = above >> PLACES;
    if floor >= 0 {
        return above + ONE;
    }
    (ONE + (above & (ONE - 1))) >> -floor
}

/// The inverse of [`on_own_edge`], for a positive value.
fn above_own_edge(value: i64) -> i64 {
    let halvings = value.leading_zeros().saturating_sub(ONE.leading_zeros());
    (value << halvings) - ONE - halvings as i64 * ONE
}

impl<'a> Search<'a> {
    /// For a connected picture without green edges. `other_bytes` are in use elsewhere.
    pub(crate) fn new(edges: &[Edge], meter: &'a mut Meter, other_bytes: usize) -> Search<'a> {
        let owned = Player::BOTH.map(|player| Shape::set(edges, |color| color.is_cut_by(player)));
        Search {
            shape: Shape::new(edges),
            owned,
            bounds: Map::default(),
            options: Vec::new(),
            meter,
            other_bytes,
        }
    }

    /// The value times `2^PLACES`, and for each player an edge whose cut loses at most its last unit.
    pub(crate) fn solve(&mut self) -> Limited<(i64, [Option<usize>; 2])> {
        let whole = Position { root: 0, edges: self.owned[0] | self.owned[1] };
        let value = self.value(whole)?;
        let mut cuts = [None; 2];
        for &player in &Player::BOTH {
            let own = view(player, value);
            if own > 0 || unit(own) < ONE {
                cuts[player as usize] = self.cut_keeping(player, whole, own - unit(own))?;
            }
        }
        Ok((value, cuts))
    }

    /// How `player` wins moving first with the number `beside` added, if they do: by an edge of the
    /// picture, or else in the number.
    pub(crate) fn winning_move(
        &mut self,
        player: Player,
        beside: &Dyadic,
    ) -> Limited<Option<Option<usize>>> {
        let whole = Position { root: 0, edges: self.owned[0] | self.owned[1] };
        let scaled =
            beside.scaled(PLACES).filter(|scaled| scaled.abs() <= MAX_EDGES as i128 * ONE as i128);
        let bar = match scaled {
            Some(scaled) if whole.edges != 0 => -view(player, scaled as i64),
            // The number outweighs the picture.
            _ => return Ok(beside.favours(player).then(|| None)),
        };
        if !self.exceeds(player, whole, bar)? {
            return Ok(None);
        }
        // A move in a fraction often costs least.
        let is_enough =
            unit(bar) < ONE && !self.exceeds(player.opponent(), whole, -(bar + unit(bar)))?;
        Ok(Some(if is_enough { None } else { self.cut_keeping(player, whole, bar)? }))
    }

    fn value(&mut self, position: Position) -> Limited<i64> {
        // Walk down the tree of numbers: by whole steps until the first turn, then by halves.
        let mut guess = 0;
        let mut step = ONE;
        let mut ahead = Player::Left;
        loop {
            if !self.exceeds(ahead, position, view(ahead, guess))? {
                ahead = ahead.opponent();
                if !self.exceeds(ahead, position, view(ahead, guess))? {
                    return Ok(guess);
                }
            }
            let sign = view(ahead, 1);
            if step < ONE || sign * guess < 0 {
                step /= 2;
            }
            guess += sign * step;
        }
    }

    /// Whether `position` is worth more than `bar` to `player`, who then wins moving first.
    fn exceeds(&mut self, player: Player, mut position: Position, mut bar: i64) -> Limited<bool> {
        // Reduce it to one part with a cycle through the root, moving all else into the bar.
        while position.edges != 0 && bar.abs() <= MAX_EDGES as i64 * ONE {
            let mut largest = self.shape.take_part(&mut position);
            while position.edges != 0 {
                let mut part = self.shape.take_part(&mut position);
                if part.edges.count_ones() > largest.edges.count_ones() {
                    std::mem::swap(&mut part, &mut largest);
                }
                bar -= view(player, self.part_value(part)?);
            }
            let (stem, above) = match self.shape.stem(largest) {
                Some(stem) => stem,
                None => return self.part_exceeds(player, largest, bar),
            };
            let is_own = stem & self.owned[player as usize] != 0;
            let sign = if is_own { 1 } else { -1 };
            if sign * bar <= 0 {
                return Ok(is_own);
            }
            bar = sign * above_own_edge(sign * bar);
            position = above;
        }
        Ok(bar < 0)
    }

    /// The answer of [`exceeds`](Self::exceeds), where it is plain without playing.
    fn plainly_exceeds(&self, player: Player, part: Position, bar: i64) -> Option<bool> {
        let own = part.edges & self.owned[player as usize];
        let other = part.edges ^ own;
        let feet = self.shape.feet(part);
        // Who owns every foot can keep one to the last, and wins.
        if feet & other == 0 && bar <= 0 || feet & own == 0 && bar >= 0 {
            return Some(feet & other == 0);
        }
        // A player is sure of the edges that their own colour holds up, and has no more moves than
        // edges. Any other edge of theirs can go first, for free.
        let count = |edges: Edges| edges.count_ones() as i64 * ONE;
        let lead = count(own) - count(other);
        if lead > bar {
            let safe = self.shape.connected(part.root, own);
            (count(safe) - count(other) + (safe != own) as i64 > bar).then(|| true)
        } else {
            (count(own) - count(self.shape.connected(part.root, other)) <= bar).then(|| false)
        }
    }

    fn part_exceeds(&mut self, player: Player, part: Position, bar: i64) -> Limited<bool> {
        if let Some(answer) = self.plainly_exceeds(player, part, bar) {
            return Ok(answer);
        }
        let (me, you) = (player as usize, player.opponent() as usize);
        let key = (part.edges, part.root as u32);
        match self.bounds.get(&key) {
            Some(least) if least[me] > bar => return Ok(true),
            Some(least) if -least[you] <= bar => return Ok(false),
            _ => {}
        }
        if self.meter.is_due(4) {
            self.meter.check(self.other_bytes + footprint(&self.bounds))?;
        }
        // The player cuts an edge or moves in the number, whichever is likely to cost less first.
        // An integer that is not negative has no move for them.
        let is_fraction = unit(bar) < ONE;
        let next_bar = -(bar + unit(bar));
        let wins = is_fraction && !self.exceeds(player.opponent(), part, next_bar)?
            || self.cut_keeping(player, part, bar)?.is_some()
            || !is_fraction && bar < 0 && !self.exceeds(player.opponent(), part, next_bar)?;
        let least = self.bounds.entry(key).or_insert([-i64::MAX; 2]);
        let (side, bound) = if wins { (me, bar + 1) } else { (you, -bar) };
        least[side] = least[side].max(bound);
        Ok(wins)
    }

    /// An edge after whose cut `position` is still worth at least `bar` to `player`.
    fn cut_keeping(
        &mut self,
        player: Player,
        position: Position,
        bar: i64,
    ) -> Limited<Option<usize>> {
        let own = position.edges & self.owned[player as usize];
        let safe = self.shape.connected(position.root, own);
        let base = self.options.len();
        for edge in members(own) {
            let uncut = position.edges ^ 1 << edge;
            let rest = self.shape.connected(position.root, uncut);
            // A cut that drops an own edge is worse than cutting that edge.
            if (uncut ^ rest) & own == 0 {
                // Best are cuts that drop opposing edges, then those of edges that could fall.
                let dropped = (uncut ^ rest).count_ones() as u16;
                let could_fall = safe >> edge & 1 == 0;
                let rank = 2 * dropped + u16::from(could_fall);
                self.options.push(Cut { rank, edge: edge as u16, rest });
            }
        }
        self.options[base..].sort_unstable_by_key(|cut| (cut.rank, cut.edge));
        for index in (base..self.options.len()).rev() {
            let Cut { edge, rest: edges, .. } = self.options[index];
            if !self.exceeds(player.opponent(), Position { edges, ..position }, -bar)? {
                self.options.truncate(base);
                return Ok(Some(edge.into()));
            }
        }
        self.options.truncate(base);
        Ok(None)
    }

    fn part_value(&mut self, part: Position) -> Limited<i64> {
        let (stem, mut above) = match self.shape.stem(part) {
            Some(stem) => stem,
            None => return self.value(part),
        };
        let mut sum = 0;
        while above.edges != 0 {
            let next = self.shape.take_part(&mut above);
            sum += self.part_value(next)?;
        }
        let is_blue = stem & self.owned[Player::Left as usize] != 0;
        let owner = if is_blue { Player::Left } else { Player::Right };
        Ok(view(owner, on_own_edge(view(owner, sum))))
    }
}
