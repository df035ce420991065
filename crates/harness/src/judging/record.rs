//! Giving cases their answers, which come from the naive solution and never from the one under test.

use super::judge::Judge;
use crate::cases::{Case, Digest, Recipe};
use crate::files::{self, failed, Result};
use crate::process::{Program, Scratch, Worker};
use std::path::Path;
use text::normalized;

impl Judge<'_> {
    /// Gives a case what it lacks, and returns whether it lacked anything. The `solution` only serves to
    /// find out whether the case is scored.
    pub fn record(&self, case: &mut Case, solution: &Program) -> Result<bool> {
        let worker = &mut *self.workspace.worker()?;
        let judge = self.under(case.rules.as_ref(), worker)?;
        let wants_an_answer = case.expected.is_none() && judge.settings.interactor.is_none();
        if case.has_a_weak_digest() {
            judge.upgrade_digests(case, worker).map(|()| true)
        } else if case.is_generated() {
            judge.record_digests(case, wants_an_answer.then_some(solution), worker)
        } else if wants_an_answer && case.fault.is_none() {
            let answer = judge.naive_answer(case, &case.input(worker)?, worker)?;
            let file = case.file.with_extension("out");
            files::create(&file, answer)?;
            case.expected = Some(file);
            Ok(true)
        } else {
            Ok(false)
        }
    }

    /// With no `solution`, only that of the input.
    fn record_digests(
        &self,
        case: &Case,
        solution: Option<&Program>,
        worker: &mut Worker,
    ) -> Result<bool> {
        let recipe = Recipe::read(&case.file).map_err(|why| format!("{}: {why}", case.label))?;
        let is_new = recipe.input.is_none();
        if is_new {
            add_line(&case.file, &format!("input {}", self.stored_input(&recipe, worker)?.digest))?;
        }
        let (Some(solution), None) = (solution, recipe.output) else { return Ok(is_new) };
        let (input, _) = self.generated_input(case, worker)??;
        if self.settings.checker.is_some()
            && self.judge_with_no_answer(solution, &input, worker)?.passes()
        {
            return Ok(is_new);
        }
        let answer = Digest::of(&normalized(&self.naive_answer(case, &input, worker)?));
        add_line(&case.file, &format!("output {}", answer.as_str())).map(|()| true)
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

fn add_line(recipe: &Path, line: &str) -> Result<()> {
    let text = editable_text(recipe)?;
    let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    replace(recipe, &format!("{text}{gap}{line}\n"))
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
