//! `scripts/stress`: seeded inputs against the naive solution.

mod shrink;
mod simplest;
mod trial;
mod variety;

use crate::cli::terminal::{note, progress, say};
use crate::cli::{typed, Arguments};
use crate::judging::parallel;
use crate::judging::report::code;
use crate::problems::{self, Examples, Problem, SETTING_FLAGS, SETTING_SWITCHES};
use harness::cases::Rules;
use harness::judging::{Helpers, Jury};
use harness::process::Program;
use harness::text::{excerpt, whole};
use harness::workspace::{Binary, Built, Settings, Workspace};
use harness::{files, Result};
use std::ffi::OsString;
use std::time::Instant;
use trial::{Failure, Outcome, Trial};
use variety::Variety;

pub const HELP: &str = "Usage: scripts/stress [BINARY...] [FLAGS]

Compares BINARY with its naive solution on generated inputs of growing size, and shrinks the first
that differs, crashes or times out. With no BINARY, it takes all that have the examples for it.
A problem with a checker or an interactor needs no naive solution.

  --command CMD    test this program instead
  --naive CMD      trust this one instead; it should refuse an invalid input with a failing status
                   or a warning, or else shrinking may make one
  --generator CMD  make inputs with CMD SEED SIZE instead
  --seed N         the first seed (1)
  --cases N        how many inputs (1000)
  --size N         the size to grow to (25)
  --no-shrink      show the failing input as it was generated
  --save           add the shrunk case to testdata
  The flags for judging, from --time-limit to --output-file, are as for scripts/check";

/// The sizes grow over this many cases, and then start again.
const CYCLE: usize = 250;

/// Each replaces a program that would be built.
const COMMANDS: [&str; 3] = ["--command", "--naive", "--generator"];

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let options = [&SETTING_FLAGS[..], &COMMANDS, &["--seed", "--cases", "--size"]].concat();
    let arguments = Arguments::parse(
        arguments,
        &[&["--save", "--no-shrink"][..], &SETTING_SWITCHES].concat(),
        &options,
    )?;
    let plan = Plan::new(&arguments)?;
    if arguments.names.len() != 1 && COMMANDS.iter().any(|flag| arguments.has(flag)) {
        return Err("--command, --naive and --generator go with exactly one BINARY".into());
    }
    let workspace = problems::workspace()?;
    let mut problems = Problem::all_named(&workspace, &arguments)?;
    if problems.is_empty() {
        problems.extend(workspace.binaries().into_iter().map(Problem::of));
    }
    let mut casts = Vec::new();
    for problem in problems {
        let settings = problem.settings(&arguments)?;
        let examples = Examples::of(&workspace, problem.binary, &settings)?;
        match Cast::new(settings, examples, problem, &arguments) {
            Ok(cast) => casts.push(cast),
            Err(missing) if !arguments.names.is_empty() => return Err(missing),
            Err(missing) => note!("left out: {missing}"),
        }
    }
    if casts.is_empty() {
        return Err("there is no problem to stress".into());
    }
    progress("building");
    let built =
        workspace.build_with_assertions(&Vec::from_iter(casts.iter().flat_map(Cast::programs)))?;
    let mut failures = 0;
    for cast in casts {
        let name = cast.problem.name();
        for remark in &cast.notes {
            say!("note: {remark}");
        }
        let agrees = match cast.trial(&workspace, &arguments, &built) {
            Ok(trial) => stress(&trial, name, plan, &arguments)?,
            Err(why) if arguments.names.len() == 1 => return Err(why),
            Err(why) => {
                say!("{} {name}\n{}", code("CE", false), excerpt(why.as_bytes(), 40));
                false
            }
        };
        failures += usize::from(!agrees);
    }
    Ok(failures == 0)
}

/// The programs of one problem that Cargo is to build.
struct Cast<'w> {
    problem: Problem<'w>,
    settings: Settings,
    solution: Option<Binary<'w>>,
    naive: Option<Binary<'w>>,
    helpers: Helpers<'w>,
    /// What is done without, since it is untouched.
    notes: Vec<String>,
}

impl<'w> Cast<'w> {
    /// An error says which example is missing.
    fn new(
        settings: Settings,
        examples: Examples<'w>,
        problem: Problem<'w>,
        arguments: &Arguments,
    ) -> Result<Self> {
        let binary = problem.binary;
        let [has_solution, has_naive, has_generator] = COMMANDS.map(|flag| arguments.has(flag));
        let missing =
            |role: &str| format!("{} has no example {}_{role}", binary.name, binary.package.name);
        if let Some(obstacle) = examples.obstacle() {
            return Err(format!("{obstacle}; write it, or give --interactor CMD"));
        }
        let helpers = examples.helpers(!has_generator);
        let is_interactive = settings.interactor.is_some() || helpers.interactor.is_some();
        let has_checker = settings.checker.is_some() || helpers.checker.is_some();
        let mut notes = Vec::from_iter(examples.caveat());
        let mut naive = None;
        if !has_naive && !is_interactive {
            naive = examples.naive.written();
            let excuse = examples.naive.excuse("the naive solution");
            if naive.is_none() && !has_checker {
                return Err(format!(
                    "{}; write it, or give --naive CMD",
                    excuse.unwrap_or(missing("naive"))
                ));
            }
            notes.extend(excuse.map(|excuse| format!("{excuse}, so the checker decides alone")));
        }
        if !has_generator {
            helpers
                .generator
                .ok_or(format!("{}; write it, or give --generator CMD", missing("generate")))?;
            notes.extend(examples.generator.excuse("the generator"));
        }
        let solution = (!has_solution).then_some(binary);
        Ok(Cast { problem, settings, solution, naive, helpers, notes })
    }

