//! `scripts/stress`: seeded inputs against the naive solution.

mod choices;
mod options;
mod simplest;
mod variety;

use crate::cli::terminal::{note, progress, say};
use crate::cli::typed;
use crate::judging::largest::past_the_bound;
use crate::judging::listing::Listing;
use crate::judging::report::code;
use crate::problems::{self, names};
use harness::cases::Recipe;
use harness::judging::{Failure, Judge, Judgement, Named, Plan, Problem, Role, Stress, Tally};
use harness::workspace::{Built, Workspace};
use harness::{files, Result};
use options::Options;
use std::ffi::OsString;
use std::time::{Duration, Instant};
use text::excerpt;
use variety::{Sample, IS_UNSTEADY};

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

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let mut options = Options::parse(arguments)?;
    let workspace = problems::workspace()?;
    names::default_to_this_folder(&workspace, &mut options.selection.names);
    let is_only_one = options.selection.names.len() == 1;
    let commands = [&options.solution, &options.naive, &options.generator];
    if !is_only_one && commands.iter().any(|command| command.is_some()) {
        return Err("--command, --naive and --generator go with exactly one BINARY".into());
    }
    let problems = choose(&workspace, &options)?;
    progress("building");
    let mut programs = Vec::new();
    for problem in &problems {
        programs.extend(problem.helpers(true).into_iter().chain(problem.solution.written()));
        programs.extend(problem.naive.written());
    }
    let built = Problem::build(&workspace, &programs)?;
    let mut all_agree = true;
    for problem in &problems {
        let alone = problem.naive.remark("the naive solution");
        let alone = alone.map(|remark| format!("{remark}, so the checker decides alone"));
        let generator = problem.generator.remark("the generator");
        for remark in [problem.caveat(), alone, generator].into_iter().flatten() {
            say!("note: {remark}");
        }
        match stress_of(problem, &built) {
            Ok(stress) => all_agree &= agrees(&stress, problem.name(), &options)?,
            Err(why) if is_only_one => return Err(why),
            Err(why) => {
                say!("{} {}\n{}", code("CE", false), problem.name(), excerpt(why.as_bytes(), 40));
                all_agree = false;
            }
        }
    }
    Ok(all_agree)
}

/// Each problem that is named, or else each that has the examples.
fn choose<'w>(workspace: &'w Workspace, options: &Options) -> Result<Vec<Problem<'w>>> {
    let selection = &options.selection;
    let mut named = names::find_all(workspace, &selection.names)?;
    if named.is_empty() {
        named.extend(workspace.binaries().into_iter().map(Named::of));
    }
    let mut chosen = Vec::new();
    for one in named {
        let mut problem = selection.prepare(workspace, one)?;
        problem.solution = options.solution.clone().map_or(problem.solution, Role::Given);
        problem.naive = options.naive.clone().map_or(problem.naive, Role::Given);
        problem.generator = options.generator.clone().map_or(problem.generator, Role::Given);
        if problem.interactor.is_filled() && options.naive.is_none() {
            problem.naive = Role::Absent;
        }
        match lack(&problem) {
            None => chosen.push(problem),
            Some(lack) if selection.names.is_empty() => note!("left out: {lack}"),
            Some(lack) => return Err(lack),
        }
    }
    if chosen.is_empty() {
        return Err("there is no problem to stress".into());
    }
    Ok(chosen)
}

/// Which program is missing, if one is.
fn lack(problem: &Problem) -> Option<String> {
    let Problem { named: Named { binary, .. }, naive, checker, interactor, .. } = problem;
    let (lack, flag) = if let Some(obstacle) = problem.obstacle() {
        (obstacle, "--interactor")
    } else if ![naive, checker, interactor].into_iter().any(Role::is_filled) {
        (naive.remark("the naive solution").unwrap_or(binary.lack_of("naive")), "--naive")
    } else if let Role::Absent = problem.generator {
        (binary.lack_of("generate"), "--generator")
    } else {
        return None;
    };
    Some(format!("{lack}; write it, or give {flag} CMD"))
}

