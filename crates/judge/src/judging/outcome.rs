//! What came of one step, such as the largest inputs.

use super::listing::Listing;
use super::report::{code, Report};
use super::usage::Usage;
use crate::cli::terminal::{note, say};
use harness::judging::{Judgement, Verdict};

pub struct Outcome {
    pub state: State,
    /// Each group of runs that ended well, with its title.
    pub runs: Vec<(Usage, String)>,
    /// Each goes on from "not judged:".
    pub omissions: Vec<String>,
}

pub enum State {
    Passed,
    /// A label, the verdict, and the input if that is small enough to be shown.
    Failed(String, Box<Judgement>, Option<Vec<u8>>),
    /// Each failure has been printed already.
    FailedAbove,
    /// It ran on nothing. An omission says why.
    Skipped,
}

impl Outcome {
    pub fn of(state: State) -> Outcome {
        Outcome { state, runs: Vec::new(), omissions: Vec::new() }
    }

    pub fn skipped(what_and_why: String) -> Outcome {
        Outcome { omissions: vec![what_and_why], ..Outcome::of(State::Skipped) }
    }

    /// A failure that is no run's.
    pub fn failed(label: &str, why: String) -> Outcome {
        Outcome::of(State::Failed(label.into(), Judgement::new(Verdict::Faulty, why).into(), None))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed(..) | State::FailedAbove)
    }

    /// Its omissions wait for the end of the report.
    pub fn print(&self, report: &mut Report) {
        for (usage, title) in &self.runs {
            say!("{} {}  {title}", code("OK", true), usage.columns());
        }
        if let Some(warning) = self.runs.iter().find_map(|(usage, title)| usage.warning(title)) {
            note!("warning: {warning}");
        }
        if let State::Failed(label, judgement, input) = &self.state {
            report.fail(judgement.verdict.code(), label, &judgement.why, 1);
            report.has_a_wrong_answer |= judgement.verdict == Verdict::WrongAnswer;
            if let Some(input) = input {
                Listing::Brief.show(input, judgement);
            }
        }
        for omission in &self.omissions {
            if !report.omissions.contains(omission) {
                report.omissions.push(omission.clone());
            }
        }
    }
}
