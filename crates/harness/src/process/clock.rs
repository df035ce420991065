//! The wall clock of a run, less the time that was no fault of the program.

use super::tree::{Process, Schedule};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// A longer gap between two looks means that the supervisor itself was stopped or starved.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub(super) struct Clock {
    pub(super) last_look: Instant,
    elapsed: Duration,
    /// For each thread.
    schedules: HashMap<u32, Schedule>,
    /// How many looks in a row have found that nothing ran.
    pub(super) still_looks: u32,
}

impl Clock {
    pub(super) fn new() -> Clock {
        Clock {
            last_look: Instant::now(),
            elapsed: Duration::ZERO,
            schedules: HashMap::new(),
            still_looks: 0,
        }
    }

    pub(super) fn advance<'p>(&mut self, processes: impl Iterator<Item = &'p Process>) {
        self.elapsed += self.last_look.elapsed().min(LONGEST_GAP);
        self.last_look = Instant::now();
        self.still_looks += 1;
        for process in processes {
            let threads = process.threads();
            let mut has_moved = threads.is_empty(); // It has just ended.
            for thread in threads {
                let before = self.schedules.insert(thread.id, thread.schedule);
                has_moved |= before != Some(thread.schedule) || thread.is_busy;
            }
            if has_moved {
                self.still_looks = 0;
            }
        }
    }

    /// The time that has passed, less what a busy machine kept the processes waiting.
    pub(super) fn unhindered(&self) -> Duration {
        self.elapsed.saturating_sub(self.schedules.values().map(|schedule| schedule.queued).sum())
    }
}
