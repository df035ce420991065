//! An overflow is silent at a judge, so a build with checks gets the largest inputs too. That build is
//! slower, and gets wider limits.

use super::Trial;
use crate::judging::outcome::{Outcome, State};
use harness::judging::{Judge, Slack};
use harness::Result;

pub fn run(trial: &mut Trial, judge: &Judge) -> Result<Outcome> {
    let largest = trial.largest.take().filter(|it| !it.inputs.is_empty());
    let Some((mut largest, checked)) = largest.zip(trial.candidate.checked.clone()) else {
        return Ok(Outcome::skipped(
            "overflows, as there is no largest input that the file passed".into(),
        ));
    };
    let title = |_: &_| "the same, with overflow checks".into();
    let mut outcome = largest.run(&judge.relaxed(Slack::Everything), &checked?, title)?;
    if let State::Failed(_, judgement, _) = &mut outcome.state {
        judgement.why.insert_str(0, "with overflow checks: ");
    }
    for (usage, _) in &mut outcome.runs {
        *usage = usage.without_limits();
    }
    // The last step has said what it left out.
    outcome.omissions.clear();
    Ok(outcome)
}
