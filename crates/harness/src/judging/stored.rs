//! The verdict on a stored case.

use super::helpers::Papers;
use super::jury::Jury;
use super::verdict::{Ruling, Verdict};
use crate::cases::Case;
use crate::files::{self, failed, Result};
use crate::process::{Program, Worker};
use std::path::{absolute, Path, PathBuf};

impl Jury<'_> {
    /// Whether a case keeps to the setting `at-most`. A faulty one does, so that it is reported.
    pub fn is_within_bounds(&self, case: &Case) -> Result<bool> {
        if self.settings.at_most.is_empty() || case.fault.is_some() {
            return Ok(true);
        }
        let file = match case.is_generated() {
            true => self.generated_input(case, &mut *self.workspace.worker()?)?.map(|made| made.0),
            false => Ok(case.file.clone()),
        };
        file.map_or(Ok(true), |file| {
            Ok(self.settings.lowered(&files::to_utf8(&files::read(&file)?)).is_none())
        })
    }

    /// A case with no expected output fails unless it gets points, but is still run, to show what it
    /// prints.
    pub fn judge_case(&self, program: &Program, case: &Case) -> Result<Ruling> {
        if let Some(fault) = &case.fault {
            return Ok(Ruling::faulty(fault));
        }
        let (program, worker) = (program.with(case.flags()?), &mut *self.workspace.worker()?);
        match &case.rules {
            Some(rules) => self.under(rules, worker)?.judge_files(&program, case, worker),
            None => self.judge_files(&program, case, worker),
        }
    }

    fn judge_files(&self, program: &Program, case: &Case, worker: &mut Worker) -> Result<Ruling> {
        let (input, digest) =
            match case.is_generated().then(|| self.generated_input(case, worker)).transpose()? {
                Some(Ok((input, recipe))) => (input, recipe.output),
                Some(Err(fault)) => return Ok(Ruling::faulty(fault)),
                None => (cleaned(&case.file, worker)?, None),
            };
        let mut expected = case.expected.as_deref().map(files::read).transpose()?;
        if input != absolute(&case.file).unwrap_or_default() && !case.is_generated() {
            // The answer was copied from where the input was.
            expected = expected.map(|text| fastio::clean(&text[..]).unwrap_or(text));
        }
        let mut ruling = if expected.is_some() || self.settings.interactor.is_some() {
            self.judge(program, &input, expected.as_deref(), worker)?
        } else if let Some(digest) = digest {
            self.weigh_by_digest(self.run(program, &input, worker)?, &digest, worker)?
        } else {
            self.judge_with_no_answer(program, &input, worker)?
        };
        if !ruling.passes() || self.tells_all {
            let dialogue = self.dialogue(program, &ruling, expected.as_deref(), worker);
            let more = dialogue.into_iter().chain(self.backtrace(program, &ruling, worker));
            ruling.why.extend(more.map(|more| format!("\n  {more}")));
        }
        Ok(ruling)
    }

    fn judge_with_no_answer(
        &self,
        program: &Program,
        input: &Path,
        worker: &mut Worker,
    ) -> Result<Ruling> {
        let mut ruling = self.run(program, input, worker)?;
        if !ruling.is_accepted() {
            return Ok(ruling);
        }
        if let (Some(checker), Some(run)) = (&self.settings.checker, &ruling.run) {
            let papers = Papers::new(self.settings.protocol, input, None, &worker.scratch)?;
            // A checker that needs the answer may fail in any way without it.
            match papers.check(checker, &run.output, worker) {
                Ok(Ruling { verdict: verdict @ Verdict::Points, why, points, .. }) => {
                    return Ok(Ruling { verdict, why, points, ..ruling })
                }
                Ok(opinion) => ruling.why = opinion.why,
                Err(why) => ruling.why = why,
            }
        }
        let advice = "there is no .out file beside it; check --record asks the naive solution";
        let why = format!("{advice}\n    {}", ruling.why).trim_end().into();
        Ok(Ruling { verdict: Verdict::Unanswered, why, ..ruling })
    }
}

/// A file with the input as a judge would send it: with no byte-order mark or no-break space.
pub(super) fn cleaned(input: &Path, worker: &Worker) -> Result<PathBuf> {
    let saved = files::read(input)?;
    match fastio::clean(&saved[..]).map_err(failed("read", input))? {
        clean if clean == saved => absolute(input).map_err(failed("find", input)),
        clean => worker.scratch.file("clean-input", clean),
    }
}
