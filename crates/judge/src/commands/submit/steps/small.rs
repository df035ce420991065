//! The first cases of `stress`.

use super::Trial;
use crate::cli::terminal::progress;
use crate::cli::typed;
use crate::judging::largest::past_the_bound;
use crate::judging::outcome::{Outcome, State};
use crate::judging::usage::Usage;
use harness::judging::{Failure, Judge, Plan, Stress, Tally};
use harness::{files, Result};
use std::sync::Mutex;
use std::time::Duration;

/// Sizes 1 to 4, with eight corners.
const PLAN: Plan = Plan {
    seed: 1,
    cases: 40,
    size: 25,
    quick: Duration::from_millis(250),
    patience: Duration::from_secs(2),
};

/// A naive solution that fails is no fault of the file's, which then runs without it.
pub fn run(trial: &mut Trial, judge: &Judge) -> Result<Outcome> {
    progress("trying small inputs");
    let alone = Stress::new(judge.clone(), trial.candidate.program.clone(), None);
    let (mut lack, mut advice) = ("there is no naive solution".to_string(), "");
    if trial.problem.naive.is_filled() && judge.settings().interactor.is_none() {
        let compare = |naive| run_with(trial, &Stress { naive: Some(naive), ..alone.clone() }, "");
        match judge.naive().and_then(compare) {
            Ok(outcome) => return Ok(outcome),
            Err(why) if files::is_the_systems(&why) => return Err(why),
            Err(why) => {
                let start = why.lines().next().unwrap_or_default().trim_end_matches(':');
                (lack, advice) = (start.into(), "; run stress to see more");
            }
        }
    }
    let checker = judge.referee().map_or("", |_| ", and the checker needs an answer");
    run_with(trial, &alone, &format!("{lack}{checker}{advice}"))
}

/// `lack` is the reason to give for outputs that are not judged.
fn run_with(trial: &mut Trial, stress: &Stress, lack: &str) -> Result<Outcome> {
    let judge = &stress.judge;
    let usage = Mutex::new(Usage::default());
    let tally = stress.run(PLAN, |_, _, judgement| {
        let mut worst = usage.lock().expect("nothing fails under the lock");
        *worst = worst.and(judge, judgement);
    })?;
    let too_slow = tally.too_slow(PLAN).map(|which| format!("among the small inputs, {which}"));
    let Tally { failure, observed, left_out, unjudged, .. } = tally;
    let referee = stress.naive.as_ref().map(|_| "the naive solution").or(judge.referee());
    if let Some((_, mut failure)) = failure {
        if referee.is_some() {
            let command = typed("stress", &judge.workspace().root);
            trial.advise(format!(
                "to shrink it and keep it: {command} {} --save",
                trial.problem.name()
            ));
        }
        stress.explain(&mut failure)?;
        let Failure { input, judgement, .. } = failure;
        return Ok(Outcome::of(State::Failed(
            "a small input".into(),
            judgement.into(),
            Some(input),
        )));
    }
    let (ran, past) = (observed.len(), past_the_bound(left_out, PLAN.cases, "small inputs"));
    if ran == 0 {
        return Ok(Outcome::skipped(too_slow.unwrap_or(past)));
    }
    let against = referee.filter(|_| unjudged == 0).map(|who| format!(", against {who}"));
    let title = format!("{ran} small inputs{}", against.unwrap_or_default());
    let omissions = [
        (unjudged > 0).then(|| format!("the output on small inputs, as {lack}")),
        (left_out > 0).then_some(past),
        too_slow,
    ];
    Ok(Outcome {
        state: State::Passed,
        runs: vec![(usage.into_inner().expect("nothing fails under the lock"), title)],
        omissions: omissions.into_iter().flatten().collect(),
    })
}
