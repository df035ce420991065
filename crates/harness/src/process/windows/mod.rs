//! Running programs on Windows. The system calls are all in `kernel`.

mod kernel;
mod shell;

pub use kernel::is_running;
pub(super) use kernel::pipe;
pub(super) use shell::{is_missing, shell};

use super::exit::{Exit, Usage};
use super::run::{Limits, Start};
use kernel::{Job, Process};
use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

/// Ctrl-C reaches every process of a console by itself, and a job ends with its supervisor.
pub fn exit_on_interrupt() {}

pub(super) fn become_supervisor() {}

/// `process::exit` runs no handlers here.
pub(super) fn at_exit(_handler: extern "C" fn()) {}

/// There is no limit but that of addresses.
pub fn largest_stack() -> u64 {
    u64::MAX
}

/// A copy keeps its time of modification, but not that of its creation.
pub fn last_touched(file: &Metadata) -> SystemTime {
    file.created().into_iter().chain(file.modified()).max().unwrap_or_else(SystemTime::now)
}

/// Waits until nobody else holds this lock, which then lasts until the file is closed.
pub fn lock(path: &Path) -> io::Result<File> {
    const SHARING_VIOLATION: i32 = 32;
    loop {
        match File::options().append(true).create(true).share_mode(0).open(path) {
            Err(cause) if cause.raw_os_error() == Some(SHARING_VIOLATION) => {
                thread::sleep(Duration::from_millis(10))
            }
            result => return result,
        }
    }
}

/// A program and all that it starts.
#[derive(Clone)]
pub(super) struct Group {
    job: Arc<Job>,
    started_at: Instant,
    /// By their ids. An open process can be measured even after its end.
    seen: Arc<Mutex<HashMap<u32, Process>>>,
}

impl Group {
    /// The program runs only once it is in the job, so that no child of it can be outside.
    pub(super) fn start(command: &mut Command, _: Limits, _: Start) -> io::Result<(Child, Group)> {
        let job = Job::new()?;
        let mut child = command.creation_flags(kernel::CREATE_SUSPENDED).spawn()?;
        let seen = HashMap::from_iter(Process::open(child.id()).map(|own| (child.id(), own)));
        if let Err(cause) = job.take_in(&child).and_then(|()| kernel::resume(&child)) {
            child.kill().ok();
            return Err(cause);
        }
        let seen = Arc::new(Mutex::new(seen));
        Ok((child, Group { job: Arc::new(job), started_at: Instant::now(), seen }))
    }

    /// What it has used so far. Where a job has no clock, as under Wine, the wall clock stands in.
    pub(super) fn usage(&self) -> Usage {
        let mut seen = self.seen.lock().expect("nothing fails under the lock");
        for id in self.job.process_ids() {
            if !seen.contains_key(&id) {
                seen.extend(Process::open(id).map(|process| (id, process)));
            }
        }
        Usage {
            time: self.job.cpu_time().unwrap_or_else(|| self.started_at.elapsed()),
            peak: seen.values().filter_map(Process::peak).max(),
        }
    }

    pub(super) fn kill(&self, _is_running: bool) {
        self.job.terminate();
    }
}

/// Reports each child as it ends, and then that none is left.
pub(super) fn reap(
    children: Vec<(Child, Group)>,
    _adopts: bool,
    report: impl Fn(Option<Exit>) + Send + Sync + 'static,
) {
    thread::spawn(move || {
        let wait = |mut child: Child, group: Group| {
            let status = child.wait().unwrap_or(status(1));
            report(Some(Exit { id: child.id(), status, usage: group.usage(), at: Instant::now() }));
        };
        thread::scope(|scope| {
            for (child, group) in children {
                scope.spawn(move || wait(child, group));
            }
        });
        report(None);
    });
}

/// No process leaves its job, so there are no strays to end.
pub(super) fn kill(_stray: u32) {}

/// A symbolic link would need a privilege. A junction does not, and nor does a hard link, which
/// cannot lead to another drive.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    if original.is_dir() {
        return shell("mklink /J".as_ref(), &[link.into(), original.into()]).output().map(drop);
    }
    std::fs::hard_link(original, link).or_else(|_| std::fs::copy(original, link).map(drop))
}

/// What a crash was, since its status is only a number.
pub(super) fn describe(status: ExitStatus) -> String {
    let cause = match status.code().unwrap_or_default() as u32 {
        0xc000_0005 => " (access violation)",
        0xc000_00fd => " (stack overflow)",
        0xc000_0409 => " (aborted)",
        _ => "",
    };
    format!("{status}{cause}")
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
