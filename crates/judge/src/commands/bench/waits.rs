//! How long a contestant waits for our commands, on a sum in the short form.

use crate::cli::terminal::{milliseconds, progress, say};
use crate::problems::names::binary_named;
use crate::submission::rustc;
use harness::files::{self, failed};
use harness::process::{Limits, Program, Run, Scratch, Worker};
use harness::workspace::{Profile, Workspace};
use harness::Result;
use std::path::PathBuf;
use std::time::Duration;

/// The name that selects this part of the benchmark.
pub const NAME: &str = "waits";

/// What people would do without `stress`. Its arguments are the number of cases, the generator, the
/// naive solution and the solution.
const SHELL_LOOP: &str = r#"try() { for seed in $(seq $1); do
    "$2" $seed 10 > in && "$3" < in > expected && "$4" < in > found && cmp expected found || exit
    done; }; try"#;

/// Prints the time of each command, and its ratio to that of the plain way.
pub fn run(workspace: &Workspace, is_tiny: bool) -> Result<()> {
    let (rounds, cases) = if is_tiny { (1, 5) } else { (7, 1000) };
    progress("making a contest");
    let worker = &mut *workspace.worker()?;
    let mut contest = Contest::new(worker)?;
    let plain = workspace.root.join("scripts/peers/sum_std.rs");
    let compile =
        Program::file(rustc::usual(&workspace.root)).with(["-O", "--edition=2021"]).with([plain]);
    let count = cases.to_string();

    let mut rows = [
        ("check, after an edit", "rustc -O", Vec::new()),
        ("submit, after that", "rustc -O", Vec::new()),
        ("the same, by the clock", "rustc -O", Vec::new()),
        ("submit again", "rustc -O", Vec::new()),
        ("stress, for each case", "a shell loop", Vec::new()),
    ];
    for round in 1..=rounds {
        progress(&format!("waits, round {round}"));
        contest.edit("src/main.rs", |text| text.replace("sum::<i64>()", "sum::<i64>() + 0"))?;
        let by_hand = contest.time(&compile)?;
        let check = contest.ringside(&["check", "a"])?;
        let submit = contest.ringside(&["submit", "a"])?;
        let again = contest.ringside(&["submit", "a"])?;
        let times = [
            [check.time, by_hand.time],
            [submit.time, by_hand.time],
            [submit.wall_time, by_hand.wall_time],
            [again.time, by_hand.time],
        ];
        for ((_, _, pairs), pair) in rows.iter_mut().zip(times) {
            pairs.push(pair);
        }
        if cfg!(unix) {
            let ours = contest.ringside(&["stress", "a", "--cases", &count])?;
            let programs = contest.programs()?;
            let shell_loop = Program::shell(SHELL_LOOP).with([&count]);
            let by_hand = contest.time(&shell_loop.with(programs.iter().map(Program::path)))?;
            let [.., (_, _, pairs)] = &mut rows;
            pairs.push([ours.time / cases, by_hand.time / cases]);
        }
    }
    say!("waits: the CPU time of our commands, unless it says otherwise");
    for (label, peer, mut pairs) in rows {
        pairs.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
        if let Some(median @ [ours, theirs]) = pairs.get(pairs.len() / 2) {
            let (ratio, ours, theirs) = (ratio(median), milliseconds(*ours), milliseconds(*theirs));
            say!("  {label:<22} {ours:>10}   {ratio:.2} of {peer}, which takes {theirs}");
        }
    }
    Ok(())
}

fn ratio([ours, theirs]: &[Duration; 2]) -> f64 {
    ours.div_duration_f64(*theirs)
}

/// One problem, `a`, with a sample, a naive solution and a generator. It has been submitted once.
struct Contest<'w> {
    worker: &'w mut Worker,
    tool: Program,
    root: PathBuf,
    _scratch: Scratch,
}

impl<'w> Contest<'w> {
    fn new(worker: &'w mut Worker) -> Result<Self> {
        let scratch = Scratch::within(&std::env::temp_dir())?;
        let tool = std::env::current_exe()
            .map_err(|cause| format!("cannot find this program: {cause}"))?;
        let tool = Program::file(tool).with_variable("RINGSIDE_HOME", scratch.folder("home")?);
        let mut contest =
            Contest { worker, tool, root: scratch.folder("contest")?, _scratch: scratch };
        contest.ringside(&["new", "--contest", ".", "a"])?;
        files::create(&contest.root.join("testdata/a/sample.in"), "2\n3 4\n")?;
        files::create(&contest.root.join("testdata/a/sample.out"), "7\n")?;
        for example in ["examples/a_naive.rs", "examples/a_generate.rs"] {
            contest.edit(example, |text| text + "// This is no longer the template.\n")?;
        }
        contest.ringside(&["submit", "a"])?;
        Ok(contest)
    }

    /// The generator, the naive solution and the solution.
    fn programs(&self) -> Result<Vec<Program>> {
        let workspace = Workspace::open(&self.root)?;
        let binary = binary_named(&workspace, "a")?;
        let examples = ["generate", "naive"].into_iter().filter_map(|role| binary.example(role));
        examples
            .chain([binary])
            .map(|one| workspace.program(Profile::WithAssertions, one))
            .collect()
    }

    fn edit(&self, file: &str, change: impl FnOnce(String) -> String) -> Result<()> {
        let file = self.root.join("problems/a").join(file);
        std::fs::write(&file, change(files::read_text(&file)?)).map_err(failed("write", &file))
    }

    fn ringside(&mut self, arguments: &[&str]) -> Result<Run> {
        self.time(&self.tool.with(arguments))
    }

    fn time(&mut self, program: &Program) -> Result<Run> {
        let program = program.clone().in_folder(Some(&self.root));
        self.worker.ask(&program.to_string(), &program, Limits::HELPER, None)
    }
}
