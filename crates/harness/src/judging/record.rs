//! Giving cases their answers, which come from the naive solution and never from the one under test.

use super::judge::Judge;
use crate::cases::{Case, Digest, Recipe};
use crate::files::{self, failed, Result};
use crate::process::{Program, Scratch, Worker};
use crate::workspace::Settings;
use std::path::Path;
use text::normalized;

impl Judge<'_> {
    /// Gives a case what it lacks, and returns whether it lacked anything. The `solution` only serves to
    /// find out whether the case is scored.
    pub fn record(&self, case: &mut Case, solution: &Program) -> Result<bool> {
        let worker = &mut *self.workspace.worker()?;
        let judge = self.under(case.rules.as_ref(), worker)?;
        if case.is_borrowed {
            return Ok(false);
        } else if case.has_a_weak_digest() {
            return judge.upgrade_digests(case, worker).map(|()| true);
        } else if case.is_generated() {
            return judge.record_digests(case, solution, worker);
        } else if case.fault.is_some() || case.expected.is_some() {
            return Ok(false);
        }
        let Some(answer) = judge.answer_for(case, &case.input(worker)?, solution, worker)? else {
            return Ok(false);
        };
        let file = case.file.with_extension("out");
        files::create(&file, answer)?;
        case.expected = Some(file);
        Ok(true)
    }

    /// Adds them to a generated case that has none.
    fn record_digests(&self, case: &Case, solution: &Program, worker: &mut Worker) -> Result<bool> {
        let recipe = Recipe::read(&case.file).map_err(|why| format!("{}: {why}", case.label))?;
        if recipe.input.is_some() {
            return Ok(false);
        }
        let (mut text, input) =
            (editable_text(&case.file)?, self.stored_input(case, &recipe, worker)?);
        let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        text += &format!("{gap}input {}\n", input.digest);
        if let Some(answer) = self.answer_for(case, &input.file, solution, worker)? {
            text += &format!("output {}\n", Digest::of(&normalized(&answer)).as_str());
        }
        replace(&case.file, &text).map(|()| true)
    }

    /// None for a case that has an answer, or is interactive or scored.
    fn answer_for(
        &self,
        case: &Case,
        input: &Path,
        solution: &Program,
        worker: &mut Worker,
    ) -> Result<Option<Vec<u8>>> {
        let Settings { checker, interactor, .. } = &self.settings;
        if case.expected.is_some()
            || interactor.is_some()
            || checker.is_some()
                && self.judge_with_no_answer(solution, input, worker).is_ok_and(|it| it.passes())
        {
            return Ok(None);
        }
        self.naive_answer(case, input, worker).map(Some)
    }

    /// Replaces a case's weak digests, if the generator and the naive solution reproduce them. The rest
    /// of its file stays as it is.
    fn upgrade_digests(&self, case: &Case, worker: &mut Worker) -> Result<()> {
        let refusal = |why: String| format!("{} keeps its old digests: {why}", case.label);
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

    fn naive_answer(&self, case: &Case, input: &Path, worker: &mut Worker) -> Result<Vec<u8>> {
        let refusal = |why: &str| format!("{} gets no answer: {why}", case.label);
        if case.has_flags() {
            return Err(refusal("a naive solution takes no flags"));
        }
        let naive = self.naive().map_err(|why| refusal(&why))?;
        let run = worker
            .ask("the naive solution", &naive, self.helper_limits(), Some(input))
            .map_err(|why| refusal(&why))?;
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
