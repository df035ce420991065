//! One input through the naive solution and the real one.

use crate::files::Scratch;
use crate::process::{self, Limits, Program, Setup};
use crate::settings::Settings;
use crate::verdict::{judge, Verdict};
use crate::workspace::Workspace;
use crate::Result;
use std::sync::Mutex;
use std::time::Duration;

/// A changed input can send a naive solution into a loop, and is then not worth a long wait.
const PATIENCE_WHILE_SHRINKING: Duration = Duration::from_secs(2);

pub struct Trial<'a> {
    pub workspace: &'a Workspace,
    pub solution: Program,
    pub naive: Program,
    pub generator: Program,
    pub settings: Settings,
    /// Folders that no attempt is using. Making one for each would wait on the disk.
    pub spare_folders: Mutex<Vec<Scratch>>,
}

pub struct Failure {
    pub verdict: Verdict,
    pub why: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub actual: Vec<u8>,
}

pub enum Outcome {
    Agreed,
    /// The naive solution failed or warned, so the input is not valid.
    Refused(String),
    Failed(Box<Failure>),
}

impl Trial<'_> {
    pub fn generate(&self, seed: u64, size: usize) -> Result<Vec<u8>> {
        let generator = self.generator.with([seed.to_string(), size.to_string()]);
        let run = process::run(&generator, Limits::HELPER, Setup::default())?;
        Ok(run.or_blame(&format!("the generator, given {seed} {size},"))?.output)
    }

    pub fn attempt(&self, input: &[u8]) -> Result<Outcome> {
        self.attempt_within(input, Limits::HELPER)
    }

    /// The failure on `input`, if it is valid and fails in the same way as `model`.
    pub fn failure_like(&self, model: &Failure, input: &[u8]) -> Result<Option<Failure>> {
        Ok(
            match self
                .attempt_within(input, Limits { time: PATIENCE_WHILE_SHRINKING, memory: None })?
            {
                Outcome::Failed(failure) if failure.verdict == model.verdict => Some(*failure),
                _ => None,
            },
        )
    }

    fn attempt_within(&self, input: &[u8], naive_limits: Limits) -> Result<Outcome> {
        let spare = || self.spare_folders.lock().expect("nothing fails under the lock");
        let found = spare().pop();
        let scratch = found.map_or_else(|| self.workspace.scratch(), Ok)?;
        let outcome = self.attempt_in(&scratch, input, naive_limits);
        spare().push(scratch);
        outcome
    }

    fn attempt_in(&self, scratch: &Scratch, input: &[u8], naive_limits: Limits) -> Result<Outcome> {
        let file = scratch.file("input", input)?;
        let setup = Setup { input: Some(&file), ..Setup::default() };
        let naive = process::run(&self.naive, naive_limits, setup)?;
        if !naive.succeeded()
            || String::from_utf8_lossy(&naive.errors)
                .lines()
                .any(|line| line.starts_with("warning"))
        {
            return Ok(Outcome::Refused(naive.story()));
        }
        let run = process::run(&self.solution, self.settings.limits(), setup)?;
        Ok(match judge(&run, &file, &naive.output, &self.settings, scratch)? {
            (Verdict::Accepted, _) => Outcome::Agreed,
            (verdict, why) => Outcome::Failed(Box::new(Failure {
                verdict,
                why,
                input: input.into(),
                expected: naive.output,
                actual: run.output,
            })),
        })
    }
}
