//! The values of Blue-Red pictures.

use crate::{Outcome, Player};
use std::cmp::Ordering;

/// A fraction whose denominator is a power of two, of any precision. Its integer part is an `i64`.
///
/// ```
/// use hackenbush::{Dyadic, Player};
///
/// let half = Dyadic::from(-1).on_edge(Player::Left);
/// assert_eq!((-(half.clone() + Dyadic::from(2))).to_fraction(), "-5/2");
/// assert!(half < Dyadic::from(1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dyadic {
    floor: i64,
    /// The binary digits of what lies above `floor`. The last is worth 1/2, so halving is a push,
    /// and the first is never 0.
    bits: Vec<u8>,
}

impl Dyadic {
    /// The value of a picture of this value once it stands on one edge of `owner`'s colour.
    ///
    /// On its owner's side of zero the edge adds 1. Otherwise each whole unit on the wrong side
    /// halves what remains, so the time is that of the integer part it uses up.
    #[must_use]
    pub fn on_edge(mut self, owner: Player) -> Dyadic {
        let (start, halvings) = match owner {
            Player::Left if self.floor >= 0 => (self.floor + 1, 0),
            Player::Left => (1, -self.floor),
            Player::Right if self.floor < 0 => (self.floor - 1, 0),
            Player::Right => (-2, self.floor + 1),
        };
        self.floor = start;
        (0..halvings).for_each(|_| self.halve());
        self
    }

    /// Who wins a position of this value.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(Some(self.cmp(&Dyadic::default())))
    }

    /// `numerator/denominator` in lowest terms, as in `3/2` and `0/1`.
    pub fn to_fraction(&self) -> String {
        let magnitude = if self.floor < 0 { -self.clone() } else { self.clone() };
        let whole = (0..63).rev().map(|place| (magnitude.floor >> place & 1) as u8);
        let numerator: Vec<u8> = whole.chain(magnitude.bits.iter().rev().copied()).collect();
        let mut denominator = vec![0; self.bits.len() + 1];
        denominator[0] = 1;
        let decimal = |bits: &[u8]| -> String {
            bignum::convert(bits, 2, 10).into_iter().map(|digit| (b'0' + digit) as char).collect()
        };
        let sign = if self.floor < 0 { "-" } else { "" };
        format!("{}{}/{}", sign, decimal(&numerator), decimal(&denominator))
    }

    /// This number times `2^places`, if that is an integer that fits.
    pub fn scaled(&self, places: u32) -> Option<i128> {
        let mut digits = self.bits.iter().rev();
        let append =
            |value: i128, _| value.checked_mul(2).map(|v| v + *digits.next().unwrap_or(&0) as i128);
        if self.places() > places as usize {
            return None;
        }
        (0..places).try_fold(self.floor as i128, append)
    }

    /// `scaled / 2^places`, where `places` is below 64.
    pub fn from_scaled(scaled: i64, places: u32) -> Dyadic {
        let bits = (0..places).map(|place| (scaled >> place & 1) as u8);
        Dyadic { floor: scaled >> places, bits: bits.skip_while(|&bit| bit == 0).collect() }
    }

    /// Whether it is on `player`'s side of zero.
    pub(crate) fn favours(&self, player: Player) -> bool {
        self.cmp(&Dyadic::default()) == player.favours()
    }

    /// The `k` of the denominator `2^k`.
    pub(crate) fn places(&self) -> usize {
        self.bits.len()
    }

    pub(crate) fn floor(&self) -> i64 {
        self.floor
    }

    fn ceiling(&self) -> i64 {
        if self.bits.is_empty() {
            self.floor
        } else {
            self.floor + 1
        }
    }

    /// Never out of order with the exact values, though it may tie.
    pub(crate) fn rough(&self) -> i128 {
        let top = self.bits.iter().rev().chain(&[0; 64]).take(64);
        top.fold(self.floor as i128, |value, &bit| 2 * value + bit as i128)
    }

    /// The best that `player` can move to in the simplest game of this value.
    pub(crate) fn option(&self, player: Player) -> Option<Dyadic> {
        if self.bits.is_empty() && self.floor.cmp(&0) != player.favours() {
            return None;
        }
        let mut unit = Dyadic::from(-(player.favours() as i64));
        self.bits.iter().for_each(|_| unit.halve());
        Some(unit + self.clone())
    }

    /// The edges of the stalk of this value, from the ground up.
    pub(crate) fn stalk(&self) -> impl Iterator<Item = Player> + '_ {
        let (owner, run) = match self.floor {
            floor if floor < 0 => (Player::Right, -floor),
            _ => (Player::Left, self.ceiling()),
        };
        // After the run and one edge of the other colour, each bit but the last picks a half.
        let turn = self.bits.first().map(|_| owner.opponent());
        let halves = self.bits.iter().skip(1).rev().map(|&bit| Player::BOTH[1 - bit as usize]);
        (0..run).map(move |_| owner).chain(turn).chain(halves)
    }

    /// The simplest number above `low` and below `high`, which are in that order. A bound that
    /// is `None` leaves that side open.
    pub fn simplest_between(low: Option<&Dyadic>, high: Option<&Dyadic>) -> Dyadic {
        let fits =
            |x: &Dyadic| low.map_or(true, |low| low < x) && high.map_or(true, |high| x < high);
        let above_low = low.map_or(0, |low| low.floor + 1);
        let below_high = high.map_or(0, |high| high.ceiling() - 1);
        let integer = Dyadic::from(if above_low > 0 { above_low } else { below_high.min(0) });
        let (low, high) = match (low, high) {
            (Some(low), Some(high)) if !fits(&integer) => (low, high),
            _ => return integer,
        };
        // Write `high` as ending in ones for ever. The answer is the digits that both share, and a 1.
        let digit =
            |x: &Dyadic, place: usize| x.bits.len().checked_sub(place + 1).map(|i| x.bits[i]);
        let high_digit = |place| {
            if place + 1 < high.bits.len() {
                digit(high, place)
            } else {
                Some((place >= high.bits.len()) as u8)
            }
        };
        let low_digit = |place| digit(low, place).unwrap_or(0);
        let shared = (0..).take_while(|&place| Some(low_digit(place)) == high_digit(place)).count();
        Dyadic {
            floor: low.floor,
            bits: Some(1).into_iter().chain((0..shared).rev().map(low_digit)).collect(),
        }
    }

    /// Divides it by two.
    pub fn halve(&mut self) {
        if self.floor & 1 == 1 || !self.bits.is_empty() {
            self.bits.push((self.floor & 1) as u8);
        }
        self.floor >>= 1;
    }
}

