//! What std alone can do on Windows. Memory is not measured there.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::windows::process::CommandExt;
use std::process::Command;

/// Ctrl-C reaches every process of a console by itself.
pub fn catch_interrupts() {}

pub fn is_interrupted() -> bool {
    false
}

pub fn shell(line: &OsStr, arguments: &[OsString]) -> Command {
    // Arguments go through variables, whose values `cmd` does not expand again.
    let (mut command, mut line) = (Command::new("cmd"), line.to_owned());
    for (index, argument) in arguments.iter().enumerate() {
        command.env(format!("RINGSIDE_ARGUMENT_{index}"), argument);
        line.push(format!(" \"%RINGSIDE_ARGUMENT_{index}%\""));
    }
    command.raw_arg(format!("/S /C \"{}\"", line.display()));
    command
}

pub fn isolate(_: &mut Command) {}

pub fn kill(process: u32) {
    Command::new("taskkill").args(["/T", "/F", "/PID", &process.to_string()]).output().ok();
}

/// Only a running process still leads to its children.
pub fn kill_group(leader: u32, is_running: bool) {
    if is_running {
        kill(leader);
    }
}

pub fn run_measured(_: &mut Command) -> io::Result<(i32, u64, bool)> {
    Err(io::ErrorKind::Unsupported.into())
}
