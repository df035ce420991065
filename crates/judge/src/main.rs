//! The command behind `scripts/`, also reached as `cargo judge`, and as `ringside` once installed.
//!
//! | folder | job |
//! |---|---|
//! | `cli` | arguments in, and lines out |
//! | `problems` | from a name or a link to a binary and its settings |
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

const HELP: &str =
    "Usage: ringside COMMAND [ARGUMENTS], or in a checkout scripts/COMMAND or cargo judge COMMAND

  new     start a problem or a contest
  check   run a solution on its test cases
  stress  find a small input on which a solution and its naive solution differ
  submit  make one source file for the judge, and test it
  bundle  print that file without running it
  bench   time our solutions beside other programs

Each command has --help. The exit status is 0 when all is well, 1 when the command found a failure,
and 2 when it could not run.";

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    let command = arguments.next().unwrap_or_default();
    let rest = Vec::from_iter(arguments);
    let (help, run): (&str, Command) = match command.to_str() {
        Some(harness::process::SUPERVISE) => {
            harness::process::supervise();
            return ExitCode::SUCCESS;
        }
        Some("new") => (new::HELP, new::run),
        Some("check") => (check::HELP, check::run),
        Some("stress") => (stress::HELP, stress::run),
        Some("submit") => (submit::HELP, submit::run),
        Some("bundle") => (bundle::HELP, bundle::run),
        Some("bench") => (bench::HELP, bench::run),
        _ => (HELP, |_| Err(format!("expected a command\n\n{HELP}"))),
    };
    harness::process::exit_on_interrupt();
    let is_for_help = |argument: &OsString| argument == "--help" || argument == "-h";
    let outcome = if rest.iter().chain([&command]).any(is_for_help) {
        let is_installed = cli::checkout().is_none() && help != HELP;
        say!(
            "{}",
            if is_installed { help.replace(" scripts/", " ringside ") } else { help.into() }
        );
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
