//! The stored cases that a judge could send.

use super::Trial;
use crate::cli::terminal::note;
use crate::judging::outcome::{Outcome, State};
use harness::Result;

pub fn run(trial: &mut Trial) -> Result<Outcome> {
    let Trial { problem, report, .. } = trial;
    if let Some(obstacle) = problem.obstacle() {
        // Cases with answers suggest that it is not interactive, and they might fail.
        if problem.cases.iter().any(|case| case.expected.is_some()) {
            let why = format!("they cannot be judged: {obstacle}; write it or delete it");
            return Ok(Outcome::failed("the cases", why));
        }
        return Ok(Outcome::skipped(format!("any input, as {obstacle}")));
    }
    // The totals are those of the cases alone.
    report.failed = 0;
    let judged = problem
        .judge(&trial.candidate.helpers)
        .and_then(|judge| report.run_cases(problem, &judge, &trial.candidate.program));
    judged.inspect_err(|why| trial.trouble = Some(why.clone()))?;
    if report.is_empty() {
        let name = problem.named.binary.name;
        let why = format!("there are no cases in testdata/{name} that a judge could send");
        return Ok(Outcome::skipped(format!("any case, as {why}")));
    }
    let state = match (report.close(), report.passed) {
        (false, _) => State::FailedAbove,
        (true, 0) => State::Skipped,
        (true, _) => State::Passed,
    };
    if let Some(case) = &report.noisy_case {
        note!("warning: it still prints to standard error, as on {case}");
    }
    let omission = |case| format!("the output on {case}, which has no answer");
    Ok(Outcome {
        omissions: report.unanswered.iter().map(omission).collect(),
        ..Outcome::of(state)
    })
}
