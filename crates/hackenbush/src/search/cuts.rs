//! Winning cuts, found by pushing the needed value up from the ground.
//!
//! If a sum can be moved to some value or better, then one of its parts can be moved to one of its
//! canonical options with that effect, and some real cut in the part does at least as well as that
//! option. So the search passes from a vertex into one branch, and from there to the next vertex.

use super::evaluate::{tangle, Branch, Evaluation};
use super::hotchpotch::{Move, Search};
use crate::pictures::blocks::{is_bridge, root, upper_vertices};
use crate::theorems::green_cuts::find_cut;
use crate::values::budget::Limited;
use crate::values::games::{Game, Games};
use crate::{nim, Cut, Player};

/// What has to be played in, and to what.
enum Choice {
    Number(u32),
    Green(u64),
    Mixed(usize, Game),
}

pub(crate) struct Finder<'a> {
    player: Player,
    evaluation: &'a Evaluation,
    green_stalks: &'a [u64],
    games: &'a mut Games,
    search: &'a mut Search,
    /// The blocks from here on are behind: a block comes after all that hang from it.
    end: usize,
    /// What the green branches on the ground count as, if not as their own value.
    ground_nimber: Option<u64>,
}

impl<'a> Finder<'a> {
    pub(crate) fn new(
        player: Player,
        evaluation: &'a Evaluation,
        green_stalks: &'a [u64],
        games: &'a mut Games,
        search: &'a mut Search,
    ) -> Self {
        let end = evaluation.blocks.len();
        Finder { player, evaluation, green_stalks, games, search, end, ground_nimber: None }
    }

    /// Lets `*star` stand in for the green branches on the ground, which are worth no less.
    pub(crate) fn with_ground_nimber(self, star: u64) -> Self {
        Finder { ground_nimber: Some(star), ..self }
    }

    /// A cut after which the picture is at least as good as `wanted`. There must be one.
    pub(crate) fn cut_to(mut self, mut wanted: Game) -> Limited<Cut> {
        let mut vertex = 0;
        loop {
            let (index, option) = match self.choose(vertex, wanted)? {
                Choice::Number(edge) => return Ok(Cut::Edge(edge as usize)),
                Choice::Green(target) => return Ok(self.green_cut(vertex, target)),
                Choice::Mixed(index, option) => (index, option),
            };
            self.end = index;
            let block = self.evaluation.blocks.get(index);
            let tangle = tangle(block, &self.evaluation.hanging, self.games)?;
            match self.search.move_as_good(self.games, &tangle, self.player, option)? {
                Move::Cut(edge) => return Ok(Cut::Edge(block[edge].edge as usize)),
                Move::Above(_, rank, option) => {
                    vertex = upper_vertices(block).nth(rank - 1).unwrap_or(vertex);
                    wanted = option;
                }
            }
        }
    }

    /// The part at `vertex` in which a move takes their sum to `wanted` or better.
    fn choose(&mut self, vertex: usize, wanted: Game) -> Limited<Choice> {
        let hanging = &self.evaluation.hanging[vertex];
        let number = hanging.number(self.games);
        let stand_in = if vertex == 0 { self.ground_nimber } else { None };
        let star = stand_in.unwrap_or_else(|| self.green_value(vertex));
        let nimber = self.games.nimber(star);
        let mixed = hanging.mixed.unwrap_or(Game::ZERO);

        if let Some(edge) =
            hanging.number.as_ref().and_then(|number| number.cuts[self.player as usize])
        {
            let rest = self.games.add(mixed, nimber)?;
            if self.good_option(number, rest, wanted)?.is_some() {
                return Ok(Choice::Number(edge));
            }
        }

        let rest = self.games.add(mixed, number)?;
        // Beside a simple game, all that matters is whether the nimbers cancel or leave `*`.
        let simple = self.games.as_simple(rest).zip(self.games.as_simple(wanted));
        let cancelling = simple.map(|(rest, wanted)| rest.star ^ wanted.star);
        let others = 0..if simple.is_some() { 2 } else { star };
        for target in cancelling.into_iter().chain(others).filter(|&target| target < star) {
            let option = self.games.nimber(target);
            if self.suffices(option, rest, wanted)? {
                return Ok(Choice::Green(target));
            }
        }

        // Each mixed branch in turn, beside the sums of those before it and those after it.
        let branches = &self.evaluation.branches;
        let parts: Vec<(usize, Game)> = branches_at(self.evaluation, vertex, self.end)
            .filter_map(|index| match branches[index] {
                Branch::Mixed(part) => Some((index, part)),
                _ => None,
            })
            .collect();
        let mut before = vec![Game::ZERO];
        for &(_, part) in parts[1..].iter().rev() {
            before.push(self.games.add(before[before.len() - 1], part)?);
        }
        let mut after = self.games.add(number, nimber)?;
        for (&(index, part), &before) in parts.iter().zip(before.iter().rev()) {
            let rest = self.games.add(before, after)?;
            if let Some(option) = self.good_option(part, rest, wanted)? {
                return Ok(Choice::Mixed(index, option));
            }
            after = self.games.add(after, part)?;
        }
        unreachable!("a sum that can be moved to a value has a part in which to do it")
    }

