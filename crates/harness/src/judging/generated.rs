//! Generated cases: making and keeping their inputs, and judging by a digest.

use super::judge::Judge;
use super::verdict::{Judgement, Verdict};
use crate::cases::{Case, Digest, Recipe};
use crate::files::{self, failed, Result};
use crate::process::{Limits, Program, Worker};
use crate::store::Entry;
use crate::workspace::Profile;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use text::digest;

const INPUT: &str = "generated.in";
const RECORD: &str = "delete its input and output lines, if it has them, and run check --record";

/// Choices that are far from random can make a generator very slow, and are then not worth the wait.
const WHILE_GUIDED: Limits = Limits::of_time(Duration::from_secs(10));

fn who(recipe: &Recipe) -> String {
    format!("the generator, given {},", recipe.arguments().join(" "))
}

/// An input that a generator made.
pub struct Generated {
    pub file: PathBuf,
    pub digest: String,
    /// What the generator wrote to standard error.
    pub said: String,
    _entry: Entry,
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

    /// The input that `recipe` makes, within the setting `at-most` if it `is_bounded`.
    pub fn kept_input(
        &self,
        recipe: &Recipe,
        is_bounded: bool,
        worker: &mut Worker,
    ) -> Result<Generated> {
        let generator = self.generator_for(recipe)?;
        let bounds = if is_bounded { &self.settings.at_most[..] } else { &[] };
        // A test has a generator of its own, and would replace the commands' inputs.
        let name = format!("{:?} {bounds:?} {}", recipe.arguments(), self.workspace.is_for_tests());
        let kind = format!("inputs/{}/{}", self.binary.name, digest(name.as_bytes()));
        let key = digest(&files::read(generator.path())?);
        let entry = self.workspace.store()?.get_or_make(&kind, key, |folder| {
            let file = folder.join(INPUT);
            let said = if is_bounded {
                self.generate_within_bounds(recipe, None, &file, worker)?
            } else {
                let run = worker.fill(&who(recipe), &generator, Limits::HELPER, &file)?;
                String::from_utf8_lossy(&run.errors).into()
            };
            files::create(&folder.join("digest"), Digest::of(&files::read(&file)?).as_str())?;
            files::create(&folder.join("said"), said)
        })?;
        Ok(Generated {
            file: entry.file(INPUT),
            digest: entry.text("digest")?,
            said: entry.text("said")?,
            _entry: entry,
        })
    }

    fn generator_for(&self, recipe: &Recipe) -> Result<Program> {
        let missing =
            || format!("{} has no example {}_generate", self.binary.name, self.binary.package.name);
        Ok(self.generator.as_ref().ok_or_else(missing)?.with(recipe.arguments()))
    }

    /// The input's file and the recipe, or what is wrong with the case.
    pub fn generated_input(
        &self,
        case: &Case,
        worker: &mut Worker,
    ) -> Result<Result<(PathBuf, Recipe)>> {
        let recipe = match Recipe::read(&case.file) {
            Ok(recipe) => recipe,
            Err(fault) => return Ok(Err(fault)),
        };
        let Some(wanted) = &recipe.input else {
            return Ok(Err("it has no digests yet; run check --record".into()));
        };
        let input = self.kept_input(&recipe, false, worker)?;
        if input.digest != wanted.as_str() && !wanted.fits(&files::read(&input.file)?) {
            return Ok(Err(format!(
                "the generator has changed, and no longer makes this input; to accept that, {RECORD}"
            )));
        }
        let file = worker.scratch.fresh(INPUT);
        files::link_or_copy(&input.file, &file)?;
        Ok(Ok((file, recipe)))
    }

    /// The expected text is needed only if the digests differ, or if the stored one is weak.
    pub(super) fn judge_by_digest(
        &self,
        judgement: Judgement,
        wanted: &Digest,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let (Verdict::Accepted, Some(run), Some(input)) =
            (judgement.verdict, &judgement.run, &judgement.input)
        else {
            return Ok(judgement);
        };
        let fits = wanted.fits_output(&run.output);
        if fits && !wanted.is_weak() {
            return Ok(judgement);
        }
        let why = "the output's digest is wrong; no solution here gives the right output, so the \
            difference cannot be shown";
        match self.answer_with(wanted, input, worker) {
            Ok(expected) => self.judge_output(judgement, Some(&expected), worker),
            Err(_) if fits => Ok(judgement),
            Err(_) => Ok(Judgement { verdict: Verdict::WrongAnswer, why: why.into(), ..judgement }),
        }
    }

    /// From the naive solution or else the binary itself, whichever still gives the `wanted` digest.
    /// A weak digest does not prove the binary right.
    fn answer_with(&self, wanted: &Digest, input: &Path, worker: &mut Worker) -> Result<Vec<u8>> {
        let mut ask = |program: Result<Program>| {
            let output = worker.ask("", &program?, Some(input))?.output;
            wanted.fits_output(&output).then_some(output).ok_or("its digest is another".to_string())
        };
        let kind = format!("answers/{}/{}", self.binary.name, digest(&files::read(input)?));
        // Under a weak digest, the answer is only as good as the naive solution that gave it.
        let author = if wanted.is_weak() {
            digest(&files::read(self.naive()?.path())?)
        } else {
            String::new()
        };
        let entry =
            self.workspace.store()?.get_or_make(&kind, (wanted.as_str(), author), |folder| {
                let mut answer = ask(self.naive());
                if answer.is_err() && !wanted.is_weak() {
                    answer = ask(self.workspace.program(Profile::WithAssertions, self.binary));
                }
                files::create(&folder.join("answer"), answer?)
            })?;
        files::read(&entry.file("answer"))
    }
}
