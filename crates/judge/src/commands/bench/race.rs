//! One workload's table.

use super::peers::Peers;
use super::workloads::Workload;
use crate::cli::terminal::{megabytes, milliseconds, paint, progress, say};
use harness::process::{Limits, Program, Request, Run, Worker};
use harness::{files, Result};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Rounds go on for this long, within the bounds below. On a virtual machine single runs can take
/// twice their usual time, and a median of fewer rounds would show that.
const TIME_PER_PEER: Duration = Duration::from_secs(4);
const ROUNDS: RangeInclusive<usize> = 11..=301;

pub struct Race<'r> {
    pub workload: &'r Workload<'r>,
    pub input: PathBuf,
    pub worker: &'r mut Worker,
    pub is_tiny: bool,
}

impl Race<'_> {
    /// Prints the table, and returns whether all outputs were equal.
    ///
    /// Each peer has its own rounds in turn with ours. In one long rotation, whichever program
    /// follows a slow one finds the machine's memory and caches cold.
    pub fn run(&mut self, ours: &Program, peers: &Peers) -> Result<bool> {
        let answer = self.answer_of(ours)?;
        let mut all_equal = true;
        let label = self.workload.build.as_ref().map_or("ours", |build| build.label());
        say!("{}", row(label, &mut self.rounds(label, &[ours])?[0]));
        for peer in &self.workload.peers {
            let label = peer.label();
            match self.workload.peer(peer, peers) {
                Err(why) => say!(
                    "  {label:<22} missing: {}",
                    why.lines().find(|line| line.contains("error")).unwrap_or(&why).trim()
                ),
                Ok(program) if self.answer_of(&program)? != answer && peer.solves() => {
                    say!("  {label:<22} {}", paint("DIFFERENT OUTPUT", false));
                    all_equal = false;
                }
                Ok(program) => {
                    let mut runs = self.rounds(label, &[ours, &program])?;
                    let mut ratios = Vec::from_iter(
                        runs[0]
                            .iter()
                            .zip(&runs[1])
                            .map(|(a, b)| a.wall_time.div_duration_f64(b.wall_time)),
                    );
                    ratios.sort_by(f64::total_cmp);
                    let (ratio, count) = (ratios[ratios.len() / 2], ratios.len());
                    say!(
                        "{}   ours takes {ratio:.2} of it ({count} rounds)",
                        row(label, &mut runs[1])
                    );
                }
            }
        }
        Ok(all_equal)
    }

    /// Runs `program` from a file to a file.
    fn once(&mut self, program: &Program) -> Result<Run> {
        let program =
            if self.workload.is_piped { program.behind_a_pipe() } else { program.clone() };
        let output = Some(self.worker.scratch.fresh("output"));
        let limits = Limits { output: Limits::LARGEST_INPUT, ..Limits::HELPER };
        let request = Request { output, ..Request::new(&program, limits, Some(&self.input)) };
        self.worker.run(&request)?.or_failure_of(&program.to_string())
    }

    fn answer_of(&mut self, program: &Program) -> Result<Vec<u8>> {
        self.once(program).and_then(|_| files::read(&self.worker.scratch.path().join("output")))
    }

    fn rounds(&mut self, label: &str, programs: &[&Program]) -> Result<Vec<Vec<Run>>> {
        let start = Instant::now();
        let mut runs = Vec::from_iter(programs.iter().map(|_| Vec::new()));
        let goes_on = |&round: &usize| round < *ROUNDS.start() || start.elapsed() < TIME_PER_PEER;
        for round in (0..if self.is_tiny { 1 } else { *ROUNDS.end() }).take_while(goes_on) {
            progress(&format!("{label}, round {}", round + 1));
            for (program, runs) in programs.iter().zip(&mut runs) {
                runs.push(self.once(program)?);
            }
        }
        Ok(runs)
    }
}

fn row(label: &str, runs: &mut [Run]) -> String {
    runs.sort_by_key(|run| run.wall_time);
    let peak = runs.iter().filter_map(|run| run.memory).max();
    format!(
        "  {label:<22} {:>10} {:>9}",
        milliseconds(runs[runs.len() / 2].wall_time),
        megabytes(peak)
    )
}
