//! Time and peak memory, measured from a fresh small process.
//!
//! A child's peak starts at the size of the process that it was forked from, so a runner that holds
//! large outputs would count them against every program.

use super::{system, tree};
use std::ffi::OsString;
#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
#[cfg(windows)]
use std::os::windows::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus};
use std::time::{Duration, Instant};

/// The hidden command: `REPORT PROGRAM [ARGUMENTS]`.
pub const MEASURE: &str = "--measure";

pub fn measure(arguments: &[OsString]) -> ExitCode {
    let [report, program, arguments @ ..] = arguments else { return ExitCode::from(2) };
    let start = Instant::now();
    let measured = system::run_measured(Command::new(program).args(arguments)).and_then(
        |(status, bytes, has_orphans)| {
            let nanoseconds = start.elapsed().as_nanos();
            if has_orphans {
                let own = std::process::id();
                tree::descendants(own)
                    .iter()
                    .filter(|process| process.id != own)
                    .for_each(|process| system::kill(process.id));
            }
            std::fs::write(report, format!("{status} {nanoseconds} {bytes}"))
        },
    );
    measured.map(|()| ExitCode::SUCCESS).unwrap_or_else(|cause| {
        note!("cannot run {program:?}: {cause}");
        ExitCode::from(127)
    })
}

pub(super) fn read_report(path: &Path) -> Option<(ExitStatus, Duration, Option<u64>)> {
    let text = std::fs::read_to_string(path).ok()?;
    let [status, nanoseconds, bytes] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
    let status = ExitStatus::from_raw(status.parse().ok()?);
    Some((status, Duration::from_nanos(nanoseconds.parse().ok()?), bytes.parse().ok()))
}
