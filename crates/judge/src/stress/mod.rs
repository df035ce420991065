//! `scripts/stress`: seeded inputs against the naive solution.

mod shrink;
mod trial;

use crate::arguments::Arguments;
use crate::process::Program;
use crate::settings::{self, Settings};
use crate::terminal::{excerpt, paint, progress};
use crate::workspace::{Binary, Workspace};
use crate::{build, files, parallel, Result};
use std::ffi::OsString;
use std::time::{Duration, Instant};
use trial::{Failure, Outcome, Trial};

pub const HELP: &str = "Usage: scripts/stress [BINARY...] [FLAGS]

Compares BINARY with its naive solution on generated inputs of growing size, and shrinks the first
that differs, crashes or times out. With no BINARY, it takes all that have both examples.

  --command CMD    test this program instead
  --naive CMD      trust this one instead; it should refuse an invalid input with a failing status
                   or a warning, or else shrinking may make one
  --generator CMD  make inputs with CMD SEED SIZE instead
  --seed N         the first seed (1)
  --cases N        how many inputs (1000)
  --size N         the size to grow to (25)
  --save           add the shrunk case to testdata
  --time-limit, --memory-limit, --tolerance, --checker  as for scripts/check";

/// The sizes grow over this many cases, and then start again.
const CYCLE: usize = 250;
/// How many seeds each smaller size gets when a failure is generated again.
const SEEDS_PER_SIZE: usize = 60;
const REGENERATING: Duration = Duration::from_secs(3);
const SHRINKING: Duration = Duration::from_secs(5);

/// The flag that replaces each program, and the role of the example that is otherwise used.
const ROLES: [(&str, Option<&str>); 3] =
    [("--command", None), ("--naive", Some("naive")), ("--generator", Some("generate"))];

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let options =
        [&settings::FLAGS[..], &ROLES.map(|role| role.0), &["--seed", "--cases", "--size"]]
            .concat();
    let arguments = Arguments::parse(arguments, &["--save"], &options)?;
    let plan = Plan::new(&arguments)?;
    if arguments.names.len() != 1 && ROLES.iter().any(|role| arguments.has(role.0)) {
        return Err("--command, --naive and --generator go with exactly one BINARY".into());
    }
    let workspace = Workspace::find()?;
    let mut binaries = workspace.binaries_named(&arguments.names)?;
    if binaries.is_empty() {
        binaries = workspace.binaries();
        binaries.retain(|binary| binary.example("naive").and(binary.example("generate")).is_some());
    }

    let mut targets = Vec::new();
    for (binary, (flag, role)) in
        binaries.iter().flat_map(|&binary| ROLES.map(|role| (binary, role)))
    {
        let missing = || {
            format!(
                "{} has no example {}_{}; write it, or give {flag} CMD",
                binary.name,
                binary.package.name,
                role.unwrap_or_default()
            )
        };
        if !arguments.has(flag) {
            targets.push((
                binary.package,
                role.map_or(Some(binary.target), |role| binary.example(role))
                    .ok_or_else(missing)?,
            ));
        }
    }
    let built = build::build(&workspace, &targets, false)?;
    let mut programs = targets.iter().map(|(package, target)| built.program(package, target));
    let mut failures = 0;
    for &binary in &binaries {
        let [solution, naive, generator] = ROLES.map(|(flag, _)| match arguments.text(flag) {
            Some(command) => Ok(Program::shell(&command)),
            None => programs
                .next()
                .expect("it was listed above")
                .map(|program| program.serving(binary.name)),
        });
        let settings = Settings::stored(binary)?.with_flags(&arguments)?;
        let trial = Trial {
            workspace: &workspace,
            solution: solution?,
            naive: naive?,
            generator: generator?,
            settings,
            spare_folders: Default::default(),
        };
        failures += !stress(&trial, binary, plan, &arguments)? as usize;
    }
    Ok(failures == 0)
}

#[derive(Clone, Copy)]
struct Plan {
    seed: u64,
    cases: usize,
    size: usize,
}

impl Plan {
    fn new(arguments: &Arguments) -> Result<Plan> {
        let count = |flag, default| {
            Ok::<_, String>(
                arguments
                    .whole_number::<std::num::NonZeroU32>(flag)?
                    .map_or(default, |n| n.get() as usize),
            )
        };
        Ok(Plan {
            seed: arguments.whole_number("--seed")?.unwrap_or(1),
            cases: count("--cases", 1000)?,
            size: count("--size", 25)?,
        })
    }

    fn seed_of(self, case: usize) -> u64 {
        self.seed.wrapping_add(case as u64)
    }

