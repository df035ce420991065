//! Generated inputs through the naive solution and the real one.

use super::judge::Judge;
use super::verdict::{Judgement, Verdict};
use crate::cases::{Recipe, CORNERS};
use crate::files::{self, Result};
use crate::parallel;
use crate::process::{End, Limits, Program, Request};
use std::time::Duration;
use text::excerpt;

/// A corner or a shrunk input on which the naive solution is slow is not worth a long wait.
const BRIEF: Limits = Limits::of_time(Duration::from_secs(2));

/// Which inputs are generated and compared.
#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub cases: usize,
    pub size: usize,
    /// For the naive solution.
    pub limits: Limits,
}

impl Plan {
    /// The sizes grow over this many cases, and then start again.
    pub const CYCLE: usize = 250;

    /// One case in this many is a corner, if the generator has them.
    const CORNER_PERIOD: usize = 5;

    fn recipe(self, case: usize) -> Recipe {
        let size = ((case % Plan::CYCLE + 1) * self.size).div_ceil(Plan::CYCLE);
        Recipe::new(self.seed.wrapping_add(case as u64), size as u64)
    }

    fn corner(self, case: usize) -> Option<Recipe> {
        let Recipe { seed, size, .. } = self.recipe(case);
        let (turn, rest) = (case / Plan::CORNER_PERIOD, case % Plan::CORNER_PERIOD);
        // A size gets other corners in each cycle.
        let index = (turn + 2 * (case / Plan::CYCLE)) % CORNERS;
        (rest == Plan::CORNER_PERIOD - 1).then(|| Recipe::corner(seed, size, index))
    }
}

/// A number that a generator drew.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    /// Tells the call that drew it from other calls.
    pub site: u64,
    /// From the lowest value of its range.
    pub offset: u64,
}

#[derive(Clone)]
pub struct Stress<'w> {
    pub judge: Judge<'w>,
    pub solution: Program,
    /// A checker or an interactor can do without one. With none of them, a run need only end well.
    pub naive: Option<Program>,
    /// Whether the generator has corners, and can list and replay its choices.
    pub has_choices: bool,
}

pub struct Failure {
    pub recipe: Recipe,
    pub input: Vec<u8>,
    pub judgement: Judgement,
}

impl<'w> Stress<'w> {
    pub fn new(mut judge: Judge<'w>, solution: Program, naive: Option<Program>) -> Self {
        judge.generator = judge.generator.as_ref().map(Program::as_one_of_many);
        let stress = Stress { judge, solution, naive, has_choices: false };
        Stress { has_choices: stress.choices(&Recipe::new(1, 1), None).is_ok(), ..stress }
    }

    /// The first case of `plan` that fails, with its number from 0. `observe` is shown each that passes.
    pub fn first_failure(
        &self,
        plan: Plan,
        observe: impl Fn(&Recipe, &[u8], &Judgement) + Sync,
    ) -> Result<Option<(usize, Failure)>> {
        let try_case = |case: usize| {
            let (recipe, input, judgement) = match self.try_corner(plan.corner(case))? {
                Some(tried) => tried,
                None => {
                    let recipe = plan.recipe(case);
                    let input = self.generate(&recipe)?;
                    let too_slow = || refusal(&End::OutOfTime.to_string(), &input);
                    let judgement = self.attempt(&input, plan.limits)?.ok_or_else(too_slow)?;
                    (recipe, input, judgement)
                }
            };
            if !judgement.passes() {
                return Ok(Some((case, Failure { recipe, input, judgement })));
            }
            observe(&recipe, &input, &judgement);
            Ok(None)
        };
        let mut results = parallel::run(plan.cases, try_case, |result| !matches!(result, Ok(None)));
        results.pop().unwrap_or(Ok(None))
    }

    /// None for a corner that the generator cannot make, or on which the naive solution is slow.
    fn try_corner(&self, corner: Option<Recipe>) -> Result<Option<(Recipe, Vec<u8>, Judgement)>> {
        let Some(recipe) = corner.filter(|_| self.has_choices) else { return Ok(None) };
        let Ok(input) = self.generate(&recipe) else { return Ok(None) };
        Ok(self.attempt(&input, BRIEF)?.map(|judgement| (recipe, input, judgement)))
    }

