//! The public face of the general solver.

use super::cuts::Finder;
use super::evaluate::Evaluation;
use super::hotchpotch::Search;
use super::winner::{Winner, WinnerSearch};
use crate::pictures::blocks::Blocks;
use crate::values::budget::{Budget, Limited, TooHard};
use crate::values::games::{Game, Games};
use crate::{nim, Cut, Outcome, Picture, Player};
use std::cmp::Ordering;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The value of a game, in canonical form: two values are equal exactly when the games are.
///
/// It belongs to the [`Solver`] that made it, and any other panics when given it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    solver: usize,
    game: Game,
}

/// A solved picture.
pub struct Solution<'a> {
    picture: &'a Picture,
    evaluation: Evaluation,
    value: Value,
}

impl Solution<'_> {
    /// The value of the picture.
    pub fn value(&self) -> Value {
        self.value
    }

    /// How many edges have no path to the ground. They count for nothing.
    pub fn floating_edges(&self) -> usize {
        let grounded = self.picture.long_stalk_edges() + self.evaluation.blocks.edge_count();
        self.picture.edges().len() - grounded
    }
}

/// Solves pictures and computes with their values, all within one [`Budget`] that starts when it is
/// made. The [crate's example](crate) shows it at work.
pub struct Solver {
    id: usize,
    games: Games,
    search: Search,
}

impl Solver {
    /// A solver that knows no positions yet.
    pub fn new(budget: Budget) -> Solver {
        static NEXT_ID: AtomicUsize = AtomicUsize::new(0);
        Solver {
            id: NEXT_ID.fetch_add(1, Relaxed),
            games: Games::new(budget),
            search: Search::default(),
        }
    }

    /// Finds the value of `picture`. The time is near-linear where a theorem applies, and exponential
    /// in the edges of each block where none does.
    pub fn solve<'a>(&mut self, picture: &'a Picture) -> Result<Solution<'a>, TooHard> {
        let blocks = Blocks::of(picture.vertex_count(), picture.tangled_edges());
        let mut evaluation = Evaluation::new(blocks, &[], &mut self.games, &mut self.search)?;
        evaluation.add_long_stalks(picture);
        let total = evaluation.hanging[0].total(&mut self.games, nim::value(&picture.green_stalks));
        Ok(Solution { picture, evaluation, value: self.wrap(total)? })
    }

    /// A cut with which `player` wins moving first, if there is one.
    pub fn winning_cut(
        &mut self,
        solution: &Solution,
        player: Player,
    ) -> Result<Option<Cut>, TooHard> {
        let (total, games) = (self.game(solution.value), &mut self.games);
        if games.as_good(player.opponent(), total, Game::ZERO)? {
            return Ok(None);
        }
        let stalks = &solution.picture.green_stalks;
        let finder = Finder::new(player, &solution.evaluation, stalks, games, &mut self.search);
        Ok(Some(finder.cut_to(Game::ZERO)?))
    }

    /// Finds who wins `picture`, and how. It needs no value, so it reaches much further than
    /// [`solve`](Self::solve).
    pub fn winner(&mut self, picture: &Picture) -> Result<Winner, TooHard> {
        WinnerSearch { picture, games: &mut self.games, search: &mut self.search }.winner()
    }

    /// The value of two games played side by side.
    pub fn add(&mut self, a: Value, b: Value) -> Result<Value, TooHard> {
        let sum = self.games.add(self.game(a), self.game(b));
        self.wrap(sum)
    }

    /// The value with the players swapped.
    pub fn negate(&mut self, value: Value) -> Result<Value, TooHard> {
        let negative = self.games.negate(self.game(value));
        self.wrap(negative)
    }

    /// How `a` compares with `b` for Left, or `None` if whoever starts wins their difference.
    pub fn compare(&mut self, a: Value, b: Value) -> Result<Option<Ordering>, TooHard> {
        Ok(self.games.compare(self.game(a), self.game(b))?)
    }

    /// Who wins a game of this value.
    pub fn outcome(&mut self, value: Value) -> Result<Outcome, TooHard> {
        Ok(Outcome::of(self.games.compare(self.game(value), Game::ZERO)?))
    }

    /// A number as a fraction (`3/1`), a number with ups and a nimber as `1/2v2*3`, and anything
    /// else by its options, as `{0,*|-1}`.
    pub fn format(&mut self, value: Value) -> Result<String, TooHard> {
        Ok(self.games.format(self.game(value))?)
    }

    fn game(&self, value: Value) -> Game {
        assert_eq!(value.solver, self.id, "the value belongs to another solver");
        value.game
    }

    fn wrap(&self, game: Limited<Game>) -> Result<Value, TooHard> {
        Ok(Value { solver: self.id, game: game? })
    }
}
