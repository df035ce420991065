//! Inputs that have no answer. Only an interactor or a checker can judge those, and not every checker.

use super::helpers::HelperFiles;
use super::judge::Judge;
use super::verdict::{Judgement, Verdict};
use crate::cases::Case;
use crate::files::{self, Result};
use crate::process::{Program, Worker};
use std::path::Path;

impl Judge<'_> {
    /// "the interactor" or "the checker", if there is one.
    pub fn referee(&self) -> Option<&'static str> {
        let interactor = self.settings.interactor.as_ref().map(|_| "the interactor");
        interactor.or(self.settings.checker.as_ref().map(|_| "the checker"))
    }

    pub fn checker_needs_answers(&self) -> bool {
        self.checker_needs_answers
    }

    /// For a generated input. The verdict is `Unanswered` if the run ends well, and its output cannot
    /// be judged.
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
        let mut opinion_given = |answer| self.opinion(input, ran.output(), answer, worker);
        let mut opinion = if self.checker_needs_answers { None } else { opinion_given(b"")? };
        // A checker may read the answer for only some outputs. Then another answer changes its mind.
        if let Some(first) = opinion.as_ref().filter(|first| !first.passes()) {
            if opinion_given(ran.output())?.is_some_and(|second| second.verdict != first.verdict) {
                opinion = None;
            }
        }
        let opinion = opinion.unwrap_or(Judgement::new(Verdict::Unanswered, ""));
        Ok(ran.with_opinion(opinion.or_own_failure()?))
    }

    /// For a stored case, which passes only if it gets points.
    pub(super) fn judge_with_no_answer(
        &self,
        program: &Program,
        input: &Path,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let ran = self.run(program, input, worker)?;
        if !ran.is_accepted() {
            return Ok(ran);
        }
        let advice =
            "there is no .out file beside it; check --record writes one from the naive solution";
        // A checker that needs the answer may fail in any way without it.
        let why = match self.opinion(input, ran.output(), b"", worker)? {
            Some(score) if score.verdict == Verdict::Points => return Ok(ran.with_opinion(score)),
            Some(opinion) => format!("{advice}\n    {}", opinion.why),
            None => advice.into(),
        };
        Ok(ran.with_opinion(Judgement::new(Verdict::Unanswered, why)))
    }

    /// Whether the checker needs the answer to a case, to accept that answer or the `solution`'s output.
    pub(super) fn passes_only_with_its_answer(
        &self,
        solution: &Program,
        case: &Case,
        worker: &mut Worker,
    ) -> Result<bool> {
        let (Some(_), None, Some(answer)) =
            (&self.settings.checker, &self.settings.interactor, &case.expected)
        else {
            return Ok(false);
        };
        let (input, answer) = (case.input(worker)?, text::to_utf8(&files::read(answer)?));
        let found = self.run(solution, &input, worker)?.output().to_vec();
        for output in [&found, &answer] {
            let mut passes = |answer| {
                Result::Ok(
                    self.opinion(&input, output, answer, worker)?.is_some_and(|it| it.passes()),
                )
            };
            if passes(&answer)? {
                return Ok(!passes(b"")?);
            }
        }
        Ok(false)
    }

    /// The checker's, if there is one.
    fn opinion(
        &self,
        input: &Path,
        output: &[u8],
        answer: &[u8],
        worker: &mut Worker,
    ) -> Result<Option<Judgement>> {
        let Some(checker) = &self.settings.checker else { return Ok(None) };
        let files =
            HelperFiles::new(self.settings.protocol(), input, Some(answer), &worker.scratch)?;
        files.check(checker, output, worker).map(Some)
    }
}
