//! The command behind `scripts/`, also reached as `cargo judge`, and as `ringside` once installed.
//!
//! | folder | job |
//! |---|---|
//! | `cli` | arguments in, and lines out |
//! | `problems` | from a command line to the problems that it means |
//! | `submission` | from a binary to one file, and from that to a program |
//! | `judging` | many runs through `harness`, and their report |
//! | `commands` | one module for each script |
//!
//! Each uses only those above it.

mod cli;
mod commands;
mod judging;
mod problems;
mod submission;

use cli::terminal::{note, say, LOST_OUTPUT};
use commands::{bench, bundle, check, new, stress, submit};
use std::ffi::OsString;
use std::process::ExitCode;

/// Returns whether all is well. An error is a reason why it could not run.
type Command = fn(Vec<OsString>) -> harness::Result<bool>;

const USAGE: &str =
    "Usage: ringside COMMAND [ARGUMENTS], or in a checkout scripts/COMMAND or cargo judge COMMAND

  new     start a problem or a contest
  check   run a solution on its test cases
  stress  find a small input on which a solution and its naive solution differ
  submit  make one source file for the judge, and test it
  bundle  print that file without running it
";
/// It needs the peers, which only a checkout has.
const BENCH: &str = "  bench   time our solutions beside other programs\n";
const ENDING: &str = "
Each command has --help, and --version shows the version. The exit status is 0 when all is well,
1 when the command found a failure, and 2 when it could not run.";

fn overview() -> String {
    [USAGE, if cli::checkout().is_some() { BENCH } else { "" }, ENDING].concat()
}

fn show_the_version(_: Vec<OsString>) -> harness::Result<bool> {
    say!("ringside {}", env!("CARGO_PKG_VERSION"));
    Ok(true)
}

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    let command = arguments.next().unwrap_or_default();
    let rest = Vec::from_iter(arguments);
    if command == harness::process::SUPERVISE {
        harness::process::supervise();
        return ExitCode::SUCCESS;
    }
    let is_installed = cli::checkout().is_none();
    let (help, run): (Option<&str>, Command) = match command.to_str() {
        Some("new") => (Some(new::HELP), new::run),
        Some("check") => (Some(check::HELP), check::run),
        Some("stress") => (Some(stress::HELP), stress::run),
        Some("submit") => (Some(submit::HELP), submit::run),
        Some("bundle") => (Some(bundle::HELP), bundle::run),
        Some("bench") if is_installed => {
            (None, |_| Err("bench works only in a checkout, as scripts/bench".into()))
        }
        Some("bench") => (Some(bench::HELP), bench::run),
        Some("--version" | "-V") => (None, show_the_version),
        _ => (None, |_| Err(format!("expected a command\n\n{}", overview()))),
    };
    harness::process::exit_on_interrupt();
    let is_for_help = |argument: &OsString| argument == "--help" || argument == "-h";
    let outcome = if rest.iter().chain([&command]).any(is_for_help) {
        match help {
            Some(help) if is_installed => say!("{}", help.replace(" scripts/", " ringside ")),
            Some(help) => say!("{help}"),
            None => say!("{}", overview()),
        }
        Ok(true)
    } else {
        run(rest)
    };
    match LOST_OUTPUT.get().cloned().map_or(outcome, Err) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(why) => {
            note!("error: {why}");
            ExitCode::from(2)
        }
    }
}
