//! A program on its generator's largest inputs, as shares of its limits.

use crate::cli::terminal::{megabytes, milliseconds, progress};
use harness::cases::Recipe;
use harness::judging::{Judge, Judgement};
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
    /// Of each limit, where that is known.
    time_share: Option<f64>,
    memory_share: Option<f64>,
}

impl Usage {
    pub fn add(&mut self, judge: &Judge, judgement: &Judgement) {
        if let Some(run) = &judgement.run {
            self.time = self.time.max(run.time);
            self.memory = self.memory.max(run.memory);
        }
        self.time_share = judge.settings.time.map(|limit| self.time.div_duration_f64(limit));
        if let (Some(used), Some(limit)) = (self.memory, judge.settings.memory) {
            self.memory_share = Some(used as f64 / limit as f64);
        }
    }

    pub fn columns(&self) -> String {
        let percent = |share: Option<f64>| match share {
            Some(share) => format!("{:.1}%", 100.0 * share),
            None => "unknown".into(),
        };
        let (time, memory) = (milliseconds(self.time), megabytes(self.memory));
        format!(
            "{time:>11} {:>7} {memory:>10} {:>7}",
            percent(self.time_share),
            percent(self.memory_share)
        )
    }

    pub fn warning(&self) -> Option<String> {
        let (limit, share) = match (self.time_share, self.memory_share) {
            (Some(share), _) if share > SAFE_SHARE => ("time", share),
            (_, Some(share)) if share > SAFE_SHARE => ("memory", share),
            _ => return None,
        };
        let percent = 100.0 * share;
        Some(format!(
            "the largest input takes {percent:.0}% of the {limit} limit, which is more than half"
        ))
    }
}

/// The run on the input of one seed and size. Its output is not looked at.
pub fn run(judge: &Judge, program: &Program, seed: u64, size: u64) -> Result<Judgement> {
    progress(&format!("{}: the largest input of seed {seed}", judge.binary.name));
    let worker = &mut *judge.workspace.worker()?;
    let input = judge.generate_within_bounds(&Recipe::new(seed, size), worker)?;
    judge.run(program, &input, worker)
}

/// The worst of all seeds, and the first failure, after which no more are tried.
pub fn worst(judge: &Judge, program: &Program, size: u64) -> Result<(Usage, Option<Judgement>)> {
    let mut usage = Usage::default();
    for seed in 1..=SEEDS {
        let judgement = run(judge, program, seed, size)?;
        usage.add(judge, &judgement);
        if !judgement.passes() {
            return Ok((usage, Some(judgement)));
        }
    }
    Ok((usage, None))
}
