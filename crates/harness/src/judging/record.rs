//! Giving cases their answers, which come from the naive solution and never from the one under test.

use super::judge::Judge;
use crate::cases::{Case, Digest, Recipe};
use crate::files::{self, failed, Result};
use crate::process::{Scratch, Worker};
use std::path::Path;
use text::normalized;

impl Judge<'_> {
    /// Adds the digests to a generated case that has none, and returns whether it did.
    pub fn record_digests(&self, case: &Case) -> Result<bool> {
        let recipe = Recipe::read(&case.file).map_err(|why| format!("{}: {why}", case.label))?;
        if recipe.input.is_some() {
            return Ok(false);
        }
        let mut text = editable_text(&case.file)?;
        let worker = &mut *self.workspace.worker()?;
        let input = self.kept_input(&recipe, false, worker)?;
        let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        text += &format!("{gap}input {}\n", input.digest);
        if case.expected.is_none() && self.settings.interactor.is_none() {
            let answer = Digest::of(&normalized(&self.naive_answer(case, &input.file, worker)?));
            text += &format!("output {}\n", answer.as_str());
        }
        replace(&case.file, &text)?;
        Ok(true)
    }

    /// Replaces a case's weak digests, if the generator and the naive solution reproduce them. The rest
    /// of its file stays as it is.
    pub fn upgrade_digests(&self, case: &Case) -> Result<()> {
        let refusal = |why: String| format!("{} keeps its old digests: {why}", case.label);
        let worker = &mut *self.workspace.worker()?;
        let mut text = editable_text(&case.file).map_err(refusal)?;
        let (input, recipe) = self.generated_input(case, worker)?.map_err(refusal)?;
        let mut changes = Vec::new();
        if let Some(old) = recipe.input {
            changes.push((old, Digest::of(&files::read(&input)?)));
        }
        if let Some(old) = recipe.output {
            let answer = self.naive_answer(case, &input, worker).map_err(refusal)?;
            if !old.fits_output(&answer) {
                return Err(refusal("the naive solution now gives another output".into()));
            }
            changes.push((old, Digest::of(&normalized(&answer))));
        }
        for (old, new) in changes {
            text = with_replaced(&text, &old, &new);
        }
        replace(&case.file, &text)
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

/// With its byte-order mark, if it has one.
fn editable_text(recipe: &Path) -> Result<String> {
    String::from_utf8(files::read(recipe)?)
        .map_err(|_| format!("{} is UTF-16; save it as UTF-8 to record it", recipe.display()))
}

fn with_replaced(text: &str, old: &Digest, new: &Digest) -> String {
    let words = text.split_inclusive(|letter: char| letter.is_whitespace() || letter == '#');
    let replaced = words.map(|word| match word.split_at_checked(old.as_str().len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(old.as_str()) => [new.as_str(), rest],
        _ => [word, ""],
    });
    replaced.flatten().collect()
}

/// In one step, so that a full disk loses nothing. A link stays a link.
fn replace(file: &Path, text: &str) -> Result<()> {
    let real = file.canonicalize().map_err(failed("write", file))?;
    let permissions = real.metadata().map_err(failed("read", file))?.permissions();
    Scratch::write_whole(&real, text)?;
    std::fs::set_permissions(real, permissions).map_err(failed("write", file))
}
