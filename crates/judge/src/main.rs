//! The command behind `scripts/`, also reached as `cargo judge`.

#[macro_use]
mod terminal;

mod arguments;
mod bench;
mod build;
mod cases;
mod check;
mod compare;
mod files;
mod new;
mod parallel;
mod process;
mod settings;
mod stress;
mod submission;
mod verdict;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

/// An error is a reason why the command could not run.
type Result<T> = std::result::Result<T, String>;

/// Returns whether all is well.
type Command = fn(Vec<OsString>) -> Result<bool>;

const HELP: &str = "Usage: cargo judge COMMAND [ARGUMENTS], or scripts/COMMAND [ARGUMENTS]

  check   run the cases in testdata
  bundle  print a binary as one source file
  stress  compare with the naive solution, and shrink the first input that differs
  new     start a problem
  bench   time the largest inputs beside peers

Each has --help. The status is 0 when all is well, 1 for a failure found, 2 if it could not run.";

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    let (command, rest): (_, Vec<OsString>) =
        (arguments.next().unwrap_or_default(), arguments.collect());
    let (help, run): (&str, Command) = match command.to_str() {
        Some(process::MEASURE) => return process::measure(&rest),
        Some("check") => (check::HELP, check::run),
        Some("bundle") => (submission::HELP, submission::run),
        Some("stress") => (stress::HELP, stress::run),
        Some("new") => (new::HELP, new::run),
        Some("bench") => (bench::HELP, bench::run),
        _ => (HELP, |_| Err(format!("expected a command\n\n{HELP}"))),
    };
    if rest.iter().chain([&command]).any(|argument| argument == "--help" || argument == "-h") {
        say!("{help}");
        return ExitCode::SUCCESS;
    }
    process::catch_interrupts();
    match run(rest) {
        _ if process::is_interrupted() => ExitCode::from(130),
        Ok(all_is_well) => ExitCode::from(!all_is_well as u8),
        Err(why) => {
            note!("error: {why}");
            ExitCode::from(2)
        }
    }
}
