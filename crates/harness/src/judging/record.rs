//! Giving cases their answers, which come from the naive solution and never from the one under test.

use super::judge::Judge;
use crate::cases::{Case, Recipe};
use crate::files::{self, failed, Result};
use crate::process::Worker;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use text::{digest, normalized};

impl Judge<'_> {
    /// Adds the digests to a generated case that has none, and returns whether it did.
    pub fn record_digests(&self, case: &Case) -> Result<bool> {
        let recipe = Recipe::read(&case.file).map_err(|why| format!("{}: {why}", case.label))?;
        if recipe.input.is_some() {
            return Ok(false);
        }
        let text = files::read(&case.file)?;
        if text.contains(&0) {
            return Err(format!(
                "{} is UTF-16; save it as UTF-8 to record it",
                case.file.display()
            ));
        }
        let worker = &mut *self.workspace.worker()?;
        let input = self.generate(&recipe, worker)?;
        let gap = if text.is_empty() || text.ends_with(b"\n") { "" } else { "\n" };
        let mut lines = format!("{gap}input {}\n", digest(&files::read(&input)?));
        if case.expected.is_none() && self.settings.interactor.is_none() {
            let answer = self.naive_answer(case, &input, worker)?;
            lines += &format!("output {}\n", digest(&normalized(&answer)));
        }
        let file = File::options().append(true).open(&case.file);
        file.and_then(|mut file| file.write_all(lines.as_bytes()))
            .map_err(failed("write", &case.file))?;
        Ok(true)
    }

    /// Writes the `.out` of an `.in` that needs one, and returns whether it did.
    pub fn record_answer(&self, case: &mut Case) -> Result<bool> {
        if case.expected.is_some() || case.fault.is_some() || self.settings.interactor.is_some() {
            return Ok(false);
        }
        let worker = &mut *self.workspace.worker()?;
        let input = case.input(worker)?;
        let answer = self.naive_answer(case, &input, worker)?;
        let file = case.file.with_extension("out");
        files::create(&file, answer)?;
        case.expected = Some(file);
        Ok(true)
    }

    fn naive_answer(&self, case: &Case, input: &Path, worker: &mut Worker) -> Result<Vec<u8>> {
        let refusal = |why: &str| format!("{} gets no answer: {why}", case.label);
        if case.has_flags() {
            return Err(refusal("a naive solution takes no flags"));
        }
        let naive = self.naive().map_err(|why| refusal(&why))?;
        let run =
            worker.ask("the naive solution", &naive, Some(input)).map_err(|why| refusal(&why))?;
        match run.warning() {
            Some(warning) => Err(refusal(&format!("the naive solution says {warning}"))),
            None => Ok(run.output),
        }
    }
}
