//! The system calls that std lacks.

pub(super) use std::io::pipe;

use super::exit::{Exit, Usage};
use super::run::{Limits, Start};
use super::threads::in_the_background;
use std::ffi::{c_int, c_long, c_ulong, OsStr, OsString};
use std::fs::{File, Metadata};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

/// `struct rusage`: two times as seconds and microseconds, the peak size, and thirteen counters.
#[repr(C)]
#[derive(Default)]
struct Resources {
    times: [[c_long; 2]; 2],
    peak: c_long,
    counters: [c_long; 13],
}

/// `struct rlimit`
#[repr(C)]
#[derive(Default)]
struct Limit {
    soft: c_ulong,
    hard: c_ulong,
}

unsafe extern "C" {
    #[link_name = "kill"]
    safe fn send_signal(process: c_int, signal: c_int) -> c_int;
    safe fn setsid() -> c_int;
    safe fn _exit(status: c_int) -> !;
    safe fn getrlimit(resource: c_int, limit: &mut Limit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &Limit) -> c_int;
    safe fn wait4(
        process: c_int,
        status: &mut c_int,
        options: c_int,
        usage: &mut Resources,
    ) -> c_int;
    safe fn flock(file: c_int, operation: c_int) -> c_int;
    safe fn atexit(handler: extern "C" fn()) -> c_int;
    #[cfg(target_os = "linux")]
    safe fn prlimit(process: c_int, resource: c_int, new: &Limit, old: Option<&mut Limit>)
        -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

const ANY_CHILD: c_int = -1;
const LOCK_EX: c_int = 2;
const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIG_IGN: usize = 1;
const RLIMIT_CPU: c_int = 0;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;

/// Makes Ctrl-C, a hang-up and a request to end give status 130, unless `nohup` or the like has
/// them ignored. The supervisors do the cleaning up.
pub fn exit_on_interrupt() {
    extern "C" fn handle(_: c_int) {
        _exit(130);
    }
    for number in [SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: both handlers are valid, and `_exit` is allowed in one.
        unsafe {
            if signal(number, SIG_IGN) != SIG_IGN {
                signal(number, handle as extern "C" fn(c_int) as usize);
            }
        }
    }
}

pub(super) fn at_exit(handler: extern "C" fn()) {
    atexit(handler);
}

/// One of Linux's settings for a process, all of which take an integer.
fn set_option(_option: c_int, _value: c_int) {
    // SAFETY: both options that are used take one integer, and touch no memory.
    #[cfg(target_os = "linux")]
    unsafe {
        prctl(_option, _value as c_ulong)
    };
}

/// Leaves the terminal's signals behind, and makes orphans our children.
pub(super) fn become_supervisor() {
    setsid();
    set_option(PR_SET_CHILD_SUBREAPER, 1);
}

/// A program and all that it starts, as long as they stay in its process group.
#[derive(Clone)]
pub(super) struct Group {
    leader: u32,
}

impl Group {
    pub(super) fn start(
        command: &mut Command,
        limits: Limits,
        start: Start,
    ) -> io::Result<(Child, Group)> {
        let child = match start {
            Start::Unconfined => command.spawn()?,
            Start::Quick if cfg!(target_os = "linux") => spawn_quickly(command, limits)?,
            Start::Quick | Start::Confined => confine(command, limits).spawn()?,
        };
        #[cfg(target_os = "linux")]
        if start != Start::Confined {
            let seconds = limits.time.as_secs() as c_ulong + 2;
            prlimit(child.id() as c_int, RLIMIT_CPU, &Limit { soft: seconds, hard: seconds }, None);
        }
        let leader = child.id();
        Ok((child, Group { leader }))
    }

    /// A group keeps no accounts. On Linux, `tree` measures each of its processes.
    pub(super) fn usage(&self) -> Usage {
        Usage::default()
    }

    /// The leader may have left the group, so it is ended by itself too if it `is_running`.
    pub(super) fn kill(&self, is_running: bool) {
        send_signal(-(self.leader as c_int), SIGKILL);
        if is_running {
            kill(self.leader);
        }
    }
}

/// Sets a limit of this process, as far as it may be raised. Returns the one that it had.
fn limit(resource: c_int, wanted: u64, is_hard: bool) -> Limit {
    let mut old = Limit::default();
    getrlimit(resource, &mut old);
    let soft = old.hard.min(wanted as c_ulong);
    setrlimit(resource, &Limit { soft, hard: if is_hard { soft } else { old.hard } });
    old
}

/// With no hook to run, std does not fork. So the program inherits its limits from this process.
fn spawn_quickly(command: &mut Command, limits: Limits) -> io::Result<Child> {
    limit(RLIMIT_CORE, 0, false);
    let own_stack = limit(RLIMIT_STACK, limits.stack, false);
    let child = command.process_group(0).spawn();
    setrlimit(RLIMIT_STACK, &own_stack);
    child
}

/// Gives the command a process group, its stack, and two ends that hold even if
/// the supervisor is killed: one with the supervisor, and one soon after its time.
fn confine(command: &mut Command, limits: Limits) -> &mut Command {
    let hook = move || {
        limit(RLIMIT_STACK, limits.stack, false);
        limit(RLIMIT_CPU, limits.time.as_secs() + 2, true);
        limit(RLIMIT_CORE, 0, false);
        set_option(PR_SET_PDEATHSIG, SIGKILL);
        Ok(())
    };
    // SAFETY: the hook makes only system calls, and allocates nothing.
    unsafe { command.process_group(0).pre_exec(hook) }
}

/// The most stack that the system gives a program, in bytes.
#[allow(clippy::useless_conversion)] // It is not, where a `long` has 32 bits.
pub fn largest_stack() -> u64 {
    let mut limit = Limit::default();
    getrlimit(RLIMIT_STACK, &mut limit);
    limit.hard.into()
}

/// When anything about a file last changed, its name included. Unlike the time of modification,
/// no program can set this back.
pub fn last_touched(file: &Metadata) -> SystemTime {
    UNIX_EPOCH + Duration::new(file.ctime().max(0) as u64, file.ctime_nsec() as u32)
}

/// Waits until nobody else holds this lock, which then lasts until the file is closed. As Cargo
/// does, it goes on without one on a file system that has none.
pub fn lock(path: &Path) -> io::Result<File> {
    let file = File::create(path)?;
    flock(file.as_raw_fd(), LOCK_EX);
    Ok(file)
}

/// Reports each child as it ends, and each orphan if it `adopts` them, and then that none is left.
pub(super) fn reap(
    children: Vec<(Child, Group)>,
    adopts: bool,
    report: impl Fn(Option<Exit>) + Send + 'static,
) {
    in_the_background(move || {
        for (child, _) in children {
            while let Some(exit) = wait(if adopts { ANY_CHILD } else { child.id() as c_int }) {
                report(Some(exit));
            }
        }
        report(None);
    });
}

fn wait(process: c_int) -> Option<Exit> {
    let mut raw = 0;
    let mut usage = Resources::default();
    let id = u32::try_from(wait4(process, &mut raw, 0, &mut usage)).ok()?;
    // macOS counts bytes, and has only 32 bits of microseconds.
    let time = |[seconds, micros]: [c_long; 2]| Duration::new(seconds as u64, micros as u32 * 1000);
    let peak = Some((usage.peak as u64) << if cfg!(target_vendor = "apple") { 0 } else { 10 });
    let usage = Usage { time: usage.times.map(time).iter().sum(), peak };
    Some(Exit { id, status: status(raw.into()), usage, at: Instant::now() })
}

pub(super) fn kill(process: u32) {
    send_signal(process as c_int, SIGKILL);
}

pub fn is_running(process: u32) -> bool {
    send_signal(process as c_int, 0) == 0
        || io::Error::last_os_error().kind() == io::ErrorKind::PermissionDenied
}

pub(super) fn shell(line: &OsStr, arguments: &[OsString]) -> Command {
    let mut command = Command::new("sh");
    let mut line = line.to_owned();
    line.push(if arguments.is_empty() { "" } else { " \"$@\"" });
    command.arg("-c").arg(line).arg("sh").args(arguments);
    command
}

/// Whether a shell's `status` says that it could not start the program.
pub(super) fn is_missing(_line: &OsStr, _folder: &Path, status: i32) -> bool {
    matches!(status, 126 | 127)
}

pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

pub(super) fn describe(status: ExitStatus) -> String {
    status.to_string()
}

pub(super) fn text_of(bytes: Vec<u8>) -> OsString {
    OsString::from_vec(bytes)
}

pub(super) fn raw(status: ExitStatus) -> i64 {
    status.into_raw().into()
}

pub(super) fn status(raw: i64) -> ExitStatus {
    ExitStatus::from_raw(raw as c_int)
}