    pub fn generate(&self, recipe: &Recipe) -> Result<Vec<u8>> {
        let worker = &mut *self.judge.workspace.worker()?;
        let file = worker.scratch.fresh("generated");
        self.judge.generate_within_bounds(recipe, None, &file, worker)?;
        files::read(&file)
    }

    /// The input, and the choices from which it was made. They come from `replayed` if that is given.
    pub fn choices(
        &self,
        recipe: &Recipe,
        replayed: Option<&[Choice]>,
    ) -> Result<(Vec<u8>, Vec<Choice>)> {
        let worker = &mut *self.judge.workspace.worker()?;
        let [file, given, made] =
            ["generated", "choices", "choices.made"].map(|name| worker.scratch.fresh(name));
        if let Some(choices) = replayed {
            let lines = choices.iter().map(|Choice { site, offset }| format!("{site} {offset}\n"));
            files::create(&given, String::from_iter(lines))?;
        }
        self.judge.generate_within_bounds(recipe, Some(&given), &file, worker)?;
        let parse = |line: &str| {
            let (site, offset) = line.split_once(' ')?;
            Some(Choice { site: site.parse().ok()?, offset: offset.parse().ok()? })
        };
        Ok((files::read(&file)?, files::read_text(&made)?.lines().filter_map(parse).collect()))
    }

    /// The failure on `input`, if it fails in the same way as `model`.
    pub fn failure_like(&self, model: &Failure, recipe: Recipe, input: Vec<u8>) -> Option<Failure> {
        let judgement = self.attempt(&input, BRIEF).ok()??;
        let is_alike = judgement.verdict == model.judgement.verdict
            && crash(&judgement) == crash(&model.judgement);
        is_alike.then_some(Failure { recipe, input, judgement })
    }

    /// None if the naive solution runs out of time.
    fn attempt(&self, input: &[u8], naive_limits: Limits) -> Result<Option<Judgement>> {
        let worker = &mut *self.judge.workspace.worker()?;
        let file = worker.scratch.file("input", input)?;
        let mut expected = None;
        if let Some(naive) = &self.naive {
            let run =
                worker.run(&Request::new(&naive.as_one_of_many(), naive_limits, Some(&file)))?;
            if run.end == End::OutOfTime {
                return Ok(None);
            } else if !run.succeeded() || run.warning().is_some() {
                return Err(refusal(&run.summary(), input));
            }
            expected = Some(run.output);
        } else if self.judge.settings.checker.is_none() {
            return self.judge.run(&self.solution, &file, worker).map(Some);
        }
        self.judge.judge_input(&self.solution, &file, expected.as_deref(), worker).map(Some)
    }

    /// For an interactive problem, the end of the failure's dialogue.
    pub fn dialogue(&self, failure: &mut Failure) -> Option<String> {
        let worker = &mut *self.judge.workspace.worker().ok()?;
        failure.judgement.input = worker.scratch.file("input", &failure.input).ok();
        self.judge.dialogue(&self.solution, &failure.judgement, None, worker)
    }

    /// The calls that led to the failure's panic, if they are wanted.
    pub fn backtrace(&self, failure: &mut Failure) -> Option<String> {
        let worker = &mut *self.judge.workspace.worker().ok()?;
        failure.judgement.input = worker.scratch.file("input", &failure.input).ok();
        self.judge.backtrace(&self.solution, &failure.judgement, worker)
    }
}

fn refusal(why: &str, input: &[u8]) -> String {
    format!(
        "the naive solution does not accept this generated input: {why}\n{}",
        excerpt(input, 20)
    )
}

/// For a crash, how it ended, and for a panic its file and line too.
fn crash(judgement: &Judgement) -> Option<(End, Option<String>)> {
    let run = judgement.run.as_ref().filter(|_| judgement.verdict == Verdict::RuntimeError)?;
    let errors = String::from_utf8_lossy(&run.errors);
    // The line ends with "FILE:LINE:COLUMN:".
    let place =
        errors.lines().find_map(|line| line.split_once(" panicked at ")?.1.rsplitn(3, ':').nth(2));
    Some((run.end, place.map(String::from)))
}
