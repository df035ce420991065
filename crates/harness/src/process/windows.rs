//! What std alone can do on Windows. Time is the wall clock's there, and memory is not measured.

use super::exit::Exit;
use super::run::Limits;
use super::threads;
use std::ffi::{OsStr, OsString};
use std::fs::Metadata;
use std::io;
use std::os::windows::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Instant, SystemTime};

/// Ctrl-C reaches every process of a console by itself.
pub fn exit_on_interrupt() {}

pub(super) fn become_supervisor() {}

/// The stack is set by the linker, in `.cargo/config.toml`.
pub(super) fn confine(_: &mut Command, _: Limits) {}

/// What the linker is asked for.
pub fn largest_stack() -> u64 {
    256 << 20
}

/// A copy keeps its time of modification, but not that of its creation.
pub fn last_touched(file: &Metadata) -> SystemTime {
    file.created().into_iter().chain(file.modified()).max().unwrap_or_else(SystemTime::now)
}

pub(super) fn reap(children: Vec<Child>, report: impl Fn(Option<Exit>) + Send + Sync + 'static) {
    let start = Instant::now();
    threads::spawn(move || {
        let wait = |mut child: Child| {
            let status = child.wait().unwrap_or(status(1));
            report(Some(Exit {
                id: child.id(),
                status,
                time: start.elapsed(),
                peak: None,
                at: Instant::now(),
            }));
        };
        std::thread::scope(|scope| {
            children.into_iter().for_each(|child| drop(scope.spawn(move || wait(child))))
        });
        report(None);
    });
}

pub(super) fn kill(process: u32) {
    Command::new("taskkill").args(["/T", "/F", "/PID", &process.to_string()]).output().ok();
}

/// Only a running process still leads to its children.
pub(super) fn kill_group(leader: u32, is_running: bool) {
    if is_running {
        kill(leader);
    }
}

/// std cannot tell, so a killed tool's folders stay until `cargo clean`.
pub fn is_running(_process: u32) -> bool {
    true
}

pub(super) fn shell(line: &OsStr, arguments: &[OsString]) -> Command {
    // Arguments go through variables, whose values `cmd` does not expand again.
    let (mut command, mut line) = (Command::new("cmd"), line.to_owned());
    for (index, argument) in arguments.iter().enumerate() {
        command.env(format!("RINGSIDE_ARGUMENT_{index}"), argument);
        line.push(format!(" \"%RINGSIDE_ARGUMENT_{index}%\""));
    }
    command.raw_arg(format!("/S /C \"{}\"", line.display()));
    command
}

/// A symbolic link would need a privilege.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::fs::hard_link(original, link)
}

pub(super) fn text_of(bytes: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

pub(super) fn raw(status: ExitStatus) -> i64 {
    status.code().unwrap_or(1).into()
}

pub(super) fn status(raw: i64) -> ExitStatus {
    ExitStatus::from_raw(raw as u32)
}
