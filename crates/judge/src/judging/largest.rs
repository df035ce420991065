//! A generator's largest inputs: a random one, and the corners.

use super::usage::Usage;
use crate::cli::terminal::progress;
use harness::cases::{Recipe, CORNERS};
use harness::files::failed;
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
    /// Which corners the generator could not make, and why.
    pub omission: Option<String>,
}

impl Largest {
    pub fn generate(judge: &Judge, size: u64) -> Result<Largest> {
        progress(&format!("{}: generating the largest inputs", judge.binary.name));
        let generate = |recipe: &Recipe| -> Result<Input> {
            let generated = judge.kept_input(recipe, true, &mut *judge.workspace.worker()?)?;
            Ok(Input { recipe: recipe.clone(), generated })
        };
        let mut inputs = vec![generate(&Recipe::new(1, size))?];
        let corners = Vec::from_iter((0..CORNERS).map(|index| Recipe::corner(1, size, index)));
        let mut refusals = Vec::<String>::new();
        for corner in parallel::map(&corners, generate) {
            match corner {
                Ok(input) => inputs.push(input),
                Err(why) => refusals.push(why),
            }
        }
        drop_repeats(&mut inputs);
        if inputs.len() == 1 {
            for seed in 2..=SEEDS {
                inputs.push(generate(&Recipe::new(seed, size))?);
            }
            drop_repeats(&mut inputs);
        }
        let omission = refusals.first().map(|why| {
            let mut lines = why.lines().map(str::trim).filter(|line| !line.starts_with("note:"));
            let reason = match lines.next_back().unwrap_or_default() {
                unknown if unknown.ends_with("listed for corner-1") => {
                    "its testkit is of an earlier release"
                }
                reason => reason,
            };
            format!(
                "{} of the {CORNERS} corners, which the generator cannot make: {reason}",
                refusals.len()
            )
        });
        Ok(Largest { inputs, omission })
    }
}

fn drop_repeats(inputs: &mut Vec<Input>) {
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.generated.digest.clone()));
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

    /// The output is not looked at. The reason for a failure says how to get the input.
    pub fn run(&self, judge: &Judge, program: &Program) -> Result<Judgement> {
        progress(&format!("{}: {}", judge.binary.name, self.label()));
        let mut judgement =
            judge.run(program, &self.generated.file, &mut *judge.workspace.worker()?)?;
        if judgement.passes() {
            return Ok(judgement);
        }
        if self.is_a_corner() {
            judgement.why += &format!(
                "\n  the generator's choices were:\n{}",
                whole(self.generated.said.as_bytes())
            );
        }
        let kept = judge.workspace.folder("largest")?.join(format!("{}.in", judge.binary.name));
        fs::copy(&self.generated.file, &kept).map_err(failed("write", &kept))?;
        let arguments = self.recipe.arguments().join(" ");
        judgement.why += &format!(
            "\n  the input is in {}; the generator's arguments were {arguments}",
            kept.display()
        );
        Ok(judgement)
    }
}

/// The worst usage on `inputs`, and the first failure, after which no more are tried.
pub fn worst<'i>(
    judge: &Judge,
    program: &Program,
    inputs: impl IntoIterator<Item = &'i Input>,
) -> Result<(Usage, Option<(&'i Input, Judgement)>)> {
    let mut usage = Usage::default();
    for input in inputs {
        let judgement = input.run(judge, program)?;
        usage.add(judge, &judgement);
        if !judgement.passes() {
            return Ok((usage, Some((input, judgement))));
        }
    }
    Ok((usage, None))
}
