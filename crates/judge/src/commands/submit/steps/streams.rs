//! Whether all input reaches the program, and all its output leaves it in order.

use super::Trial;
use crate::judging::outcome::{Outcome, State};
use crate::submission::Submission;
use bundle::Finding;
use harness::Result;

const UNCHECKED: &str = "the use of the standard streams, as our check does not understand what \
    this rustc compiles; a newer Ringside may";

pub fn run(trial: &mut Trial) -> Result<Outcome> {
    Ok(match &trial.candidate.submission.finding {
        Some(Finding::Fault(why)) => Outcome::failed("input and output", why.clone()),
        Some(Finding::Doubt(why)) => Outcome::skipped(why.clone()),
        None if Submission::are_streams_checked(trial.problem.workspace)? => {
            Outcome::of(State::Passed)
        }
        None => Outcome::skipped(UNCHECKED.into()),
    })
}
