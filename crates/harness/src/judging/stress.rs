//! Generated inputs through the naive solution and the real one.

use super::judge::Judge;
use super::verdict::{Judgement, Verdict};
use crate::cases::{Recipe, CORNERS};
use crate::files::{self, Result};
use crate::parallel;
use crate::process::{End, Limits, Program, Request};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use text::excerpt;

/// A corner or a shrunk input on which the naive solution is slow is not worth a long wait.
const BRIEF: Duration = Duration::from_secs(2);

/// Which inputs are generated and compared.
#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub cases: usize,
    pub size: usize,
    /// For the naive solution.
    pub patience: Duration,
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

/// What came of a plan.
pub struct Tally {
    /// The first case that failed, with its number from 0.
    pub failure: Option<(usize, Failure)>,
    /// The inputs that were past the setting `at-most`.
    pub left_out: usize,
    /// The runs that ended well, but whose outputs nothing could judge.
    pub unjudged: usize,
}

impl<'w> Stress<'w> {
    pub fn new(judge: Judge<'w>, solution: Program, naive: Option<Program>) -> Self {
        let stress = Stress { judge, solution, naive, has_choices: false };
        Stress { has_choices: stress.choices(&Recipe::new(1, 1), None).is_ok(), ..stress }
    }

    /// Goes as far as the first failure. `observe` is shown each case that is run and does not fail.
    pub fn run(
        &self,
        plan: Plan,
        observe: impl Fn(&Recipe, &[u8], &Judgement) + Sync,
    ) -> Result<Tally> {
        let (left_out, unjudged) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let try_case = |case: usize| -> Result<_> {
            let (recipe, input, judgement) = match self.try_corner(plan.corner(case))? {
                Some(tried) => tried,
                None => {
                    let recipe = plan.recipe(case);
                    let Some(input) = self.generate(&recipe)? else {
                        left_out.fetch_add(1, Relaxed);
                        return Ok(None);
                    };
                    let too_slow = || refusal(&End::OutOfTime.to_string(), &input);
                    let judgement = self.attempt(&input, plan.patience)?.ok_or_else(too_slow)?;
                    (recipe, input, judgement)
                }
            };
            if judgement.fails() {
                return Ok(Some((case, Failure { recipe, input, judgement })));
            }
            unjudged.fetch_add(usize::from(!judgement.passes()), Relaxed);
            observe(&recipe, &input, &judgement);
            Ok(None)
        };
        let mut results = parallel::run(plan.cases, try_case, |result| !matches!(result, Ok(None)));
        let failure = results.pop().unwrap_or(Ok(None))?;
        Ok(Tally { failure, left_out: left_out.into_inner(), unjudged: unjudged.into_inner() })
    }

    /// None for a corner that cannot be made within bounds, or on which the naive solution is slow.
    fn try_corner(&self, corner: Option<Recipe>) -> Result<Option<(Recipe, Vec<u8>, Judgement)>> {
        let Some(recipe) = corner.filter(|_| self.has_choices) else { return Ok(None) };
        let Ok(Some(input)) = self.generate(&recipe) else { return Ok(None) };
        Ok(self.attempt(&input, BRIEF)?.map(|judgement| (recipe, input, judgement)))
    }

    /// None if the input is past the setting `at-most`.
    pub fn generate(&self, recipe: &Recipe) -> Result<Option<Vec<u8>>> {
        let worker = &mut *self.judge.workspace.worker()?;
        let generator = self.judge.bounded_generator()?.as_one_of_many();
        let file = worker.scratch.fresh("generated");
        self.judge.generate(&generator, recipe, recipe.shape.is_some(), &file, worker)?;
        Ok(Some(files::read(&file)?).filter(|input| self.judge.settings.allows(input)))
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
        let generator = self.judge.bounded_generator()?.with_variable("RINGSIDE_CHOICES", given);
        self.judge.generate(&generator.as_one_of_many(), recipe, true, &file, worker)?;
        let parse = |line: &str| {
            let (site, offset) = line.split_once(' ')?;
            Some(Choice { site: site.parse().ok()?, offset: offset.parse().ok()? })
        };
        Ok((files::read(&file)?, files::read_text(&made)?.lines().filter_map(parse).collect()))
    }

    /// The failure on `input`, if it fails in the same way as `model`.
    pub fn failure_like(&self, model: &Failure, recipe: Recipe, input: Vec<u8>) -> Option<Failure> {
        if !self.judge.settings.allows(&input) {
            return None;
        }
        let judgement = self.attempt(&input, BRIEF).ok()??;
        let is_alike = judgement.verdict == model.judgement.verdict
            && crash(&judgement) == crash(&model.judgement);
        is_alike.then_some(Failure { recipe, input, judgement })
    }

    /// None if the naive solution runs out of time.
    fn attempt(&self, input: &[u8], patience: Duration) -> Result<Option<Judgement>> {
        let worker = &mut *self.judge.workspace.worker()?;
        let file = worker.scratch.file("input", input)?;
        let Some(naive) = &self.naive else {
            return self.judge.judge_alone(&self.solution, &file, worker).map(Some);
        };
        let limits = Limits { time: patience, ..self.judge.helper_limits() };
        let run = worker.run(&Request::new(&naive.as_one_of_many(), limits, Some(&file)))?;
        if run.end == End::OutOfTime {
            return Ok(None);
        } else if let End::OutOfMemory(_) | End::TooDeep(_) | End::Flooded(_) = run.end {
            return Err(format!("the naive solution failed: {}\n{}", run.end, excerpt(input, 20)));
        } else if !run.succeeded() || run.warning().is_some() {
            return Err(refusal(&run.summary(), input));
        }
        self.judge.judge_input(&self.solution, &file, Some(&run.output), worker).map(Some)
    }

    /// Adds the end of its dialogue, or the calls that led to its panic, to a failure's reason.
    pub fn explain(&self, failure: &mut Failure) -> Result<()> {
        let worker = &mut *self.judge.workspace.worker()?;
        failure.judgement.input = Some(worker.scratch.file("input", &failure.input)?);
        self.judge.explain(&self.solution, &mut failure.judgement, false, worker);
        Ok(())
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