    fn size_of(self, case: usize) -> usize {
        ((case % CYCLE + 1) * self.size).div_ceil(CYCLE)
    }
}

fn stress(trial: &Trial, binary: Binary, plan: Plan, arguments: &Arguments) -> Result<bool> {
    let start = Instant::now();
    let attempt = |case: usize| {
        progress(&format!("{}: case {} of {}", binary.name, case + 1, plan.cases));
        let input = trial.generate(plan.seed_of(case), plan.size_of(case))?;
        match trial.attempt(&input)? {
            Outcome::Agreed => Ok(None),
            Outcome::Failed(failure) => Ok(Some(failure)),
            Outcome::Refused(why) => Err(format!(
                "the naive solution does not accept this generated input: {why}\n{}",
                excerpt(&input, 20)
            )),
        }
    };
    let mut results = parallel::run(plan.cases, attempt, |result| !matches!(result, Ok(None)));
    let count = results.len();
    let Some(failure) = results.pop().transpose()?.flatten() else {
        let rate = count as f64 / start.elapsed().as_secs_f64();
        say!("{} {}: {count} cases agree ({rate:.0} a second)", paint("AC  ", true), binary.name);
        return Ok(true);
    };
    let (seed, size, bytes) =
        (plan.seed_of(count - 1), plan.size_of(count - 1), failure.input.len());
    say!(
        "{} {}: case {count}, from seed {seed} and size {size}",
        paint(&format!("{:<4}", failure.verdict.code()), false),
        binary.name
    );

    let failure = shrink_failure(trial, regenerate(trial, *failure, plan, size)?)?;
    say!(
        "\nInput, shrunk from {bytes} bytes to {}:\n{}",
        failure.input.len(),
        excerpt(&failure.input, 40)
    );
    say!("Expected:\n{}\nFound:\n{}", excerpt(&failure.expected, 40), excerpt(&failure.actual, 40));
    say!("{}: {}\n", failure.verdict.code(), failure.why);
    let flags = arguments.retyped(&["--seed", "--cases", "--save"]);
    say!("Repeat with: scripts/stress {}{flags} --seed {} --cases {count}", binary.name, plan.seed);
    if arguments.has("--save") {
        save(trial.workspace, binary, &failure)?;
    }
    Ok(false)
}

/// The simplest failure of the same kind at the least size that shows one.
fn regenerate(trial: &Trial, mut best: Failure, plan: Plan, failed_size: usize) -> Result<Failure> {
    let deadline = Instant::now() + REGENERATING;
    let sizes = std::iter::successors(Some(1), |size| Some(size + 1 + size / 8))
        .take_while(|&size| size <= failed_size);
    for size in sizes.take_while(|_| Instant::now() < deadline) {
        progress(&format!("generating again at size {size}"));
        let attempt =
            |case: usize| trial.failure_like(&best, &trial.generate(plan.seed_of(case), size)?);
        let results = parallel::run(SEEDS_PER_SIZE, attempt, |result| {
            result.is_err() || Instant::now() > deadline
        });
        let found: Vec<Failure> =
            results.into_iter().filter_map(Result::transpose).collect::<Result<_>>()?;
        if let Some(simplest) =
            found.into_iter().min_by_key(|failure| shrink::weight(&failure.input))
        {
            best = std::cmp::min_by_key(best, simplest, |failure| shrink::weight(&failure.input));
            break;
        }
    }
    Ok(best)
}

fn shrink_failure(trial: &Trial, mut best: Failure) -> Result<Failure> {
    shrink::shrink(&best.input.clone(), Instant::now() + SHRINKING, |input| {
        progress(&format!("shrinking from {} bytes", best.input.len()));
        Ok(trial.failure_like(&best, input)?.map(|smaller| best = smaller).is_some())
    })?;
    Ok(best)
}

fn save(workspace: &Workspace, binary: Binary, failure: &Failure) -> Result<()> {
    let paths = |number| {
        ["in", "out", "args"].map(|end| {
            workspace.root.join(format!("testdata/{}/stress-{number}.{end}", binary.name))
        })
    };
    for [input, output, flags] in (1u32..).map(paths) {
        if files::read(&input).is_ok_and(|stored| stored == failure.input) {
            say!("Already saved as {}", input.display());
            break;
        } else if !input.exists() && !output.exists() && !flags.exists() {
            files::create(&output, &failure.expected)?;
            files::create(&input, &failure.input)?;
            say!("Saved as {}", input.display());
            break;
        }
    }
    Ok(())
}
