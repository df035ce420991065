//! A generator's largest inputs: a random one, and the corners.

use super::usage::Usage;
use crate::cli::terminal::progress;
use harness::cases::{Recipe, CORNERS, LARGEST};
use harness::files::{self, failed};
use harness::judging::{Judge, Judgement};
use harness::process::{Program, Scratch};
use harness::{parallel, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use text::{digest, whole};

/// How many seeds are tried for a generator that has no corners.
const SEEDS: u64 = 3;

pub struct Input {
    recipe: Recipe,
    file: PathBuf,
    /// For a corner, the end at which each place in the generator was.
    ends: String,
}

pub struct Largest {
    /// No two are the same.
    pub inputs: Vec<Input>,
    /// Which corners the generator could not make, and why.
    pub omission: Option<String>,
    _scratch: Scratch,
}

impl Largest {
    pub fn generate(judge: &Judge, size: u64) -> Result<Largest> {
        Largest::in_folder(judge, size, None)
    }

    /// Those of the last call, if the generator and its bounds are the same.
    pub fn generate_once(judge: &Judge) -> Result<Largest> {
        let generator = judge.generator.as_ref().ok_or("there is no generator")?;
        let bounds = digest(format!("{:?}", judge.settings.at_most).as_bytes());
        let key = digest(&files::read(generator.path())?) + &bounds;
        let all = format!("judge/largest/{}", judge.binary.name);
        let folder = judge.workspace.folder(&format!("{all}/{key}"))?;
        for other in files::list(&judge.workspace.folder(&all)?)? {
            if other != folder {
                fs::remove_dir_all(other).ok();
            }
        }
        Largest::in_folder(judge, LARGEST, Some(&folder))
    }

    /// An input is done once its ends are written beside it. If it repeats another, only they stay.
    fn in_folder(judge: &Judge, size: u64, kept: Option<&Path>) -> Result<Largest> {
        let scratch = judge.workspace.scratch()?;
        let folder = kept.unwrap_or(scratch.path());
        progress(&format!("{}: generating the largest inputs", judge.binary.name));
        let generate = |recipe: &Recipe| {
            let name = recipe.arguments().join("-");
            let (file, ends) =
                (folder.join(format!("{name}.in")), folder.join(format!("{name}.ends")));
            if !ends.exists() {
                let (draft, worker) = (scratch.fresh(&name), &mut *judge.workspace.worker()?);
                let said = judge.generate_within_bounds(recipe, None, &draft, worker)?;
                fs::rename(draft, &file).map_err(failed("write", &file))?;
                Scratch::write_whole(&ends, said)?;
            }
            Ok(Input { recipe: recipe.clone(), file, ends: files::read_text(&ends)? })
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
        drop_repeats(&mut inputs)?;
        if inputs.len() == 1 {
            for seed in 2..=SEEDS {
                inputs.push(generate(&Recipe::new(seed, size))?);
            }
            drop_repeats(&mut inputs)?;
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
        Ok(Largest { inputs, omission, _scratch: scratch })
    }
}

fn drop_repeats(inputs: &mut Vec<Input>) -> Result<()> {
    let mut seen = HashSet::new();
    for Input { file, .. } in inputs.iter().filter(|input| input.file.exists()) {
        if !seen.insert(digest(&files::read(file)?)) {
            fs::remove_file(file).ok();
        }
    }
    inputs.retain(|input| input.file.exists());
    Ok(())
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
        let mut judgement = judge.run(program, &self.file, &mut *judge.workspace.worker()?)?;
        if judgement.passes() {
            return Ok(judgement);
        }
        if self.is_a_corner() {
            judgement.why +=
                &format!("\n  the generator's choices were:\n{}", whole(self.ends.as_bytes()));
        }
        let kept = judge.workspace.folder("largest")?.join(format!("{}.in", judge.binary.name));
        fs::copy(&self.file, &kept).map_err(failed("write", &kept))?;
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
