//! One input through the naive solution and the real one.

use harness::cases::Recipe;
use harness::judging::{Jury, Ruling};
use harness::process::{Limits, Program, Request};
use harness::{files, Result};
use std::time::Duration;

/// A changed input can send a naive solution into a loop, and is then not worth a long wait.
const WHILE_SHRINKING: Limits = Limits::of_time(Duration::from_secs(2));

pub struct Trial<'w> {
    pub jury: Jury<'w>,
    pub solution: Program,
    /// A checker or an interactor can do without one.
    pub naive: Option<Program>,
}

pub struct Failure {
    pub input: Vec<u8>,
    pub ruling: Ruling,
}

pub enum Outcome {
    Agreed,
    /// The naive solution failed or warned, so the input is not valid.
    Refused(String),
    Failed(Box<Failure>),
}

impl Trial<'_> {
    pub fn generate(&self, seed: u64, size: usize) -> Result<Vec<u8>> {
        let worker = &mut *self.jury.workspace.worker()?;
        files::read(&self.jury.generate_within_bounds(&Recipe::new(seed, size as u64), worker)?)
    }

    pub fn attempt(&self, input: &[u8]) -> Result<Outcome> {
        self.attempt_within(input, Limits::HELPER)
    }

    /// The failure on `input`, if it is valid and fails in the same way as `model`. An input on
    /// which a helper fails is not valid.
    pub fn failure_like(&self, model: &Failure, input: &[u8]) -> Option<Failure> {
        match self.attempt_within(input, WHILE_SHRINKING) {
            Ok(Outcome::Failed(failure)) if failure.ruling.verdict == model.ruling.verdict => {
                Some(*failure)
            }
            _ => None,
        }
    }

    fn attempt_within(&self, input: &[u8], naive_limits: Limits) -> Result<Outcome> {
        let worker = &mut *self.jury.workspace.worker()?;
        let file = worker.scratch.file("input", input)?;
        let naive = self
            .naive
            .as_ref()
            .map(|naive| worker.run(&Request::new(naive, naive_limits, Some(&file))))
            .transpose()?;
        if let Some(run) = naive.as_ref().filter(|run| !run.succeeded() || run.warning().is_some())
        {
            return Ok(Outcome::Refused(run.story()));
        }
        let ruling = self.jury.judge(
            &self.solution,
            &file,
            naive.map(|run| run.output).as_deref(),
            worker,
        )?;
        Ok(if ruling.passes() {
            Outcome::Agreed
        } else {
            Outcome::Failed(Box::new(Failure { input: input.into(), ruling }))
        })
    }

    /// For an interactive problem, the end of the failure's dialogue.
    pub fn dialogue(&self, failure: &mut Failure) -> Option<String> {
        let worker = &mut *self.jury.workspace.worker().ok()?;
        failure.ruling.input = worker.scratch.file("input", &failure.input).ok();
        self.jury.dialogue(&self.solution, &failure.ruling, None, worker)
    }

    /// The calls that led to the failure's panic, if they are wanted.
    pub fn backtrace(&self, failure: &mut Failure) -> Option<String> {
        let worker = &mut *self.jury.workspace.worker().ok()?;
        failure.ruling.input = worker.scratch.file("input", &failure.input).ok();
        self.jury.backtrace(&self.solution, &failure.ruling, worker)
    }
}
