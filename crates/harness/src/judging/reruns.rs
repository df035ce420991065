//! Second runs, for what would cost the first one time or memory: a dialogue and a backtrace.

use super::helpers::HelperFiles;
use super::judge::{Judge, Slack};
use super::verdict::{Judgement, Verdict};
use crate::process::{Program, Request, Worker};
use text::{ending, whole};

/// How many of a dialogue's last lines are shown, and how many of a backtrace's first.
const LINES: usize = 10;

impl Judge<'_> {
    /// Adds them to the reason for a verdict. A dialogue gives only its end, unless it `is_whole`.
    pub(super) fn explain(
        &self,
        program: &Program,
        judgement: &mut Judgement,
        is_whole: bool,
        worker: &mut Worker,
    ) {
        let dialogue = self.dialogue(program, judgement, is_whole, worker);
        let backtrace = self.backtrace(program, judgement, worker);
        if backtrace.is_some() {
            let lines = judgement.why.lines().filter(|line| !line.contains("RUST_BACKTRACE=1"));
            judgement.why = Vec::from_iter(lines).join("\n");
        }
        let more = dialogue.into_iter().chain(backtrace);
        judgement.why.extend(more.map(|more| format!("\n  {more}")));
    }

    fn dialogue(
        &self,
        program: &Program,
        judgement: &Judgement,
        is_whole: bool,
        worker: &mut Worker,
    ) -> Option<String> {
        let expected = judgement.expected.as_deref();
        let input = self.settings.interactor.as_ref().and(judgement.input.as_ref())?;
        let helper_files =
            HelperFiles::new(&self.settings, input, expected, &worker.scratch).ok()?;
        let request = Request::new(program, self.limits(), None);
        let again = self
            .run_dialogue(&Request { records_dialogue: true, ..request }, &helper_files, worker)
            .ok()?;
        let caveat = match again.verdict {
            same if same == judgement.verdict => String::new(),
            other => format!(", of a second run that gave {}", other.code()),
        };
        let lines = again.run?.interactor?.dialogue;
        Some(match is_whole {
            true => format!("the dialogue{caveat}:\n{}", whole(&lines)),
            false => format!("the end of the dialogue{caveat}:\n{}", ending(&lines, LINES)),
        })
    }

    /// The lines outside std that led to a panic, if the user has set `RUST_BACKTRACE`.
    fn backtrace(
        &self,
        program: &Program,
        judgement: &Judgement,
        worker: &mut Worker,
    ) -> Option<String> {
        let is_wanted = std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0");
        let said = String::from_utf8_lossy(&judgement.run.as_ref()?.errors);
        if !is_wanted
            || judgement.verdict != Verdict::RuntimeError
            || !said.contains("RUST_BACKTRACE")
        {
            return None;
        }
        let roomy = self.relaxed(Slack::Everything);
        let program = program.clone().with_variable("RUST_BACKTRACE", "1");
        let errors = roomy.run(&program, judgement.input.as_ref()?, worker).ok()?.run?.errors;
        let errors = String::from_utf8_lossy(&errors);
        let (_, frames) = errors.split_once("stack backtrace:")?;
        let places = frames.lines().filter_map(|line| line.trim().strip_prefix("at "));
        let is_ours = |place: &&str| !place.starts_with("/rustc/") && !place.contains("/rustlib/");
        let own = Vec::from_iter(places.filter(is_ours).take(LINES));
        (!own.is_empty()).then(|| {
            format!("the calls, from the innermost:\n{}", whole(own.join("\n").as_bytes()))
        })
    }
}
