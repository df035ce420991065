//! `scripts/stress`: seeded inputs against the naive solution.

mod choices;
mod options;
mod programs;
mod simplest;
mod variety;

use crate::cli::terminal::{note, progress, say};
use crate::cli::typed;
use crate::judging::report::code;
use crate::problems::{self, Examples, Problem};
use harness::cases::Recipe;
use harness::judging::{Failure, Judge, Judgement, Stress};
use harness::workspace::{Profile, Workspace};
use harness::{files, Result};
use options::Options;
use programs::Programs;
use std::ffi::OsString;
use std::time::Instant;
use text::{excerpt, whole};
use variety::Variety;

pub const HELP: &str = "Usage: scripts/stress [BINARY...] [FLAGS]

Compares BINARY with its naive solution on generated inputs of growing size. After a wrong answer, a
crash or a time-out, it makes that input as small as it can. A checker or an interactor can replace
the naive solution. With no BINARY, it tests the problem whose folder you are in, or else every
problem that has a generator and a naive solution.

  --command CMD    test this program
  --naive CMD      use this program as the naive solution
  --generator CMD  make each input by running CMD SEED SIZE
  --seed N         the first seed (default 1)
  --cases N        how many inputs to try (default 1000)
  --size N         the largest size (default 25)
  --no-shrink      show the failing input as it was generated
  --save           add the failing input to the test cases

The flags from --time-limit to --output-file of scripts/check work here too.";

/// How many lines are shown of a shrunk input and of each output.
const LINES: usize = 40;

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let mut options = Options::parse(arguments)?;
    let workspace = problems::workspace()?;
    problems::default_to_this_folder(&workspace, &mut options.names);
    let commands = [&options.solution, &options.naive, &options.generator];
    if options.names.len() != 1 && commands.iter().any(|command| command.is_some()) {
        return Err("--command, --naive and --generator go with exactly one BINARY".into());
    }
    let chosen = choose(&workspace, &options)?;
    progress("building");
    let built = workspace
        .build(Profile::WithAssertions, &Vec::from_iter(chosen.iter().flat_map(Programs::all)))?;
    let mut all_agree = true;
    for programs in chosen {
        let name = programs.problem.name();
        for remark in &programs.notes {
            say!("note: {remark}");
        }
        match programs.stress(&workspace, &options, &built) {
            Ok(stress) => all_agree &= agrees(&stress, name, &options)?,
            Err(why) if options.names.len() == 1 => return Err(why),
            Err(why) => {
                say!("{} {name}\n{}", code("CE", false), excerpt(why.as_bytes(), LINES));
                all_agree = false;
            }
        }
    }
    Ok(all_agree)
}

/// For each problem that is named, or else for each that has the examples.
fn choose<'w>(workspace: &'w Workspace, options: &Options) -> Result<Vec<Programs<'w>>> {
    let mut problems = Problem::all_named(workspace, &options.names)?;
    if problems.is_empty() {
        problems.extend(workspace.binaries().into_iter().map(Problem::of));
    }
    let mut chosen = Vec::new();
    for problem in problems {
        let settings = problem.settings(&options.flags)?;
        let examples = Examples::of(workspace, problem.binary, &settings)?;
        match Programs::choose(problem, settings, examples, options) {
            Ok(programs) => chosen.push(programs),
            Err(missing) if options.names.is_empty() => note!("left out: {missing}"),
            Err(missing) => return Err(missing),
        }
    }
    if chosen.is_empty() {
        return Err("there is no problem to stress".into());
    }
    Ok(chosen)
}

fn agrees(stress: &Stress, name: &str, options: &Options) -> Result<bool> {
    let plan = options.plan;
    let start = Instant::now();
    let variety = Variety::default();
    let observe = |recipe: &Recipe, input: &[u8], _: &Judgement| {
        let count = recipe.seed.wrapping_sub(plan.seed) + 1;
        progress(&format!("{name}: case {count} of {}", plan.cases));
        variety.note(recipe.size as usize, input);
    };
    let Some((case, mut failure)) = stress.first_failure(plan, observe)? else {
        let rate = plan.cases as f64 / start.elapsed().as_secs_f64();
        let doubt =
            variety.doubt(plan.cases)?.map(|doubt| format!(", but {doubt}")).unwrap_or_default();
        say!("{} {name}: {} cases agree ({rate:.0} a second){doubt}", code("AC", true), plan.cases);
        return Ok(true);
    };

    let count = case + 1;
    let Recipe { seed, size, shape, .. } = &failure.recipe;
    let corner = shape.as_ref().map(|corner| format!(", at {corner}")).unwrap_or_default();
    let verdict = code(failure.judgement.verdict.code(), false);
    say!("{verdict} {name}: case {count}, from seed {seed} and size {size}{corner}");
    if options.shrinks {
        let bytes = failure.input.len();
        let pace = start.elapsed() / count as u32;
        failure = simplest::simplest(stress, failure, pace);
        let shown = excerpt(&failure.input, LINES);
        say!("\nInput, shrunk from {bytes} bytes to {}:\n{shown}", failure.input.len());
    } else {
        say!("\nInput, as generated:\n{}", whole(&failure.input));
    }
    show_outputs(stress, &mut failure);
    let command = typed("stress", &stress.judge.workspace.root);
    let flags = &options.flags_to_repeat;
    say!("Repeat with: {command} {name}{flags} --seed {} --cases {count}", plan.seed);
    if options.saves {
        save(&stress.judge, &failure)?;
    }
    Ok(false)
}

fn show_outputs(stress: &Stress, failure: &mut Failure) {
    let dialogue = stress.dialogue(failure);
    let backtrace = stress.backtrace(failure).map(|calls| format!("\n  {calls}"));
    let judgement = &failure.judgement;
    if let Some(expected) = &judgement.expected {
        say!("Expected:\n{}", excerpt(expected, LINES));
    }
    match (dialogue, &judgement.run) {
        (Some(dialogue), _) => say!("Shown is {dialogue}"),
        (None, Some(run)) => say!("Found:\n{}", excerpt(&run.output, LINES)),
        (None, None) => {}
    }
    say!("{}: {}{}\n", judgement.verdict.code(), judgement.why, backtrace.unwrap_or_default());
}

fn save(judge: &Judge, failure: &Failure) -> Result<()> {
    let folder = judge.workspace.root.join("testdata").join(judge.binary.name);
    for number in 1_u32.. {
        let input = folder.join(format!("stress-{number}.in"));
        if files::read(&input).is_ok_and(|stored| stored == failure.input) {
            say!("Already saved as {}", input.display());
            break;
        }
        if ["in", "out", "ans", "args", "gen"].iter().any(|end| input.with_extension(end).exists())
        {
            continue;
        }
        let output = input.with_extension("out");
        // A checker that decided alone was given an empty answer, and will be again.
        if judge.settings.interactor.is_none() {
            files::create(&output, failure.judgement.expected.as_deref().unwrap_or_default())?;
        }
        if let Err(why) = files::create(&input, &failure.input) {
            std::fs::remove_file(&output).ok();
            return Err(why);
        }
        say!("Saved as {}", input.display());
        break;
    }
    Ok(())
}
