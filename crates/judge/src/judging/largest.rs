//! The step of a generator's largest inputs: a random one, and the corners.

use super::outcome::{Outcome, State};
use crate::cli::terminal::progress;
use harness::cases::{Recipe, CORNERS};
use harness::files::{self, failed};
use harness::judging::{Generated, Judge, Judgement};
use harness::process::Program;
use harness::{parallel, Result};
use std::collections::HashSet;
use std::fs;
use text::whole;

/// How many seeds are tried for a generator that has no corners.
const SEEDS: u64 = 3;

pub struct Input {
    recipe: Recipe,
    generated: Generated,
}

pub struct Largest {
    /// No two are the same.
    pub inputs: Vec<Input>,
    /// Which are missing, and why.
    pub omissions: Vec<String>,
}

impl Largest {
    pub fn generate(judge: &Judge, size: u64) -> Result<Largest> {
        progress(&format!("{}: generating the largest inputs", judge.name()));
        let generate = |recipe: &Recipe| -> Result<Option<Input>> {
            Ok(judge
                .new_input(recipe)?
                .map(|generated| Input { recipe: recipe.clone(), generated }))
        };
        let mut all = vec![generate(&Recipe::new(1, size))?];
        let corners = Vec::from_iter((0..CORNERS).map(|index| Recipe::corner(1, size, index)));
        let mut refusals = Vec::new();
        for corner in parallel::map(&corners, generate) {
            match corner {
                Ok(input) => all.push(input),
                Err(why) if files::is_the_systems(&why) => return Err(why),
                Err(why) => refusals.push(why),
            }
        }
        let digests = HashSet::<_>::from_iter(all.iter().flatten().map(|it| &it.generated.digest));
        if digests.len() <= 1 {
            for seed in 2..=SEEDS {
                all.push(generate(&Recipe::new(seed, size))?);
            }
        }

        let mut omissions = Vec::new();
        if let Some(why) = refusals.first() {
            let mut lines = why.lines().map(str::trim).filter(|line| !line.starts_with("note:"));
            let (count, reason) = (refusals.len(), lines.next_back().unwrap_or_default());
            omissions.push(format!(
                "{count} of the {CORNERS} corners, which the generator cannot make: {reason}"
            ));
        }
        let left_out = all.iter().filter(|input| input.is_none()).count();
        if left_out > 0 {
            omissions.push(past_the_bound(left_out, all.len(), "largest inputs"));
        }
        let mut seen = HashSet::new();
        let inputs =
            all.into_iter().flatten().filter(|it| seen.insert(it.generated.digest.clone()));
        Ok(Largest { inputs: inputs.collect(), omissions })
    }

    /// Runs `program` until it fails, and then keeps only the inputs before that one. Inputs in a row
    /// that have one `title` share a line.
    pub fn run(
        &mut self,
        judge: &Judge,
        program: &Program,
        title: impl Fn(&Input) -> String,
    ) -> Result<Outcome> {
        let state = if self.inputs.is_empty() { State::Skipped } else { State::Passed };
        let mut outcome = Outcome { omissions: self.omissions.clone(), ..Outcome::of(state) };
        let mut unjudged = 0;
        for (index, input) in self.inputs.iter().enumerate() {
            let (judgement, title) = (input.run(judge, program)?, title(input));
            let earlier = outcome.runs.pop_if(|(_, last)| *last == title);
            if judgement.fails() {
                outcome.state = State::Failed(input.label(), judgement.into(), None);
                self.inputs.truncate(index);
                break;
            }
            unjudged += usize::from(!judgement.passes());
            let usage = earlier.map(|(usage, _)| usage).unwrap_or_default();
            outcome.runs.push((usage.and(judge, &judgement), title));
        }
        if unjudged > 0 && judge.referee().is_some() {
            let why = "as the checker needs an answer";
            outcome.omissions.push(format!("the output on {unjudged} largest input(s), {why}"));
        }
        Ok(outcome)
    }
}

/// An omission.
pub fn past_the_bound(count: usize, all: usize, inputs: &str) -> String {
    format!(
        "{count} of the {all} {inputs}, which are left out since they are past the setting at-most"
    )
}

impl Input {
    pub fn is_a_corner(&self) -> bool {
        self.recipe.shape.is_some()
    }

    pub fn label(&self) -> String {
        match &self.recipe.shape {
            Some(corner) => format!("the largest input at {corner}"),
            None => format!("the largest input of seed {}", self.recipe.seed),
        }
    }

    /// The reason for a failure says how to get the input.
    fn run(&self, judge: &Judge, program: &Program) -> Result<Judgement> {
        progress(&format!("{}: {}", judge.name(), self.label()));
        let Generated { file, said, .. } = &self.generated;
        let mut judgement = judge.judge_alone(program, file, &mut *judge.workspace().worker()?)?;
        if !judgement.fails() {
            return Ok(judgement);
        }
        if self.is_a_corner() {
            judgement.why +=
                &format!("\n  the generator's choices were:\n{}", whole(said.as_bytes()));
        }
        let kept = judge.workspace().folder("largest")?.join(format!("{}.in", judge.name()));
        fs::copy(file, &kept).map_err(failed("write", &kept))?;
        let arguments = self.recipe.arguments().join(" ");
        judgement.why += &format!(
            "\n  the input is in {}; the generator's arguments were {arguments}",
            kept.display()
        );
        Ok(judgement)
    }
}
