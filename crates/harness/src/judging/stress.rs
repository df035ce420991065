//! Generated inputs through the naive solution and the real one.

use super::judge::Judge;
use super::verdict::Judgement;
use crate::cases::Recipe;
use crate::files::{self, Result};
use crate::parallel;
use crate::process::{Limits, Program, Request};
use std::time::Duration;
use text::excerpt;

/// A changed input can send a naive solution into a loop, and is then not worth a long wait.
const WHILE_SHRINKING: Limits = Limits::of_time(Duration::from_secs(2));

/// Which inputs are generated.
#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub cases: usize,
    pub size: usize,
}

impl Plan {
    /// The sizes grow over this many cases, and then start again.
    pub const CYCLE: usize = 250;

    pub fn seed_of(self, case: usize) -> u64 {
        self.seed.wrapping_add(case as u64)
    }

    pub fn size_of(self, case: usize) -> usize {
        ((case % Plan::CYCLE + 1) * self.size).div_ceil(Plan::CYCLE)
    }
}

pub struct Stress<'w> {
    pub judge: Judge<'w>,
    pub solution: Program,
    /// A checker or an interactor can do without one.
    pub naive: Option<Program>,
}

pub struct Failure {
    pub input: Vec<u8>,
    pub judgement: Judgement,
}

enum Outcome {
    Agreed,
    /// The naive solution failed or warned, so the input is not valid.
    Refused(String),
    Failed(Box<Failure>),
}

impl Stress<'_> {
    /// The first case of `plan` that fails, with its number from 0. `observe` is shown each input.
    pub fn first_failure(
        &self,
        plan: Plan,
        observe: impl Fn(usize, &[u8]) + Sync,
    ) -> Result<Option<(usize, Failure)>> {
        let try_case = |case: usize| {
            let input = self.generate(plan.seed_of(case), plan.size_of(case))?;
            observe(case, &input);
            match self.attempt(&input, Limits::HELPER)? {
                Outcome::Agreed => Ok(None),
                Outcome::Failed(failure) => Ok(Some((case, *failure))),
                Outcome::Refused(why) => Err(format!(
                    "the naive solution does not accept this generated input: {why}\n{}",
                    excerpt(&input, 20)
                )),
            }
        };
        let mut results = parallel::run(plan.cases, try_case, |result| !matches!(result, Ok(None)));
        results.pop().unwrap_or(Ok(None))
    }

    pub fn generate(&self, seed: u64, size: usize) -> Result<Vec<u8>> {
        let worker = &mut *self.judge.workspace.worker()?;
        files::read(&self.judge.generate_within_bounds(&Recipe::new(seed, size as u64), worker)?)
    }

    /// The failure on `input`, if it is valid and fails in the same way as `model`. An input on
    /// which a helper fails is not valid.
    pub fn failure_like(&self, model: &Failure, input: &[u8]) -> Option<Failure> {
        let Ok(Outcome::Failed(failure)) = self.attempt(input, WHILE_SHRINKING) else {
            return None;
        };
        (failure.judgement.verdict == model.judgement.verdict).then_some(*failure)
    }

    fn attempt(&self, input: &[u8], naive_limits: Limits) -> Result<Outcome> {
        let worker = &mut *self.judge.workspace.worker()?;
        let file = worker.scratch.file("input", input)?;
        let mut expected = None;
        if let Some(naive) = &self.naive {
            let run = worker.run(&Request::new(naive, naive_limits, Some(&file)))?;
            if !run.succeeded() || run.warning().is_some() {
                return Ok(Outcome::Refused(run.summary()));
            }
            expected = Some(run.output);
        }
        let judgement =
            self.judge.judge_input(&self.solution, &file, expected.as_deref(), worker)?;
        if judgement.passes() {
            return Ok(Outcome::Agreed);
        }
        Ok(Outcome::Failed(Box::new(Failure { input: input.into(), judgement })))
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
