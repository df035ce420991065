//! The verdict on a stored case.

use super::judge::Judge;
use super::verdict::Judgement;
use crate::cases::Case;
use crate::files::{self, failed, Result};
use crate::process::{Program, Worker};
use std::path::{absolute, PathBuf};

impl Judge<'_> {
    /// Whether a case keeps to the setting `at-most`. A faulty one does, so that it is reported.
    pub fn is_within_bounds(&self, case: &Case) -> Result<bool> {
        if self.settings.at_most.is_none() || case.fault.is_some() {
            return Ok(true);
        }
        let mut file = case.file.clone();
        if case.is_generated() {
            let Ok((input, _)) = self.generated_input(case, &mut *self.workspace.worker()?)? else {
                return Ok(true);
            };
            file = input;
        }
        Ok(self.settings.allows(&text::to_utf8(&files::read(&file)?)))
    }

    /// A case with no expected output fails unless it gets points, but is still run, to show what it
    /// prints. One that `is_shown_whole` gets all its dialogue, even if it passes.
    pub fn judge_case(
        &self,
        program: &Program,
        case: &Case,
        is_shown_whole: bool,
    ) -> Result<Judgement> {
        if let Some(fault) = &case.fault {
            return Ok(Judgement::faulty(fault));
        }
        let mut program = program.with(case.flags()?);
        if case.is_official {
            program = program.with_variable(text::RAW_INPUT, "1");
        }
        let worker = &mut *self.workspace.worker()?;
        let judge = self.under(case.rules.as_ref(), worker)?;
        let mut judgement = judge.judge_files(&program, case, worker)?;
        if !judgement.passes() || is_shown_whole {
            judge.explain(&program, &mut judgement, is_shown_whole, worker);
        }
        Ok(judgement)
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
        if expected.is_some() || self.settings.interactor.is_some() {
            self.judge_input(program, &input, expected.as_deref(), worker)
        } else if let Some(digest) = digest {
            self.judge_by_digest(self.run(program, &input, worker)?, &digest, worker)
        } else {
            self.judge_with_no_answer(program, &input, worker)
        }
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
