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
const PRACTICE: &str =
    "\n    if this case is another problem's, start from: new NAME --practice PROBLEM";
const RECORD: &str = "delete its input and output lines, if it has them, and run check --record";

/// Choices that are far from random can make a generator very slow, and are then not worth the wait.
const WHILE_GUIDED: Duration = Duration::from_secs(10);

/// An input that a generator made.
pub struct Generated {
    pub file: PathBuf,
    pub digest: String,
    /// What the generator wrote to standard error.
    pub said: String,
    _entry: Entry,
}

impl Judge<'_> {
    /// Writes the input to `file`, and returns what the generator said.
    pub(super) fn generate(
        &self,
        generator: &Program,
        recipe: &Recipe,
        is_guided: bool,
        file: &Path,
        worker: &mut Worker,
    ) -> Result<Vec<u8>> {
        let who = format!("the generator, given {},", recipe.arguments().join(" "));
        let usual = self.helper_limits();
        let limits = if is_guided { Limits { time: WHILE_GUIDED, ..usual } } else { usual };
        Ok(worker.fill(&who, &generator.with(recipe.arguments()), limits, file)?.errors)
    }

    /// The generator, told of the setting `at-most`. It need not keep to that.
    pub(super) fn bounded_generator(&self) -> Result<Program> {
        let bounds = self.settings.at_most.iter().flatten().map(|bound| format!("{bound} "));
        Ok(self.generator.clone()?.with_variable("RINGSIDE_AT_MOST", String::from_iter(bounds)))
    }

    /// The input that `recipe` makes, unless that is past the setting `at-most`.
    pub fn new_input(&self, recipe: &Recipe) -> Result<Option<Generated>> {
        let (generator, bounds) = (self.bounded_generator()?, self.settings.at_most.as_deref());
        let is_guided = recipe.shape.is_some();
        let input =
            self.kept(&generator, bounds, recipe, is_guided, &mut *self.workspace.worker()?)?;
        Ok((bounds.is_none() || self.settings.allows(&files::read(&input.file)?)).then_some(input))
    }

    /// That of a stored recipe, which is the same under any bounds.
    pub(super) fn stored_input(
        &self,
        case: &Case,
        recipe: &Recipe,
        worker: &mut Worker,
    ) -> Result<Generated> {
        let generator = if case.is_borrowed { &self.lent_generator } else { &self.generator };
        self.kept(&generator.clone()?, None, recipe, false, worker)
    }

    /// One helper serves all the binaries of a crate, and does something else for each.
    fn identity(&self, helper: &Program) -> Result<String> {
        let mut known = self.digests.lock().expect("nothing fails under the lock");
        let path = helper.path();
        if !known.contains_key(path) {
            known.insert(path.into(), digest(&files::read(path)?));
        }
        Ok(format!("{} {}", self.original.name, known[path]))
    }

    fn kept(
        &self,
        generator: &Program,
        bounds: Option<&[u64]>,
        recipe: &Recipe,
        is_guided: bool,
        worker: &mut Worker,
    ) -> Result<Generated> {
        // A test has a generator of its own, and would replace the commands' inputs.
        let name = format!("{:?} {bounds:?} {}", recipe.arguments(), self.workspace.is_for_tests());
        let kind = format!("inputs/{}/{}", self.binary.name, digest(name.as_bytes()));
        let key = self.identity(generator)?;
        let entry = self.workspace.store()?.get_or_make(&kind, key, |folder| {
            let file = folder.join(INPUT);
            let said = self.generate(generator, recipe, is_guided, &file, worker)?;
            let digest = Digest::of(&files::read(&file)?);
            files::create(&folder.join("digest"), digest.as_str())?;
            // Many corners are the same, and then they share their place on the disk.
            let mut made = self.made.lock().expect("nothing fails under the lock");
            let twin = made.entry(digest.as_str().into()).or_insert(file.clone());
            if *twin != file && fs::hard_link(twin, folder.join("twin")).is_ok() {
                fs::rename(folder.join("twin"), &file).map_err(failed("write", &file))?;
            }
            files::create(&folder.join("said"), said)
        })?;
        Ok(Generated {
            file: entry.file(INPUT),
            digest: entry.text("digest")?,
            said: entry.text("said")?,
            _entry: entry,
        })
    }

    /// The input's file and the recipe, or what is wrong with the case.
    pub(super) fn generated_input(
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
        let is_its_own = case.is_borrowed || case.file.iter().any(|part| part == self.binary.name);
        let hint = if is_its_own { "" } else { PRACTICE };
        let input = self.stored_input(case, &recipe, worker).map_err(|why| why + hint)?;
        if input.digest != wanted.as_str() && !wanted.fits(&files::read(&input.file)?) {
            return Ok(Err(format!(
                "the generator has changed, and no longer makes this input; to accept that, {RECORD}{hint}"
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
            // A checker may have points to give.
            let answer = run.output.clone();
            return self.judge_output(judgement, Some(&answer), worker);
        }
        let why = "the output's digest is wrong; no solution here gives the right output, so the \
            difference cannot be shown";
        match self.answer_with(wanted, input, worker) {
            Ok(expected) => self.judge_output(judgement, Some(&expected), worker),
            Err(_) if fits => Ok(judgement),
            Err(_) => Ok(Judgement { verdict: Verdict::WrongAnswer, why: why.into(), ..judgement }),
        }
    }

    /// From the naive solution or else the original binary, whichever still gives the `wanted` digest.
    /// A weak digest does not prove the binary right.
    fn answer_with(&self, wanted: &Digest, input: &Path, worker: &mut Worker) -> Result<Vec<u8>> {
        let mut ask = |program: Result<Program>| {
            let output = worker.ask("", &program?, self.helper_limits(), Some(input))?.output;
            wanted.fits_output(&output).then_some(output).ok_or("its digest is another".to_string())
        };
        let kind = format!("answers/{}/{}", self.binary.name, digest(&files::read(input)?));
        // Under a weak digest, the answer is only as good as the naive solution that gave it.
        let author = if wanted.is_weak() { self.identity(&self.naive()?)? } else { String::new() };
        let entry =
            self.workspace.store()?.get_or_make(&kind, (wanted.as_str(), author), |folder| {
                let mut answer = ask(self.naive());
                if answer.is_err() && !wanted.is_weak() {
                    answer = ask(self.workspace.program(Profile::WithAssertions, self.original));
                }
                files::create(&folder.join("answer"), answer?)
            })?;
        files::read(&entry.file("answer"))
    }
}
