//! Who wins a small picture that stands on green edges alone, beside a game of known value.
//!
//! One good move settles a win, so most positions are never seen, and none needs a value.

use crate::pictures::edge_sets::{members, Edges, Position, Shape};
use crate::values::budget::Limited;
use crate::values::games::{Game, Games};
use crate::{Edge, Outcome, Picture, Player};

/// The table has at most two to this power of entries.
const TABLE_BITS: usize = 22;
/// A position of no more edges is quicker to play out than to hand on as a picture of its own.
const FEW_EDGES: u32 = 8;

/// Says who wins a smaller picture.
pub(crate) type OutcomeOf<'a> = &'a mut dyn FnMut(&Picture, &mut Games) -> Limited<Outcome>;

/// Moves of lower rank are tried first. Few feet bring the end near, and are quick to settle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    feet: i8,
    opponents_lead: i8,
    edges: i8,
}

#[derive(Clone, Copy)]
struct State {
    edges: Edges,
    beside: Game,
}

/// A move in the picture or in the game beside it.
#[derive(Clone, Copy)]
pub(crate) enum Move {
    Cut(usize),
    Beside(Game),
}

pub(crate) struct Search<'a> {
    edges: &'a [Edge],
    shape: Shape,
    all: Edges,
    /// What each player may cut.
    cuttable: [Edges; 2],
    /// A position's edges, and then the game beside it, the player to move, a 1, and whether they
    /// win. A new entry takes the place of an old one, so the search never runs out of memory.
    table: Vec<[u64; 2]>,
    /// The moves still to try, with their ranks, for all positions on the current line of play.
    moves: Vec<(Rank, Move, State)>,
    games: &'a mut Games,
    outcome_of: OutcomeOf<'a>,
}

impl<'a> Search<'a> {
    /// For a connected picture of at most 64 edges.
    pub(crate) fn new(
        edges: &'a [Edge],
        games: &'a mut Games,
        outcome_of: OutcomeOf<'a>,
    ) -> Search<'a> {
        let cuttable =
            Player::BOTH.map(|player| Shape::set(edges, |color| color.is_cut_by(player)));
        let table = vec![[0; 2]; 1 << (2 + edges.len() / 2).min(TABLE_BITS)];
        games.meter.held += std::mem::size_of_val(&table[..]);
        let (shape, all) = (Shape::new(edges), cuttable[0] | cuttable[1]);
        Search { edges, shape, all, cuttable, table, moves: Vec::new(), games, outcome_of }
    }

    pub(crate) fn winning_move(&mut self, player: Player, beside: Game) -> Limited<Option<Move>> {
        self.play(player, State { edges: self.all, beside })
    }

    /// Looks every move up before it goes into any.
    fn play(&mut self, player: Player, state: State) -> Limited<Option<Move>> {
        self.games.spend(8)?;
        let base = self.moves.len();
        let opponent = player.opponent();
        for edge in members(state.edges & self.cuttable[player as usize]) {
            let edges = self.shape.connected(0, state.edges ^ 1 << edge);
            let after = State { edges, ..state };
            self.moves.push((self.rank(player, after), Move::Cut(edge), after));
        }
        if state.beside != Game::ZERO {
            let rank = self.rank(player, state);
            let options = self.games.options(state.beside, player)?;
            let moves = options
                .iter()
                .map(|&beside| (rank, Move::Beside(beside), State { beside, ..state }));
            self.moves.extend(moves);
        }
        for &(_, play, after) in &self.moves[base..] {
            if self.known(opponent, after) == Some(false) {
                self.moves.truncate(base);
                return Ok(Some(play));
            }
        }
        self.moves[base..].sort_by_key(|&(rank, ..)| rank);
        for index in base..self.moves.len() {
            let (_, play, after) = self.moves[index];
            if !self.wins(opponent, after)? {
                self.moves.truncate(base);
                return Ok(Some(play));
            }
        }
        self.moves.truncate(base);
        Ok(None)
    }

    fn rank(&self, player: Player, state: State) -> Rank {
        let count = |edges: Edges| (state.edges & edges).count_ones() as i8;
        let [own, other] = [player, player.opponent()].map(|p| count(self.cuttable[p as usize]));
        Rank { feet: count(self.feet(state)), opponents_lead: other - own, edges: count(self.all) }
    }

    fn wins(&mut self, player: Player, state: State) -> Limited<bool> {
        if let Some(wins) = self.known(player, state) {
            return Ok(wins);
        } else if state.edges == 0 {
            return Ok(!self.games.as_good(player.opponent(), state.beside, Game::ZERO)?);
        }
        let feet = self.feet(state);
        let wins = if state.beside == Game::ZERO
            && feet.count_ones() == 2
            && state.edges.count_ones() > FEW_EDGES
        {
            self.wins_above(player, state.edges, feet)?
        } else {
            self.play(player, state)?.is_some()
        };
        let (slot, tag) = self.address(player, state);
        self.table[slot] = [state.edges, tag | wins as u64];
        Ok(wins)
    }

    /// Who cuts one of the last two `feet` loses, so they are as good as ground.
    fn wins_above(&mut self, player: Player, edges: Edges, feet: Edges) -> Limited<bool> {
        let is_ground =
            |vertex: &u32| members(feet).any(|foot| self.edges[foot].ends.contains(vertex));
        let mut picture = Picture::new();
        for Edge { ends, color } in members(edges ^ feet).map(|edge| self.edges[edge]) {
            let [from, to] = ends.map(|end| if is_ground(&end) { 0 } else { end });
            picture.add_edge(from, to, color);
        }
        let outcome = (self.outcome_of)(&picture, self.games)?;
        Ok(outcome == Outcome::First || outcome == [Outcome::Left, Outcome::Right][player as usize])
    }

    fn feet(&self, state: State) -> Edges {
        self.shape.feet(Position { root: 0, edges: state.edges })
    }

    fn known(&self, player: Player, state: State) -> Option<bool> {
        let feet = self.feet(state).count_ones();
        if state.beside == Game::ZERO && feet <= 1 {
            return Some(feet == 1);
        }
        let (slot, tag) = self.address(player, state);
        let [edges, entry] = self.table[slot];
        (edges == state.edges && entry & !1 == tag).then(|| entry & 1 == 1)
    }

    fn address(&self, player: Player, state: State) -> (usize, u64) {
        let tag = (state.beside.to_word() as u64) << 3 | (player as u64) << 2 | 2;
        (crate::hash::of((state.edges, tag)) as usize & (self.table.len() - 1), tag)
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.games.meter.held -= std::mem::size_of_val(&self.table[..]);
    }
}
