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

/// Rounds go on for this long, within the bounds below. On a virtual machine single runs can take
/// twice their usual time, and a median of fewer rounds would show that.
const TIME_PER_PEER: Duration = Duration::from_secs(5);
const ROUNDS: std::ops::RangeInclusive<usize> = 11..=301;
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
///
/// Each peer has its own rounds in turn with ours. In one long rotation, whichever program follows
/// a slow one finds the machine's memory and caches cold.
fn race(
    workload: &Workload,
    binary: Binary,
    ours: Program,
    peers: &mut Peers,
    scratch: &Scratch,
    is_tiny: bool,
) -> Result<bool> {
    say!("{}: {}", binary.name, workload.title);
    progress("generating the input");
    let input = scratch.file("input", (workload.input)(&mut testkit::Rng::new(1)))?;
    let once = |program: &Program| {
        let program = if workload.is_piped { program.behind_a_pipe() } else { program.clone() };
        timed(&program, &input, &scratch.fresh("output"), scratch)
    };
    let answer_of =
        |program: &Program| once(program).and_then(|_| files::read(&scratch.path().join("output")));
    let rounds = |label: &str, programs: &[&Program]| {
        let (start, mut runs) =
            (Instant::now(), Vec::from_iter(programs.iter().map(|_| Vec::new())));
        let goes_on = |&round: &usize| round < *ROUNDS.start() || start.elapsed() < TIME_PER_PEER;
        for round in (0..if is_tiny { 1 } else { *ROUNDS.end() }).take_while(goes_on) {
            progress(&format!("{label}, round {}", round + 1));
            for (program, runs) in programs.iter().zip(&mut runs) {
                runs.push(once(program)?);
            }
        }
        Ok::<_, String>(runs)
    };
    let row = |label: &str, runs: &mut [Run]| {
        format!("  {label:<22} {:>10} {:>9}", milliseconds(median(runs)), megabytes(peak(runs)))
    };

    let ours = ours.with(workload.flags);
    let (answer, mut all_equal) = (answer_of(&ours)?, true);
    say!("{}", row("ours", &mut rounds("ours", &[&ours])?[0]));
    for &peer in workload.peers {
        match peers.program(peer, binary) {
            Err(why) => say!(
                "  {:<22} missing: {}",
                peer.label(),
                why.lines().find(|line| line.contains("error")).unwrap_or(&why).trim()
            ),
            Ok(program) if answer_of(&program)? != answer && !matches!(peer, Peer::Floor(_)) => {
                say!("  {:<22} {}", peer.label(), paint("DIFFERENT OUTPUT", false));
                all_equal = false;
            }
            Ok(program) => {
                let mut runs = rounds(peer.label(), &[&ours, &program])?;
                let mut ratios = Vec::from_iter(
                    runs[0].iter().zip(&runs[1]).map(|(a, b)| a.time.div_duration_f64(b.time)),
                );
                ratios.sort_by(f64::total_cmp);
                let (ratio, count) = (ratios[ratios.len() / 2], ratios.len());
                say!(
                    "{}   ours takes {ratio:.2} of it ({count} rounds)",
                    row(peer.label(), &mut runs[1])
                );
            }
        }
    }
    Ok(all_equal)
}
