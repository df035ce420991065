//! Canonical forms of short games. Each value is stored once, so equal games have equal handles.
//!
//! A number plus ups plus a nimber is stored as those three, however many options it has. Any other
//! game is stored as its options.

mod arithmetic;
mod canonical;
mod ladder;
mod order;
mod print;

use crate::hash::{footprint, Map};
use crate::values::budget::{Budget, Limit, Limited, Meter};
use crate::{Color, Dyadic, Player};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Game {
    index: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Number {
    index: u32,
}

struct StoredNumber {
    value: Rc<Dyadic>,
    /// Its [`Dyadic::rough`].
    rough: i128,
}

/// `number + ups * up + *star`
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Simple {
    number: Number,
    ups: i64,
    pub(crate) star: u64,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    Simple(Simple),
    /// Left's and Right's options, sorted by handle.
    Braces([Rc<[Game]>; 2]),
}

struct Node {
    form: Form,
    /// The number at which play stops, with Left and with Right to move.
    stops: [Number; 2],
    depth: u32,
}

pub(crate) struct Games {
    nodes: Vec<Node>,
    handles: Map<Form, Game>,
    numbers: Vec<StoredNumber>,
    number_handles: Map<Rc<Dyadic>, Number>,
    sums: Map<(Game, Game), Game>,
    orders: Map<(Game, Game), bool>,
    /// For a player, a ladder's base and a game: how many rungs are no match for the game, and
    /// whether the next is known to be.
    climbs: Map<(Player, Game, Game), (u64, bool)>,
    stems: Map<(Color, Game), Game>,
    negatives: Map<Game, Game>,
    /// The bytes in the tables of whoever is using these games.
    pub(crate) outside_bytes: usize,
    pub(crate) meter: Meter,
}

impl Game {
    pub(crate) const ZERO: Game = Game { index: 0 };

    pub(crate) fn to_word(self) -> u32 {
        self.index
    }
}

const ZERO: Number = Number { index: 0 };

impl Games {
    pub(crate) fn new(budget: Budget) -> Games {
        let mut games = Games {
            nodes: Vec::new(),
            handles: Map::default(),
            numbers: Vec::new(),
            number_handles: Map::default(),
            sums: Map::default(),
            orders: Map::default(),
            climbs: Map::default(),
            stems: Map::default(),
            negatives: Map::default(),
            outside_bytes: 0,
            meter: Meter::new(budget),
        };
        games.number(Dyadic::default());
        games
    }

    pub(crate) fn number(&mut self, value: Dyadic) -> Game {
        let number = self.intern_number(value);
        self.simple_game(Simple { number, ups: 0, star: 0 })
    }

    pub(crate) fn nimber(&mut self, star: u64) -> Game {
        self.simple_game(Simple { number: ZERO, ups: 0, star })
    }

    pub(crate) fn as_simple(&self, game: Game) -> Option<Simple> {
        match self.node(game).form {
            Form::Simple(simple) => Some(simple),
            Form::Braces(_) => None,
        }
    }

    pub(crate) fn as_number(&self, game: Game) -> Option<&Dyadic> {
        let simple = self.as_simple(game).filter(|simple| (simple.ups, simple.star) == (0, 0))?;
        Some(self.dyadic(simple.number))
    }

    /// The options of `player` in the canonical form of `game`.
    pub(crate) fn options(&mut self, game: Game, player: Player) -> Limited<Rc<[Game]>> {
        let simple = match &self.node(game).form {
            Form::Braces(options) => return Ok(options[player as usize].clone()),
            Form::Simple(simple) => *simple,
        };
        let with = |ups, star| Simple { ups, star, ..simple };
        let sign = player.favours() as i64;
        let options = match (simple.ups * sign, simple.star) {
            (0, 0) => {
                let option = self.dyadic(simple.number).option(player);
                return Ok(option.map(|option| self.number(option)).into_iter().collect());
            }
            (0, star) => {
                self.check_nimber(star)?;
                (0..star).map(|smaller| with(0, smaller)).collect()
            }
            (1, 1) => vec![with(0, 0), with(0, 1)],
            (ups, _) if ups > 0 => vec![with(0, 0)],
            (-1, 1) => vec![with(0, 0)],
            (_, star) => vec![with(simple.ups + sign, star ^ 1)],
        };
        self.spend(options.len())?;
        Ok(options.into_iter().map(|option| self.simple_game(option)).collect())
    }

    /// Fails if there is no room for all nimbers up to `*star`.
    fn check_nimber(&self, star: u64) -> Limited<()> {
        self.meter.check_room(star.saturating_mul(300).min(usize::MAX as u64) as usize)
    }

    /// Counts `work` small steps against the budget.
    #[inline]
    pub(crate) fn spend(&mut self, work: usize) -> Limited<()> {
        if self.meter.is_due(work) {
            self.meter.check(self.table_bytes())?;
        }
        Ok(())
    }

    pub(crate) fn table_bytes(&self) -> usize {
        let forms = footprint(&self.handles) + footprint(&self.number_handles);
        let results = footprint(&self.sums) + footprint(&self.orders) + footprint(&self.stems);
        forms + results + footprint(&self.negatives) + footprint(&self.climbs) + self.outside_bytes
    }

    fn node(&self, game: Game) -> &Node {
        &self.nodes[game.index as usize]
    }

    fn dyadic(&self, number: Number) -> &Dyadic {
        &self.numbers[number.index as usize].value
    }

    fn intern_number(&mut self, value: Dyadic) -> Number {
        self.meter.is_due(value.places() / 16);
        if let Some(&number) = self.number_handles.get(&value) {
            return number;
        }
        self.meter.held += 2 * value.places() + 128;
        let number = Number { index: self.numbers.len() as u32 };
        let value = Rc::new(value);
        self.numbers.push(StoredNumber { value: value.clone(), rough: value.rough() });
        self.number_handles.insert(value, number);
        number
    }

    fn simple_game(&mut self, simple: Simple) -> Game {
        self.intern(Node { form: Form::Simple(simple), stops: [simple.number; 2], depth: 0 })
    }

    /// The game with these options, which are canonical already and do not make it simple.
    fn braces(&mut self, mut options: [Vec<Game>; 2]) -> Limited<Game> {
        options.iter_mut().for_each(|side| side.sort_unstable());
        let depth = options.iter().flatten().map(|&option| self.node(option).depth + 1).max();
        let depth = depth.filter(|&depth| depth <= Budget::MAX_DEPTH).ok_or(Limit::Depth)?;
        let stops = Player::BOTH.map(|player| {
            let replies = options[player as usize].iter();
            let stops = replies.map(|&option| self.node(option).stops[player.opponent() as usize]);
            let better = |a, b| if self.order_numbers(b, a) == player.favours() { b } else { a };
            stops.reduce(better).unwrap_or(ZERO)
        });
        Ok(self.intern(Node { form: Form::Braces(options.map(Rc::from)), stops, depth }))
    }

    fn intern(&mut self, node: Node) -> Game {
        if let Some(&game) = self.handles.get(&node.form) {
            return game;
        }
        self.meter.held += std::mem::size_of::<Node>();
        if let Form::Braces([left, right]) = &node.form {
            self.meter.held += 4 * (left.len() + right.len()) + 72;
        }
        let game = Game { index: self.nodes.len() as u32 };
        self.handles.insert(node.form.clone(), game);
        self.nodes.push(node);
        game
    }
}
