//! Generated inputs through the naive solution and the real one.

use super::judge::Judge;
use super::plan::Plan;
use super::verdict::{Judgement, Verdict};
use crate::cases::Recipe;
use crate::files::{self, Result};
use crate::parallel;
use crate::process::{End, Limits, Program, Request};
use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Duration;
use text::excerpt;

/// A corner or a shrunk input on which the naive solution is slow is not worth a long wait.
const BRIEF: Duration = Duration::from_secs(2);

/// A number that a generator drew.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    /// Tells the call that drew it from other calls.
    pub site: u64,
    /// 0 for the simplest value of its range, and higher for each that is further from that.
    pub rank: u64,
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

#[derive(Clone)]
pub struct Failure {
    pub recipe: Recipe,
    pub input: Vec<u8>,
    pub judgement: Judgement,
}

/// What came of a plan.
pub struct Tally<T> {
    /// The one that was run, which may be easier than the one that was asked for.
    pub plan: Plan,
    /// The first case that failed, with its number from 0.
    pub failure: Option<(usize, Failure)>,
    /// What was observed of each case that ran before that.
    pub observed: Vec<T>,
    /// The inputs that were past the setting `at-most`.
    pub left_out: usize,
    /// Those that were left out because the naive solution was slow.
    pub slow: Vec<Recipe>,
    /// The runs that ended well, but whose outputs nothing could judge.
    pub unjudged: usize,
}

impl<T> Tally<T> {
    /// What the plan that was `asked` for had, and the naive solution was too slow for.
    pub fn too_slow(&self, asked: Plan) -> Option<String> {
        let size = self.plan.largest_size();
        let sizes = (size < asked.largest_size()).then(|| format!("sizes above {size}"));
        let inputs = self.slow.first().map(|first| {
            let arguments = first.arguments().join(" ");
            format!("{} input(s), such as the generator's for {arguments}", self.slow.len())
        });
        let what = [sizes, inputs].into_iter().flatten().reduce(|a, b| format!("{a} and {b}"))?;
        let seconds = self.plan.quick.min(BRIEF).as_secs_f64();
        Some(format!("{what}, as the naive solution can take more than {seconds:.2} s there"))
    }
}

/// What came of one case.
enum Tried<T> {
    LeftOut,
    Ended {
        observed: T,
        is_judged: bool,
    },
    Failed(Box<Failure>),
    /// The naive solution was slow on it.
    Slow(Recipe),
    /// The same on this input, and so often that this size is too large.
    TooLarge(usize, Vec<u8>),
}

impl<'w> Stress<'w> {
    pub fn new(judge: Judge<'w>, solution: Program, naive: Option<Program>) -> Self {
        let stress = Stress { judge, solution, naive, has_choices: false };
        Stress { has_choices: stress.choices(&Recipe::new(1, 1), None).is_ok(), ..stress }
    }

    /// Goes as far as the first failure. `observe` is shown each case that is run and does not fail.
    ///
    /// If the naive solution is often slow, it starts again with an easier plan. So the cases that count are
    /// those of one plan, and running that again gives the same ones.
    pub fn run<T: Send>(
        &self,
        asked: Plan,
        observe: impl Fn(&Recipe, &[u8], &Judgement) -> T + Sync,
    ) -> Result<Tally<T>> {
        let mut plan = asked;
        'plans: loop {
            let is_last =
                |it: &_| matches!(it, Err(_) | Ok(Tried::Failed(_) | Tried::TooLarge(..)));
            let slow = Mutex::default();
            let all = parallel::run(
                plan.cases,
                |case| self.try_case(plan, case, &slow, &observe),
                is_last,
            );
            let (failure, observed, slow) = Default::default();
            let mut tally = Tally { plan, failure, observed, left_out: 0, slow, unjudged: 0 };
            for (case, tried) in all.into_iter().enumerate() {
                match tried? {
                    Tried::LeftOut => tally.left_out += 1,
                    Tried::Ended { observed, is_judged } => {
                        tally.observed.push(observed);
                        tally.unjudged += usize::from(!is_judged);
                    }
                    Tried::Failed(failure) => tally.failure = Some((case, *failure)),
                    Tried::Slow(recipe) => tally.slow.push(recipe),
                    Tried::TooLarge(size, input) => {
                        let easier = plan.easier(size, asked);
                        plan = easier.ok_or_else(|| too_slow(plan.quick, &input))?;
                        continue 'plans;
                    }
                }
            }
            return Ok(tally);
        }
    }

    fn try_case<T>(
        &self,
        plan: Plan,
        case: usize,
        slow: &Mutex<BTreeSet<usize>>,
        observe: impl Fn(&Recipe, &[u8], &Judgement) -> T,
    ) -> Result<Tried<T>> {
        let Some((recipe, input)) = self.input_of(plan, case)? else { return Ok(Tried::LeftOut) };
        let time = if recipe.shape.is_some() { plan.quick.min(BRIEF) } else { plan.quick };
        let Some(judgement) = self.attempt(&input, time)? else {
            let mut slow = slow.lock().expect("nothing fails under the lock");
            slow.insert(case);
            // A corner is slow by its shape, which smaller sizes need not cure.
            let size = plan.too_large(case, &slow).filter(|_| recipe.shape.is_none());
            return Ok(size.map_or(Tried::Slow(recipe), |size| Tried::TooLarge(size, input)));
        };
        if judgement.fails() {
            return Ok(Tried::Failed(Box::new(Failure { recipe, input, judgement })));
        }
        let observed = observe(&recipe, &input, &judgement);
        Ok(Tried::Ended { observed, is_judged: judgement.passes() })
    }

    /// A random one stands in for a corner that cannot be made within bounds. None if that cannot either.
    fn input_of(&self, plan: Plan, case: usize) -> Result<Option<(Recipe, Vec<u8>)>> {
        if let Some(corner) = plan.corner(case).filter(|_| self.has_choices) {
            if let Ok(Some(input)) = self.generate(&corner) {
                return Ok(Some((corner, input)));
            }
        }
        let recipe = plan.recipe(case);
        Ok(self.generate(&recipe)?.map(|input| (recipe, input)))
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
            let lines = choices.iter().map(|Choice { site, rank }| format!("{site} {rank}\n"));
            files::create(&given, String::from_iter(lines))?;
        }
        let generator = self.judge.bounded_generator()?.with_variable("RINGSIDE_CHOICES", given);
        self.judge.generate(&generator.as_one_of_many(), recipe, true, &file, worker)?;
        let parse = |line: &str| {
            let (site, rank) = line.split_once(' ')?;
            Some(Choice { site: site.parse().ok()?, rank: rank.parse().ok()? })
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
        if let End::OutOfTime | End::Stalled = run.end {
            return Ok(None);
        } else if let End::OutOfMemory(_) | End::TooDeep(_) | End::Flooded(_) = run.end {
            return Err(format!("the naive solution failed: {}\n{}", run.end, excerpt(input, 20)));
        } else if !run.succeeded() || run.warning().is_some() {
            let (why, input) = (run.summary(), excerpt(input, 20));
            return Err(format!(
                "the naive solution does not accept this generated input: {why}\n{input}"
            ));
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

fn too_slow(time: Duration, input: &[u8]) -> String {
    let (seconds, input) = (time.as_secs_f64(), excerpt(input, 20));
    format!(
        "the naive solution takes more than {seconds:.0} s even on an input of size 1:\n{input}"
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