impl From<i64> for Dyadic {
    fn from(floor: i64) -> Dyadic {
        Dyadic { floor, bits: Vec::new() }
    }
}

/// Takes the time of the shorter fraction.
impl std::ops::Add for Dyadic {
    type Output = Dyadic;

    fn add(self, other: Dyadic) -> Dyadic {
        let (mut long, short) =
            if self.bits.len() < other.bits.len() { (other, self) } else { (self, other) };
        let start = long.bits.len() - short.bits.len();
        let mut carry = 0;
        for (bit, other) in long.bits[start..].iter_mut().zip(short.bits) {
            carry += *bit + other;
            *bit = carry % 2;
            carry /= 2;
        }
        long.floor += short.floor + carry as i64;
        let zeros = long.bits.iter().take_while(|&&bit| bit == 0).count();
        long.bits.drain(..zeros);
        long
    }
}

impl std::ops::Neg for Dyadic {
    type Output = Dyadic;

    fn neg(mut self) -> Dyadic {
        self.floor = -self.ceiling();
        self.bits.iter_mut().skip(1).for_each(|bit| *bit ^= 1);
        self
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Dyadic) -> Ordering {
        self.floor
            .cmp(&other.floor)
            .then_with(|| self.bits.iter().rev().cmp(other.bits.iter().rev()))
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Dyadic) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A number with, for each player, a cut that does as well as that player's [`Dyadic::option`]
/// whenever there is one. That cut wins whenever any does, and it needs no second pass to find.
#[derive(Clone)]
pub(crate) struct Playable<C> {
    pub(crate) value: Dyadic,
    pub(crate) cuts: [Option<C>; 2],
}

impl<C: Copy> Playable<C> {
    pub(crate) fn zero() -> Self {
        Playable { value: Dyadic::default(), cuts: [None, None] }
    }

    /// Any cut higher up leaves more than cutting `edge` itself does.
    pub(crate) fn on_edge(mut self, owner: Player, edge: C) -> Self {
        self.cuts[owner as usize].get_or_insert(edge);
        Playable { value: self.value.on_edge(owner), cuts: self.cuts }
    }

    /// A stalk, given as the owner and the name of each edge from the ground up.
    pub(crate) fn stalk(edges: impl DoubleEndedIterator<Item = (Player, C)>) -> Self {
        edges.rfold(Playable::zero(), |above, (owner, edge)| above.on_edge(owner, edge))
    }

    /// A cut loses one unit of its part's last place, so the finer part is the one to play in.
    /// Between integers, a player uses the one that favours them.
    pub(crate) fn add(&mut self, other: Self) {
        for &player in &Player::BOTH {
            let rank = |part: &Self| {
                let favour = part.value.floor * player.favours() as i64;
                (part.value.places(), favour > 0, part.cuts[player as usize].is_some())
            };
            if rank(&other) > rank(self) {
                self.cuts[player as usize] = other.cuts[player as usize];
            }
        }
        self.value = std::mem::take(&mut self.value) + other.value;
    }
}