/// An error says which program does not compile.
fn stress_of<'w>(problem: &Problem<'w>, built: &Built) -> Result<Stress<'w>> {
    let solution = problem.program(built)?;
    let judge = problem.judge_for_new_inputs(built)?;
    let naive = problem.naive.is_filled().then(|| judge.naive()).transpose()?;
    // The quick way to start it adds a few megabytes to its peak, which is not shown here.
    let has_room = judge.settings().memory.is_none_or(|bytes| bytes >= 16 << 20);
    let solution = if has_room { solution.as_one_of_many() } else { solution };
    Ok(Stress::new(judge, solution, naive))
}

fn agrees(stress: &Stress, name: &str, options: &Options) -> Result<bool> {
    let asked = options.plan;
    let start = Instant::now();
    let observe = |recipe: &Recipe, input: &[u8], judgement: &Judgement| {
        let count = recipe.seed.wrapping_sub(asked.seed) + 1;
        progress(&format!("{name}: case {count} of {}", asked.cases));
        (Sample::new(recipe, input), judgement.run.as_ref().map(|run| run.time))
    };
    let tally = stress.run(asked, observe)?;
    let too_slow = tally.too_slow(asked);
    let Tally { plan, failure, observed, left_out, unjudged, .. } = tally;
    let (samples, times): (Vec<_>, Vec<_>) = observed.into_iter().unzip();
    if let Some((case, failure)) = failure {
        let pace = start.elapsed() / (case as u32 + 1);
        let slowest = times.into_iter().flatten().max().unwrap_or_default();
        let so_far = Plan { cases: case + 1, ..plan };
        return report_failure(stress, name, options, so_far, failure, [pace, slowest])
            .map(|()| false);
    }
    let (ran, past) = (samples.len(), past_the_bound(left_out, plan.cases, "inputs"));
    if ran == 0 {
        return Err(format!("nothing was run: {}", too_slow.unwrap_or(past)));
    }
    let rate = ran as f64 / start.elapsed().as_secs_f64();
    let doubt =
        variety::doubt(stress, &samples)?.map(|doubt| format!(", but {doubt}")).unwrap_or_default();
    let (verdict, claim) = if unjudged > 0 { ("RAN", "end well") } else { ("AC", "agree") };
    say!("{} {name}: {ran} cases {claim} ({rate:.0} a second){doubt}", code(verdict, true));
    if unjudged > 0 {
        say!("     not judged: the output on {unjudged} of them, as the checker needs an answer, and there is no naive solution");
    }
    if left_out > 0 {
        say!("     not judged: {past}");
    }
    if let Some(too_slow) = too_slow {
        say!("     not judged: {too_slow}; to allow it more time, lower --cases");
    }
    Ok(true)
}

/// It is the last case of `plan`. `pace` and `slowest` are as for `simplest`.
fn report_failure(
    stress: &Stress,
    name: &str,
    options: &Options,
    plan: Plan,
    mut failure: Failure,
    [pace, slowest]: [Duration; 2],
) -> Result<()> {
    let (count, found) = (plan.cases, Sample::new(&failure.recipe, &failure.input));
    let Recipe { seed, size, shape, .. } = &failure.recipe;
    let corner = shape.as_ref().map(|corner| format!(", at {corner}")).unwrap_or_default();
    let verdict = failure.judgement.verdict.code();
    say!(
        "{} {name}: case {count}, from seed {seed} and size {size}{corner}\n",
        code(verdict, false)
    );
    let mut title = "Input, as generated".to_string();
    if options.shrinks {
        let bytes = failure.input.len();
        failure = simplest::simplest(stress, failure, pace, slowest);
        title = format!("Input, shrunk from {bytes} bytes to {}", failure.input.len());
    }
    stress.explain(&mut failure)?;
    let listing = Listing::Titled { title: &title, has_whole_input: !options.shrinks };
    listing.show(&failure.input, &failure.judgement);
    say!("{verdict}: {}\n", failure.judgement.why);
    if found.repeats(stress).unwrap_or(false) {
        let command = typed("stress", &stress.judge.workspace().root);
        say!("Repeat with: {command} {name}{}", options.to_repeat(plan));
    } else {
        say!("This run cannot be repeated, since {IS_UNSTEADY}.");
    }
    if options.saves {
        save(&stress.judge, &failure)?;
    }
    Ok(())
}

fn save(judge: &Judge, failure: &Failure) -> Result<()> {
    let folder = judge.workspace().root.join("testdata").join(judge.name());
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
        if judge.settings().interactor.is_none() {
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
