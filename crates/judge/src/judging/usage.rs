//! The time and memory of some runs, as shares of their limits.

use crate::cli::terminal::{megabytes, milliseconds};
use harness::judging::{Judge, Judgement};
use std::time::Duration;

/// Past this share of a limit, a slower judge may not accept.
const SAFE_SHARE: f64 = 0.5;

/// The worst of some runs.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    time: Duration,
    memory: Option<u64>,
    /// Of each limit, where that is known.
    time_share: Option<f64>,
    memory_share: Option<f64>,
}

impl Usage {
    /// With one more run.
    pub fn and(mut self, judge: &Judge, judgement: &Judgement) -> Usage {
        if let Some(run) = &judgement.run {
            self.time = self.time.max(run.time);
            self.memory = self.memory.max(run.memory);
        }
        self.time_share = judge.settings().time.map(|limit| self.time.div_duration_f64(limit));
        if let (Some(used), Some(limit)) = (self.memory, judge.settings().memory) {
            self.memory_share = Some(used as f64 / limit as f64);
        }
        self
    }

    pub fn without_limits(self) -> Usage {
        Usage { time_share: None, memory_share: None, ..self }
    }

    pub fn columns(&self) -> String {
        let percent = |share: Option<f64>| match share {
            Some(share) => format!("{:.1}%", 100.0 * share),
            None => "-".into(),
        };
        let (time, memory) = (milliseconds(self.time), megabytes(self.memory));
        format!(
            "{time:>11} {:>7} {memory:>10} {:>7}",
            percent(self.time_share),
            percent(self.memory_share)
        )
    }

    pub fn warning(&self, title: &str) -> Option<String> {
        let (limit, share) = match (self.time_share, self.memory_share) {
            (Some(share), _) if share > SAFE_SHARE => ("time", share),
            (_, Some(share)) if share > SAFE_SHARE => ("memory", share),
            _ => return None,
        };
        let percent = 100.0 * share;
        Some(format!(
            "{title}: it takes {percent:.0}% of the {limit} limit, which is more than half"
        ))
    }
}
