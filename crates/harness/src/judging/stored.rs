//! The verdict on a stored case.

use super::helpers::HelperFiles;
use super::judge::Judge;
use super::verdict::{Judgement, Verdict};
use crate::cases::Case;
use crate::files::{self, failed, Result};
use crate::process::{Program, Worker};
use std::path::{absolute, Path, PathBuf};

impl Judge<'_> {
    /// Whether a case keeps to the setting `at-most`. A faulty one does, so that it is reported.
    pub fn is_within_bounds(&self, case: &Case) -> Result<bool> {
        if self.settings.at_most.is_empty() || case.fault.is_some() {
            return Ok(true);
        }
        let mut file = case.file.clone();
        if case.is_generated() {
            let Ok((input, _)) = self.generated_input(case, &mut *self.workspace.worker()?)? else {
                return Ok(true);
            };
            file = input;
        }
        Ok(self.settings.lowered(&text::to_utf8(&files::read(&file)?)).is_none())
    }

    /// A case with no expected output fails unless it gets points, but is still run, to show what it
    /// prints.
    pub fn judge_case(&self, program: &Program, case: &Case) -> Result<Judgement> {
        if let Some(fault) = &case.fault {
            return Ok(Judgement::faulty(fault));
        }
        let mut program = program.with(case.flags()?);
        if case.is_official {
            program = program.with_variable(text::RAW_INPUT, "1");
        }
        let worker = &mut *self.workspace.worker()?;
        match &case.rules {
            Some(rules) => self.under(rules, worker)?.judge_files(&program, case, worker),
            None => self.judge_files(&program, case, worker),
        }
    }

    fn judge_files(
        &self,
        program: &Program,
        case: &Case,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let (input, digest) = if case.is_generated() {
            match self.generated_input(case, worker)? {
                Ok((input, recipe)) => (input, recipe.output),
                Err(fault) => return Ok(Judgement::faulty(fault)),
            }
        } else {
            (case.input(worker)?, None)
        };
        let mut expected = case.expected.as_deref().map(files::read).transpose()?;
        if input != absolute(&case.file).unwrap_or_default() && !case.is_generated() {
            // The answer was copied from where the input was.
            expected = expected.map(|text| text::clean(&text).unwrap_or(text));
        } else if case.rules.is_some() && !case.is_official {
            // A package's validator knows nothing of how a user's editor saves an answer.
            expected = expected.as_deref().map(text::to_utf8);
        }
        let mut judgement = if expected.is_some() || self.settings.interactor.is_some() {
            self.judge_input(program, &input, expected.as_deref(), worker)?
        } else if let Some(digest) = digest {
            self.judge_by_digest(self.run(program, &input, worker)?, &digest, worker)?
        } else {
            self.judge_with_no_answer(program, &input, worker)?
        };
        if !judgement.passes() || self.shows_every_dialogue {
            let dialogue = self.dialogue(program, &judgement, expected.as_deref(), worker);
            let more = dialogue.into_iter().chain(self.backtrace(program, &judgement, worker));
            judgement.why.extend(more.map(|more| format!("\n  {more}")));
        }
        Ok(judgement)
    }

    fn judge_with_no_answer(
        &self,
        program: &Program,
        input: &Path,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let mut judgement = self.run(program, input, worker)?;
        if !judgement.is_accepted() {
            return Ok(judgement);
        }
        if let (Some(checker), Some(run)) = (&self.settings.checker, &judgement.run) {
            let helper_files =
                HelperFiles::new(self.settings.protocol(), input, None, &worker.scratch)?;
            // A checker that needs the answer may fail in any way without it.
            match helper_files.check(checker, &run.output, worker) {
                Ok(Judgement { verdict: verdict @ Verdict::Points, why, points, .. }) => {
                    return Ok(Judgement { verdict, why, points, ..judgement })
                }
                Ok(opinion) => judgement.why = opinion.why,
                Err(why) => judgement.why = why,
            }
        }
        let advice =
            "there is no .out file beside it; check --record writes one from the naive solution";
        let why = format!("{advice}\n    {}", judgement.why).trim_end().into();
        Ok(Judgement { verdict: Verdict::Unanswered, why, ..judgement })
    }
}

impl Case {
    /// A file with the input as a judge would send it. What a user saved loses its byte-order mark
    /// and its no-break spaces.
    pub fn input(&self, worker: &Worker) -> Result<PathBuf> {
        if !self.is_official {
            let saved = files::read(&self.file)?;
            let clean = text::clean(&saved).map_err(failed("read", &self.file))?;
            if clean != saved {
                return worker.scratch.file("clean-input", clean);
            }
        }
        absolute(&self.file).map_err(failed("find", &self.file))
    }
}
