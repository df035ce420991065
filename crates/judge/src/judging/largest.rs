//! A program on its generator's largest inputs, as shares of its limits.

use crate::cli::terminal::{megabytes, milliseconds, progress};
use harness::cases::Recipe;
use harness::judging::{Jury, Ruling};
use harness::process::Program;
use harness::Result;
use std::time::Duration;

/// How many seeds are tried.
pub const SEEDS: u64 = 3;
/// Past this share of a limit, a slower judge may not accept.
const SAFE_SHARE: f64 = 0.5;

/// The worst of some runs.
#[derive(Default)]
pub struct Usage {
    time: Duration,
    memory: Option<u64>,
    /// Of the time limit and of the memory limit, where those are known.
    shares: [Option<f64>; 2],
}

impl Usage {
    pub fn add(&mut self, jury: &Jury, ruling: &Ruling) {
        if let Some(run) = &ruling.run {
            (self.time, self.memory) = (self.time.max(run.time), self.memory.max(run.memory));
        }
        self.shares = [
            jury.settings.time.map(|limit| self.time.div_duration_f64(limit)),
            jury.settings.memory.zip(self.memory).map(|(limit, used)| used as f64 / limit as f64),
        ];
    }

    pub fn columns(&self) -> String {
        let [of_time, of_memory] = self
            .shares
            .map(|share| share.map_or("unknown".into(), |share| format!("{:.1}%", 100.0 * share)));
        format!(
            "{:>11} {of_time:>7} {:>10} {of_memory:>7}",
            milliseconds(self.time),
            megabytes(self.memory)
        )
    }

    pub fn warning(&self) -> Option<String> {
        let (limit, share) = ["time", "memory"]
            .into_iter()
            .zip(self.shares)
            .find_map(|(limit, share)| Some((limit, share.filter(|&share| share > SAFE_SHARE)?)))?;
        Some(format!(
            "the largest input takes {:.0}% of the {limit} limit, which is more than half",
            100.0 * share
        ))
    }
}

/// The run on the input of one seed and size. Its output is not looked at.
pub fn run(jury: &Jury, program: &Program, seed: u64, size: u64) -> Result<Ruling> {
    progress(&format!("{}: the largest input of seed {seed}", jury.binary.name));
    let worker = &mut *jury.workspace.worker()?;
    let input = jury.generate_within_bounds(&Recipe::new(seed, size), worker)?;
    jury.run(program, &input, worker)
}

/// The worst of all seeds, and the first failure, after which no more are tried.
pub fn worst(jury: &Jury, program: &Program, size: u64) -> Result<(Usage, Option<Ruling>)> {
    let mut usage = Usage::default();
    for seed in 1..=SEEDS {
        let ruling = run(jury, program, seed, size)?;
        usage.add(jury, &ruling);
        if !ruling.passes() {
            return Ok((usage, Some(ruling)));
        }
    }
    Ok((usage, None))
}
