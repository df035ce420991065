//! Generated cases: making and keeping their inputs, and judging by a digest.

use super::judge::Judge;
use super::verdict::{Judgement, Verdict};
use crate::cases::{Case, Recipe};
use crate::files::{self, failed, Result};
use crate::process::{Limits, Program, Worker};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use text::{digest, normalized};

const RECORD: &str = "delete its input and output lines, if it has them, and run check --record";

/// Choices that are far from random can make a generator very slow, and are then not worth the wait.
const WHILE_GUIDED: Limits = Limits::of_time(Duration::from_secs(10));

fn who(recipe: &Recipe) -> String {
    format!("the generator, given {},", recipe.arguments().join(" "))
}

impl Judge<'_> {
    /// Writes the input that `recipe` makes to `file`, within the setting `at-most`. Returns what the
    /// generator said. It is told of the file `choices`, if there is one.
    pub fn generate_within_bounds(
        &self,
        recipe: &Recipe,
        choices: Option<&Path>,
        file: &Path,
        worker: &mut Worker,
    ) -> Result<String> {
        let mut generator = self.generator_for(recipe)?;
        if let Some(choices) = choices {
            generator = generator.with_variable("RINGSIDE_CHOICES", choices);
        }
        let is_guided = recipe.shape.is_some() || choices.is_some_and(Path::exists);
        let limits = if is_guided { WHILE_GUIDED } else { Limits::HELPER };
        let run = worker.fill(&who(recipe), &generator, limits, file)?;
        if !self.settings.at_most.is_empty() {
            if let Some(lowered) = self.settings.lowered(&files::read(file)?) {
                fs::write(file, lowered).map_err(failed("write", file))?;
            }
        }
        Ok(String::from_utf8_lossy(&run.errors).into())
    }

    pub(super) fn generate(&self, recipe: &Recipe, worker: &mut Worker) -> Result<PathBuf> {
        let file = worker.scratch.fresh("generated");
        worker.fill(&who(recipe), &self.generator_for(recipe)?, Limits::HELPER, &file)?;
        Ok(file)
    }

    fn generator_for(&self, recipe: &Recipe) -> Result<Program> {
        let missing =
            || format!("{} has no example {}_generate", self.binary.name, self.binary.package.name);
        Ok(self.generator.as_ref().ok_or_else(missing)?.with(recipe.arguments()))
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
        let why = "the output's digest is wrong; no solution here gives the right output, so the difference cannot be shown"
            .into();
        match expected {
            Some(expected) => self.judge_output(judgement, Some(&expected), worker),
            None => Ok(Judgement { verdict: Verdict::WrongAnswer, why, ..judgement }),
        }
    }
}
