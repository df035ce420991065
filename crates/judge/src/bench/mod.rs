//! `scripts/bench`: our binaries beside their peers, and against the judges' limits.

mod limits;
mod peers;
mod workloads;

use crate::arguments::Arguments;
use crate::files::{self, Scratch};
use crate::process::{self, Limits, Program, Run, Setup};
use crate::terminal::{megabytes, milliseconds, paint, progress};
use crate::workspace::{Binary, Workspace};
use crate::{build, Result};
use peers::{Peer, Peers};
use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};
use workloads::Workload;

pub const HELP: &str = "Usage: scripts/bench [BINARY...] [--tiny]

Times release builds on seeded inputs, from a file to a file, in turn with the peers in
scripts/peers, after checking that the outputs are equal. Then it runs each binary that has a judge
on its generator's largest input. The name fastio selects the reader and writer by themselves.

  --tiny  small inputs and one round: a check of correctness whose times mean nothing";

/// Rounds go on for this long, within the bounds below.
const TIME_PER_WORKLOAD: Duration = Duration::from_secs(4);
const ROUNDS: std::ops::RangeInclusive<usize> = 5..=301;
/// The library whose `echo` example is timed like a binary.
const FASTIO: &str = "fastio";

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let mut arguments = Arguments::parse(arguments, &["--tiny"], &[])?;
    let (workspace, is_tiny, wants_all) =
        (Workspace::find()?, arguments.has("--tiny"), arguments.names.is_empty());
    let wants_fastio =
        arguments.names.extract_if(.., |name| name == FASTIO).count() > 0 || wants_all;
    let binaries = if wants_all {
        workspace.binaries()
    } else {
        workspace.binaries_named(&arguments.names)?
    };

    let mut ours: Vec<Binary> = binaries.clone();
    for package in workspace
        .packages
        .iter()
        .filter(|package| wants_fastio && package.name == "ringside-fastio")
    {
        ours.extend(
            package.targets.iter().filter(|target| target.kind == "example").map(|target| Binary {
                name: FASTIO,
                package,
                target,
            }),
        );
    }
    let targets: Vec<_> = ours.iter().map(|binary| (binary.package, binary.target)).collect();
    let built = build::build(&workspace, &targets, !is_tiny)?;

    let scratch = workspace.scratch()?;
    let (mut peers, mut all_equal) = (Peers::new(&workspace, &scratch)?, true);
    for workload in workloads::all(is_tiny) {
        if let Some(&binary) = ours.iter().find(|binary| binary.name == workload.binary) {
            let program = built.program(binary.package, binary.target)?;
            all_equal &= race(&workload, binary, program, &mut peers, &scratch, is_tiny)?;
        }
    }
    Ok(limits::report(&workspace, &binaries, &built, &scratch, is_tiny)? && all_equal)
}

/// Runs `program` from a file to a file.
fn timed(program: &Program, input: &Path, output: &Path, scratch: &Scratch) -> Result<Run> {
    let setup = Setup { input: Some(input), output: Some(output), measured_in: Some(scratch) };
    process::run(program, Limits::HELPER, setup)?.or_blame(&program.to_string())
}

fn median(runs: &mut [Run]) -> Duration {
    runs.sort_by_key(|run| run.time);
    runs[runs.len() / 2].time
}

fn peak(runs: &[Run]) -> Option<u64> {
    runs.iter().filter_map(|run| run.memory).max()
}

/// Prints one workload's table, and returns whether all outputs were equal.
fn race(
    workload: &Workload,
    binary: Binary,
    ours: Program,
    peers: &mut Peers,
    scratch: &Scratch,
    is_tiny: bool,
) -> Result<bool> {
    let title = format!("{}: {}", binary.name, workload.title);
    progress(&title);
    let input = scratch.file("input", (workload.input)(&mut testkit::Rng::new(1)))?;
    let mut entrants = vec![("ours", true, ours.with(workload.flags), Vec::new())];
    let mut missing = Vec::new();
    for &peer in workload.peers {
        match peers.program(peer, binary) {
            Ok(program) => {
                entrants.push((peer.label(), !matches!(peer, Peer::Floor(_)), program, Vec::new()))
            }
            Err(why) => missing.push(format!(
                "  {:<22} missing: {}",
                peer.label(),
                why.lines().find(|line| line.contains("error")).unwrap_or(&why)
            )),
        }
    }

    let (start, mut answer, mut differing) = (Instant::now(), None, Vec::new());
    for round in 0..if is_tiny { 1 } else { *ROUNDS.end() } {
        if round >= *ROUNDS.start() && start.elapsed() > TIME_PER_WORKLOAD {
            break;
        }
        progress(&format!("{title}, round {}", round + 1));
        for (label, solves, program, runs) in &mut entrants {
            let output = scratch.fresh("output");
            let program = if workload.is_piped { program.behind_a_pipe() } else { program.clone() };
            runs.push(timed(&program, &input, &output, scratch)?);
            if round == 0 && *solves {
                let found = files::read(&output)?;
                differing.extend(
                    (*answer.get_or_insert_with(|| found.clone()) != found).then_some(*label),
                );
            }
        }
    }

    say!("{title} (median of {})", entrants[0].3.len());
    let our_time = median(&mut entrants[0].3).as_secs_f64();
    for (index, (label, _, _, runs)) in entrants.iter_mut().enumerate() {
        let time = median(runs);
        let ratio = if index > 0 {
            format!("  ours takes {:.2} of it", our_time / time.as_secs_f64())
        } else {
            String::new()
        };
        let warning = if differing.contains(label) {
            paint("  DIFFERENT OUTPUT", false)
        } else {
            String::new()
        };
        say!(
            "  {label:<22} {:>11} {:>10}{ratio}{warning}",
            milliseconds(time),
            megabytes(peak(runs))
        );
    }
    missing.iter().for_each(|line| say!("{line}"));
    Ok(differing.is_empty())
}