    fn good_option(&mut self, part: Game, rest: Game, wanted: Game) -> Limited<Option<Game>> {
        for &option in self.games.options(part, self.player)?.iter() {
            if self.suffices(option, rest, wanted)? {
                return Ok(Some(option));
            }
        }
        Ok(None)
    }

    fn suffices(&mut self, option: Game, rest: Game, wanted: Game) -> Limited<bool> {
        let sum = self.games.add(rest, option)?;
        self.games.as_good(self.player, sum, wanted)
    }

    fn green_value(&self, vertex: usize) -> u64 {
        let stalks = if vertex == 0 { nim::value(self.green_stalks) } else { 0 };
        stalks ^ self.evaluation.hanging[vertex].green as u64
    }

    /// The cut that lowers the sum of the green branches at `vertex` to exactly `target`.
    fn green_cut(&mut self, mut vertex: usize, target: u64) -> Cut {
        let Evaluation { blocks, branches, hanging } = self.evaluation;
        let green = |vertex: usize| hanging[vertex].green as u64;
        if vertex == 0 {
            if let Some((index, kept)) = nim::cut_to(self.green_stalks, target ^ green(0)) {
                return Cut::GreenStalk { index, kept };
            }
        }
        let mut change = self.green_value(vertex) ^ target;
        loop {
            let lowered = branches_at(self.evaluation, vertex, self.end).find_map(|index| {
                match branches[index] {
                    Branch::Green(value) if value as u64 ^ change < value as u64 => {
                        Some((index, value as u64))
                    }
                    _ => None,
                }
            });
            let (index, value) =
                lowered.expect("some part of a nim-sum has its highest changed bit");
            let block = blocks.get(index);
            self.end = index;
            if is_bridge(block) && value == change {
                return Cut::Edge(block[0].edge as usize);
            } else if is_bridge(block) {
                change = (value - 1) ^ ((value ^ change) - 1);
            }
            match upper_vertices(block).find(|&upper| green(upper) ^ change < green(upper)) {
                Some(upper) => vertex = upper,
                None => {
                    let edge = find_cut(block, green, change);
                    return Cut::Edge(
                        edge.expect("a nimber has every smaller one as an option") as usize
                    );
                }
            }
        }
    }
}

/// The blocks before `end` that hang from `vertex`, last first. They are among the blocks that the
/// search closed while it was at or above that vertex, which are a run of roots no lower than it.
fn branches_at(
    evaluation: &Evaluation,
    vertex: usize,
    end: usize,
) -> impl Iterator<Item = usize> + '_ {
    let root_of = move |index: usize| root(evaluation.blocks.get(index));
    (0..end)
        .rev()
        .skip_while(move |&index| root_of(index) != vertex)
        .take_while(move |&index| root_of(index) >= vertex)
        .filter(move |&index| root_of(index) == vertex)
}
