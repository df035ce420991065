//! Whether the file can compile on the judge's system, if that is Windows and ours is not.

use super::Trial;
use crate::judging::outcome::{Outcome, State};
use bundle::UsesOfUnix;
use harness::Result;
use text::clip;

pub fn run(trial: &mut Trial) -> Result<Outcome> {
    let site = trial.problem.settings.site().filter(|site| site.is_on_windows && !cfg!(windows));
    let Some(judge) = site.map(|site| site.name) else { return Ok(Outcome::of(State::Passed)) };
    Ok(match bundle::uses_of_unix(&trial.candidate.submission.text) {
        UsesOfUnix { certain: Some(line), .. } => Outcome::failed(
            "the judge's system",
            format!(
                "{judge} compiles on Windows, which does not have what this line names; use \
                 std::io instead:\n    {}",
                clip(line, 200)
            ),
        ),
        UsesOfUnix { doubtful: Some(line), .. } => Outcome::skipped(format!(
            "whether this compiles on Windows, which {judge} uses: {}",
            clip(line, 200)
        )),
        _ => Outcome::of(State::Passed),
    })
}
