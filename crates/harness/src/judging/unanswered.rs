//! Inputs that have no answer. Only an interactor or a checker can judge those, and not every checker.

use super::helpers::HelperFiles;
use super::judge::Judge;
use super::verdict::{Judgement, Verdict};
use crate::files::{self, Result};
use crate::process::{Program, Worker};
use std::path::Path;

impl Judge<'_> {
    /// "the interactor" or "the checker", if there is one.
    pub fn referee(&self) -> Option<&'static str> {
        let interactor = self.settings.interactor.as_ref().map(|_| "the interactor");
        interactor.or(self.settings.checker.as_ref().map(|_| "the checker"))
    }

    /// The verdict is `Unanswered` if the run ends well, and its output cannot be judged.
    pub fn judge_alone(
        &self,
        program: &Program,
        input: &Path,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let ran = self.run(program, input, worker)?;
        if self.settings.interactor.is_some() || !ran.is_accepted() {
            return Ok(ran);
        }
        let opinion = match &self.settings.checker {
            Some(checker) => self.ask_alone(checker, input, ran.output(), worker)?,
            None => Judgement::new(Verdict::Unanswered, ""),
        };
        Ok(ran.with_opinion(opinion))
    }

    /// A checker may read the answer always, never, or for only some outputs, and may fail in any way
    /// without one. So a verdict counts only if the lack of an answer cannot be its cause.
    fn ask_alone(
        &self,
        checker: &Program,
        input: &Path,
        output: &[u8],
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let ask = |input: &Path, output: &[u8], answer: &[u8], worker: &mut Worker| {
            HelperFiles::new(&self.settings, input, Some(answer), &worker.scratch)?
                .check(checker, output, worker)
        };
        let first = ask(input, output, b"", worker)?;
        if first.is_accepted() && self.rejects_silence.get().is_none() {
            // One that only goes through the answer accepts anything when that is empty.
            if ask(input, b"", b"", worker)?.is_accepted() {
                return Ok(Judgement { verdict: Verdict::Unanswered, ..first });
            }
            self.rejects_silence.get_or_init(|| ());
        }
        if first.passes() {
            return Ok(first);
        }
        // What fails even as its own answer is wrong, if an answer looks like an output at all.
        let second = ask(input, output, output, worker)?;
        let mut is_sure = !second.passes();
        for (case, answer) in
            self.samples.iter().filter_map(|case| Some((case, case.expected.as_ref()?)))
        {
            let answer = text::to_utf8(&files::read(answer)?);
            if is_sure && !answer.trim_ascii().is_empty() {
                let input =
                    worker.scratch.file("sample", text::to_utf8(&files::read(&case.file)?))?;
                is_sure = ask(&input, &answer, &answer, worker)?.passes();
            }
        }
        if is_sure {
            second.or_own_failure()
        } else {
            Ok(Judgement { verdict: Verdict::Unanswered, ..first })
        }
    }

    /// For a stored case, which passes only if it gets points.
    pub(super) fn judge_with_no_answer(
        &self,
        program: &Program,
        input: &Path,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let judgement = self.judge_alone(program, input, worker)?;
        if !matches!(
            judgement.verdict,
            Verdict::Accepted | Verdict::WrongAnswer | Verdict::Unanswered
        ) {
            return Ok(judgement);
        }
        let advice =
            "there is no .out file beside it; check --record writes one from the naive solution";
        let why = format!("{advice}\n    {}", judgement.why).trim_end().into();
        Ok(Judgement { verdict: Verdict::Unanswered, why, ..judgement })
    }
}
