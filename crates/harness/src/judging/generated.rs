//! Generated cases: making and keeping their inputs, and judging by a digest.

use super::judge::Judge;
use super::verdict::{Judgement, Verdict};
use crate::cases::{Case, Recipe};
use crate::files::{self, failed, Result};
use crate::process::{Program, Worker};
use std::fs;
use std::path::{Path, PathBuf};
use text::{digest, normalized};

const RECORD: &str = "delete its input and output lines, if it has them, and run check --record";

impl Judge<'_> {
    /// The file of the input that `recipe` makes, within the setting `at-most`.
    pub fn generate_within_bounds(&self, recipe: &Recipe, worker: &mut Worker) -> Result<PathBuf> {
        let file = self.generate(recipe, worker)?;
        if self.settings.at_most.is_empty() {
            return Ok(file);
        }
        match self.settings.lowered(&files::read(&file)?) {
            Some(lowered) => worker.scratch.file("generated", lowered),
            None => Ok(file),
        }
    }

    pub(super) fn generate(&self, recipe: &Recipe, worker: &mut Worker) -> Result<PathBuf> {
        let missing =
            || format!("{} has no example {}_generate", self.binary.name, self.binary.package.name);
        let file = worker.scratch.fresh("generated");
        worker.fill(
            &format!("the generator, given {} {},", recipe.seed, recipe.size),
            &recipe.run_of(self.generator.as_ref().ok_or_else(missing)?),
            &file,
        )?;
        Ok(file)
    }

    /// The input's file and the recipe, or what is wrong with the case. An input is kept under
    /// `target`, and made again when the generator has been built again.
    pub fn generated_input(
        &self,
        case: &Case,
        worker: &mut Worker,
    ) -> Result<Result<(PathBuf, Recipe)>> {
        let recipe = match Recipe::read(&case.file) {
            Ok(recipe) if recipe.input.is_some() => recipe,
            Ok(_) => return Ok(Err("it has no digests yet; run check --record".into())),
            Err(fault) => return Ok(Err(fault)),
        };
        let key = format!(
            "{} {} {} {:?} {:?}",
            self.binary.name, recipe.seed, recipe.size, recipe.shape, recipe.input
        );
        let kept = self
            .workspace
            .folder("judge/generated")?
            .join(digest(key.as_bytes()))
            .with_extension("in");
        let age = |file: &Path| file.metadata().and_then(|data| data.modified()).ok();
        if self.generator.as_ref().is_none_or(|generator| age(&kept) < age(generator.path())) {
            let file = self.generate(&recipe, worker)?;
            if Some(digest(&files::read(&file)?)) != recipe.input {
                return Ok(Err(format!(
                    "the generator has changed, and no longer makes this input; to \
                     accept that, {RECORD}"
                )));
            }
            fs::rename(&file, &kept).map_err(failed("write", &kept))?;
        }
        Ok(Ok((kept, recipe)))
    }

    /// Only if the digests differ is the expected text needed. It comes from whichever of the naive
    /// solution and the binary itself still gives the right digest.
    pub(super) fn judge_by_digest(
        &self,
        judgement: Judgement,
        wanted: &str,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let is_right =
            |output: &[u8]| digest(output) == wanted || digest(&normalized(output)) == wanted;
        let (Verdict::Accepted, Some(run), Some(input)) =
            (judgement.verdict, &judgement.run, &judgement.input)
        else {
            return Ok(judgement);
        };
        if is_right(&run.output) {
            return Ok(judgement);
        }
        let kept = input.with_extension("out");
        let mut ask = |program: Result<Program>| {
            let output = worker.ask("", &program.ok()?, Some(input)).ok()?.output;
            is_right(&output).then_some(output).inspect(|output| drop(fs::write(&kept, output)))
        };
        let expected = (fs::read(&kept).ok().filter(|text| is_right(text)))
            .or_else(|| ask(self.naive()))
            .or_else(|| ask(self.workspace.program(self.binary)));
        let why = "the output's digest is wrong, and no solution here gives the right \
             one to compare with"
            .into();
        match expected {
            Some(expected) => self.judge_output(judgement, Some(&expected), worker),
            None => Ok(Judgement { verdict: Verdict::WrongAnswer, why, ..judgement }),
        }
    }
}