    fn programs(&self) -> Vec<Binary<'w>> {
        self.helpers.all().into_iter().chain(self.solution).chain(self.naive).collect()
    }

    fn trial(
        &self,
        workspace: &'w Workspace,
        arguments: &Arguments,
        built: &Built,
    ) -> Result<Trial<'w>> {
        let binary = self.problem.binary;
        let [solution, naive, generator] =
            COMMANDS.map(|flag| arguments.text(flag).map(|command| Program::shell(&command)));
        let solution = solution.map_or_else(|| built.program(binary), Ok)?;
        let naive = self
            .naive
            .map(|own| built.program(own))
            .transpose()?
            .map(|own| own.serving(binary.name))
            .or(naive);
        let mut jury = Jury::new(workspace, binary, self.settings.clone(), self.helpers, built)?;
        jury.generator = generator.or(jury.generator);
        let cases = workspace.root.join("testdata").join(binary.name);
        if let Some(rules) = Rules::of_a_package(&cases)? {
            jury = jury.under(&rules, &mut *workspace.worker()?)?;
        }
        Ok(Trial { jury, solution, naive })
    }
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

fn stress(trial: &Trial, name: &str, plan: Plan, arguments: &Arguments) -> Result<bool> {
    let (start, variety) = (Instant::now(), Variety::default());
    let attempt = |case: usize| {
        progress(&format!("{name}: case {} of {}", case + 1, plan.cases));
        let input = trial.generate(plan.seed_of(case), plan.size_of(case))?;
        variety.note(plan.size_of(case), &input);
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
        let repeats =
            variety.doubt(count)?.map(|doubt| format!(", but {doubt}")).unwrap_or_default();
        say!("{} {name}: {count} cases agree ({rate:.0} a second){repeats}", code("AC", true));
        return Ok(true);
    };
    let (seed, size, bytes) =
        (plan.seed_of(count - 1), plan.size_of(count - 1), failure.input.len());
    say!(
        "{} {name}: case {count}, from seed {seed} and size {size}",
        code(failure.ruling.verdict.code(), false)
    );

    let (pace, mut failure) = (start.elapsed() / count as u32, *failure);
    if arguments.has("--no-shrink") {
        say!("\nInput, as generated:\n{}", whole(&failure.input));
    } else {
        failure = simplest::simplest(trial, failure, plan.seed, size, pace);
        let shown = excerpt(&failure.input, 40);
        say!("\nInput, shrunk from {bytes} bytes to {}:\n{shown}", failure.input.len());
    }
    let dialogue = trial.dialogue(&mut failure);
    let backtrace = trial.backtrace(&mut failure).map(|calls| format!("\n  {calls}"));
    let ruling = &failure.ruling;
    if let Some(expected) = ruling.expected.as_ref().filter(|_| trial.naive.is_some()) {
        say!("Expected:\n{}", excerpt(expected, 40));
    }
    match (dialogue, &ruling.run) {
        (Some(dialogue), _) => say!("Shown is {dialogue}"),
        (None, Some(run)) => say!("Found:\n{}", excerpt(&run.output, 40)),
        (None, None) => {}
    }
    say!("{}: {}{}\n", ruling.verdict.code(), ruling.why, backtrace.unwrap_or_default());
    let flags = arguments.retyped(&["--seed", "--cases", "--save"]);
    say!(
        "Repeat with: {} {name}{flags} --seed {} --cases {count}",
        typed("stress", &trial.jury.workspace.root),
        plan.seed
    );
    if arguments.has("--save") {
        save(trial, &failure)?;
    }
    Ok(false)
}

fn save(trial: &Trial, failure: &Failure) -> Result<()> {
    let Jury { workspace, binary, .. } = trial.jury;
    let paths = |number| {
        ["in", "out", "args", "gen"].map(|end| {
            workspace.root.join(format!("testdata/{}/stress-{number}.{end}", binary.name))
        })
    };
    for [input, output, flags, recipe] in (1u32..).map(paths) {
        if files::read(&input).is_ok_and(|stored| stored == failure.input) {
            say!("Already saved as {}", input.display());
            break;
        } else if !input.exists() && !output.exists() && !flags.exists() && !recipe.exists() {
            // A checker that decided alone was given an empty answer, and will be again.
            if trial.jury.settings.interactor.is_none() {
                files::create(&output, failure.ruling.expected.as_deref().unwrap_or_default())?;
            }
            files::create(&input, &failure.input)
                .inspect_err(|_| drop(std::fs::remove_file(&output)))?;
            say!("Saved as {}", input.display());
            break;
        }
    }
    Ok(())
}
