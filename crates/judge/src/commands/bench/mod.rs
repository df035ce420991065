//! `scripts/bench`: our binaries beside their peers, and against the judges' limits.

mod peers;
mod race;
mod waits;
mod workloads;

use crate::cli::terminal::{progress, say};
use crate::cli::Arguments;
use crate::judging::largest::Largest;
use crate::judging::report::Report;
use crate::problems::{names, Selection};
use harness::cases::LARGEST;
use harness::judging::{Named, Problem};
use harness::process::Limits;
use harness::workspace::{Binary, Built, Profile, Workspace};
use harness::Result;
use peers::Peers;
use race::Race;
use std::ffi::OsString;
use workloads::Workload;

pub const HELP: &str = "Usage: scripts/bench [BINARY...] [--tiny]

Times our release builds beside the peers in the repository, after checking that their outputs are
equal. Then it runs each binary that has a judge on its generator's largest inputs. The name fastio
selects the benchmarks of reading and writing alone, and the name waits those of our commands.

  --tiny  use small inputs and one round; this checks the outputs, but the times mean nothing";

/// The size of the inputs that stand in for the largest under `--tiny`.
const TINY: u64 = 10;

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let arguments = Arguments::parse(arguments, &["--tiny"], &[])?;
    let is_tiny = arguments.has("--tiny");
    let workspace = crate::problems::workspace()?;
    let mut all: Vec<Workload> = Vec::new();
    for package in &workspace.packages {
        all.extend(workloads::of(package, is_tiny)?);
    }
    let mut binaries = workspace.binaries();
    if !arguments.names.is_empty() {
        let is_library = |name: &&String| {
            all.iter()
                .any(|workload| workload.name == *name && workload.program.target.kind != "bin")
        };
        let named = arguments.names.iter().filter(|name| !is_library(name) && *name != waits::NAME);
        binaries =
            named.map(|name| Ok(names::find(&workspace, name)?.binary)).collect::<Result<_>>()?;
        all.retain(|workload| {
            binaries.iter().any(|binary| binary.name == workload.name)
                || arguments.names.iter().any(|name| name == workload.name)
        });
    }

    progress("building");
    let ours = Vec::from_iter(
        all.iter()
            .filter(|workload| workload.build.is_none())
            .map(|workload| workload.program)
            .chain(binaries.clone()),
    );
    let built = workspace.build(if is_tiny { Profile::Plain } else { Profile::Release }, &ours)?;
    let peers = Peers::new(&workspace)?;
    let mut all_equal = true;
    for workload in &all {
        say!("{}: {}", workload.name, workload.title);
        let ours = match &workload.build {
            Some(build) => peers.program(build, workload.program),
            None => built.program(workload.program),
        };
        progress("generating the input");
        let generator = workspace.program(Profile::WithAssertions, workload.generator)?;
        let worker = &mut *workspace.worker()?;
        let input = worker.scratch.fresh("input");
        worker.fill(
            "the generator",
            &generator.serving(workload.program.name).with(workload.recipe.arguments()),
            Limits::HELPER,
            &input,
        )?;
        all_equal &=
            Race { workload, input, worker, is_tiny }.run(&ours?.with(&workload.flags), &peers)?;
    }
    if arguments.names.is_empty() || arguments.names.iter().any(|name| name == waits::NAME) {
        waits::run(&workspace, is_tiny)?;
    }
    Ok(against_the_limits(&workspace, &binaries, &built, is_tiny)? && all_equal)
}

/// Prints the share of its limits that each binary with a judge uses on its largest inputs, and
/// returns whether all stay within them.
fn against_the_limits(
    workspace: &Workspace,
    binaries: &[Binary],
    built: &Built,
    is_tiny: bool,
) -> Result<bool> {
    let mut judged = Vec::new();
    for &binary in binaries.iter().filter(|binary| binary.example("generate").is_some()) {
        let problem = Selection::default().prepare(workspace, Named::of(binary))?;
        if !problem.settings.links().is_empty() || problem.settings.time.is_some() {
            judged.push(problem);
        }
    }
    let helpers = Vec::from_iter(judged.iter().flat_map(|problem| problem.helpers(true)));
    let helpers = Problem::build(workspace, &helpers)?;
    if !judged.is_empty() {
        say!("At the judge's largest input, and the share of its limits");
    }
    let mut report = Report::default();
    for problem in judged {
        let program = problem.program(built)?;
        let judge = problem.judge_for_new_inputs(&helpers)?;
        let mut largest = Largest::generate(&judge, if is_tiny { TINY } else { LARGEST })?;
        largest.run(&judge, &program, |_| problem.name().into())?.print(&mut report);
    }
    report.print_omissions("");
    Ok(report.failed == 0)
}
