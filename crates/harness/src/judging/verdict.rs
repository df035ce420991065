//! What a judge can say.

use crate::files::Result;
use crate::process::{End, Run};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// A checker gave a score, which only the judge can rank.
    Points,
    /// The case's own files are at fault, or the checker is.
    Faulty,
    /// The run ended well, but the case has no answer to compare with.
    Unanswered,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::Points => "PTS",
            Verdict::Faulty | Verdict::Unanswered => "FAIL",
        }
    }

    /// The verdict that the way a run ended decides. A crash counts even after a right answer.
    pub(super) fn of_a_failure(run: &Run, states_its_memory: bool) -> Option<Judgement> {
        let verdict = match run.end {
            End::OutOfTime | End::Stalled | End::Deadlocked | End::CutShort => Verdict::TimeLimit,
            End::OutOfMemory(_) | End::TooDeep(_) => Verdict::MemoryLimit,
            End::Flooded(_) => Verdict::OutputLimit,
            End::Exited(status) if status.success() => return None,
            End::Exited(_) => Verdict::RuntimeError,
        };
        // Where the wall clock stands in for CPU time, waiting uses that up too.
        let may_be_waiting = matches!(run.end, End::Stalled | End::Deadlocked)
            || run.end == End::OutOfTime && cfg!(windows);
        let hint = if may_be_waiting && run.interactor.is_some() {
            "\n    a flush may be missing after a question\n    \
            if not, check whether the program mixes fastio with std's stdin() or stdout()"
        } else if verdict == Verdict::MemoryLimit && !states_its_memory {
            "\n    that is the default, since the problem has no limit; to raise it, set \
            memory-limit in its Cargo.toml, or add --memory-limit MB"
        } else {
            ""
        };
        Some(Judgement::new(verdict, run.summary() + hint))
    }
}

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    pub why: String,
    /// What a checker or an interactor awarded.
    pub points: Option<f64>,
    /// None if the case could not be run.
    pub run: Option<Run>,
    pub input: Option<PathBuf>,
    pub expected: Option<Vec<u8>>,
}

impl Judgement {
    pub(super) fn faulty(why: impl Into<String>) -> Judgement {
        Judgement::new(Verdict::Faulty, why)
    }

    pub fn new(verdict: Verdict, why: impl Into<String>) -> Judgement {
        Judgement { verdict, why: why.into(), points: None, run: None, input: None, expected: None }
    }

    /// What the program printed.
    pub fn output(&self) -> &[u8] {
        self.run.as_ref().map_or(&[], |run| &run.output)
    }

    /// This run, with the verdict that a checker gave.
    pub(super) fn with_opinion(self, opinion: Judgement) -> Judgement {
        Judgement { verdict: opinion.verdict, why: opinion.why, points: opinion.points, ..self }
    }

    /// For a helper's opinion. Its own failure gives the solution no verdict.
    pub(super) fn or_own_failure(self) -> Result<Judgement> {
        if self.verdict == Verdict::Faulty {
            Err(self.why)
        } else {
            Ok(self)
        }
    }

    /// Whether it is accepted, or has a score.
    pub fn passes(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::Points)
    }

    /// A run that ended well, but whose output nothing could judge, neither passes nor fails.
    pub fn fails(&self) -> bool {
        !self.passes() && self.verdict != Verdict::Unanswered
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}
