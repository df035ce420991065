//! The public face of the general solver.

use crate::budget::{Budget, Limited, TooHard};
use crate::cuts::Finder;
use crate::evaluate::Evaluation;
use crate::games::{Game, Games};
use crate::hotchpotch::Search;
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
        self.picture.edges().len() - self.evaluation.blocks.edge_count()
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

    /// Finds the value of `picture`.
    pub fn solve<'a>(&mut self, picture: &'a Picture) -> Result<Solution<'a>, TooHard> {
        let evaluation = Evaluation::new(picture, &mut self.games, &mut self.search)?;
        let total = evaluation.hanging[0].total(&mut self.games, nim::value(&picture.green_stalks));
        Ok(Solution { picture, evaluation, value: self.wrap(total)? })
    }

    /// A cut with which `player` wins moving first, if there is one.
    pub fn winning_cut(
        &mut self,
        solution: &Solution,
        player: Player,
    ) -> Result<Option<Cut>, TooHard> {
        let (total, evaluation) = (self.game(solution.value), &solution.evaluation);
        let (games, search) = (&mut self.games, &mut self.search);
        let (green_stalks, end) = (&solution.picture.green_stalks, evaluation.blocks.len());
        explain(Finder { player, evaluation, green_stalks, games, search, end }.winning_cut(total))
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
        explain(self.games.compare(self.game(a), self.game(b)))
    }

    /// Who wins a game of this value.
    pub fn outcome(&mut self, value: Value) -> Result<Outcome, TooHard> {
        explain(self.games.compare(self.game(value), Game::ZERO)).map(Outcome::of)
    }

    /// A number as a fraction (`3/1`), a number with ups and a nimber as `1/2v2*3`, and anything
    /// else by its options, as `{0,*|-1}`.
    pub fn format(&mut self, value: Value) -> Result<String, TooHard> {
        explain(self.games.format(self.game(value)))
    }

    fn game(&self, value: Value) -> Game {
        assert_eq!(value.solver, self.id, "the value belongs to another solver");
        value.game
    }

    fn wrap(&self, game: Limited<Game>) -> Result<Value, TooHard> {
        Ok(Value { solver: self.id, game: explain(game)? })
    }
}

fn explain<T>(result: Limited<T>) -> Result<T, TooHard> {
    result.map_err(|limit| TooHard { limit, edge: None })
}
