//! How much a search may cost, and what it says when that is not enough.

use std::fmt;
use std::time::{Duration, Instant};

/// The time and memory that all the work of one [`Solver`](crate::Solver) may take.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    seconds: u32,
    progress: Option<fn(u32)>,
}

impl Budget {
    /// The seconds of the default budget.
    pub const DEFAULT_SECONDS: u32 = 15;
    /// The megabytes of tables that each second comes with.
    pub const MEGABYTES_PER_SECOND: usize = 50;
    /// The most megabytes of tables, whatever the seconds.
    pub const MAX_MEGABYTES: usize = 2000;
    /// The most levels of braces in a value, whatever the budget. Work on values recurses about
    /// twice as deep.
    pub const MAX_DEPTH: u32 = 500;

    /// A budget of `seconds`. Its memory grows with them, from the default's up to
    /// [`MAX_MEGABYTES`](Self::MAX_MEGABYTES). The picture's own tables come on top.
    pub fn new(seconds: u32) -> Budget {
        Budget { seconds, progress: None }
    }

    /// Calls `report` with the seconds used, every two seconds of a long search.
    #[must_use]
    pub fn with_progress(self, report: fn(u32)) -> Budget {
        Budget { progress: Some(report), ..self }
    }

    fn bytes(self) -> usize {
        let seconds = self.seconds.max(Budget::DEFAULT_SECONDS) as usize;
        seconds.saturating_mul(Budget::MEGABYTES_PER_SECOND).min(Budget::MAX_MEGABYTES) << 20
    }
}

impl Default for Budget {
    fn default() -> Budget {
        Budget::new(Budget::DEFAULT_SECONDS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Time,
    Memory,
    /// More memory than any budget has.
    Size,
    Depth,
    /// Of a value's text.
    Length,
}

pub(crate) type Limited<T> = Result<T, Limit>;

/// Work that was given up. No answer is ever approximate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TooHard {
    pub(crate) limit: Limit,
    pub(crate) edge: Option<usize>,
}

impl TooHard {
    /// The index of an edge of the part that was too hard, unless it was work on whole values.
    pub fn edge(&self) -> Option<usize> {
        self.edge
    }

    /// Whether the value was found, and only its text is too long.
    pub fn is_of_text(&self) -> bool {
        self.limit == Limit::Length
    }

    /// Whether a larger [`Budget`] could help.
    pub fn wants_budget(&self) -> bool {
        matches!(self.limit, Limit::Time | Limit::Memory)
    }
}

impl From<Limit> for TooHard {
    fn from(limit: Limit) -> TooHard {
        TooHard { limit, edge: None }
    }
}

impl fmt::Display for TooHard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.limit {
            Limit::Time => f.write_str("it needs more time than the budget has"),
            Limit::Memory => f.write_str("it needs more memory than the budget has"),
            Limit::Size => f.write_str("it needs more memory than any budget has"),
            Limit::Length => f.write_str("the value is too long to print"),
            Limit::Depth => {
                write!(f, "its value nests more than {} levels deep", Budget::MAX_DEPTH)
            }
        }
    }
}

impl std::error::Error for TooHard {}

/// Keeps the account of a budget.
pub(crate) struct Meter {
    budget: Budget,
    start: Instant,
    next_report: u32,
    work: usize,
    /// The bytes that are held outside of hash tables.
    pub(crate) held: usize,
}

impl Meter {
    pub(crate) fn new(budget: Budget) -> Meter {
        Meter { budget, start: Instant::now(), next_report: 2, work: 0, held: 0 }
    }

    /// Counts `work` small steps, and says whether it is time for a [`check`](Self::check).
    #[inline]
    pub(crate) fn is_due(&mut self, work: usize) -> bool {
        self.work = self.work.saturating_add(work);
        self.work >= 1 << 12
    }

    /// Fails if `more` bytes beside the held ones are too many.
    pub(crate) fn check_room(&self, more: usize) -> Limited<()> {
        match self.held.saturating_add(more) {
            needed if needed > Budget::MAX_MEGABYTES << 20 => Err(Limit::Size),
            needed if needed > self.budget.bytes() => Err(Limit::Memory),
            _ => Ok(()),
        }
    }

    /// Fails if the time is up, or there is no room for `more` bytes.
    pub(crate) fn check(&mut self, more: usize) -> Limited<()> {
        self.work = 0;
        let elapsed = self.start.elapsed();
        self.check_room(more)?;
        if elapsed >= Duration::from_secs(self.budget.seconds.into()) {
            return Err(Limit::Time);
        }
        let seconds = elapsed.as_secs() as u32;
        if seconds >= self.next_report {
            self.next_report = seconds + 2;
            if let Some(report) = self.budget.progress {
                report(seconds);
            }
        }
        Ok(())
    }
}
