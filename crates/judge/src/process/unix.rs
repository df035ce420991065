//! The system calls that std lacks.

use std::ffi::{c_int, c_long, OsStr, OsString};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// `struct rusage`: two times, the peak resident size, and thirteen counters.
#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [c_long; 4],
    peak: c_long,
    counters: [c_long; 13],
}

unsafe extern "C" {
    #[link_name = "kill"]
    safe fn send_signal(process: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: Option<extern "C" fn(c_int)>) -> usize;
    fn wait4(process: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C, a hang-up and a request to end set a flag, so that children and scratch files can
/// be cleaned up. A second one ends the process at once.
pub fn catch_interrupts() {
    extern "C" fn handle(number: c_int) {
        INTERRUPTED.store(true, Relaxed);
        // SAFETY: `signal` may be called from a handler, and no handler means the default action.
        unsafe { signal(number, None) };
    }
    for number in [1, 2, 15] {
        // SAFETY: the handler does only what is allowed in one.
        unsafe { signal(number, Some(handle)) };
    }
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

pub fn shell(line: &OsStr, arguments: &[OsString]) -> Command {
    let (mut command, mut line) = (Command::new("sh"), line.to_owned());
    line.push(if arguments.is_empty() { "" } else { " \"$@\"" });
    command.arg("-c").arg(line).arg("sh").args(arguments);
    command
}

/// Gives the command a process group of its own.
pub fn isolate(command: &mut Command) {
    command.process_group(0);
}

pub fn kill(process: u32) {
    send_signal(process as c_int, SIGKILL);
}

/// Ends the group that `leader` started, whether or not it is still running itself.
pub fn kill_group(leader: u32, _is_running: bool) {
    send_signal(-(leader as c_int), SIGKILL);
}

/// Runs `command` to its end: its raw status, its peak memory in bytes, and whether processes that
/// it started are still there.
pub fn run_measured(command: &mut Command) -> io::Result<(i32, u64, bool)> {
    // SAFETY: PR_SET_CHILD_SUBREAPER takes one integer. It makes orphans our children.
    #[cfg(target_os = "linux")]
    unsafe {
        prctl(36, 1 as c_long)
    };
    // SAFETY: the hook does nothing. Having one makes std fork, where a spawn that shares our
    // memory would hand our peak on to the child.
    let child = unsafe { command.pre_exec(|| Ok(())) }.spawn()?;
    let wait = |process: c_int, options| {
        let (mut status, mut usage) = (0, Usage::default());
        // SAFETY: both pointers are to live values with the C layout.
        let result = unsafe { wait4(process, &mut status, options, &mut usage) };
        if result < 0 {
            Err(io::Error::last_os_error())
        } else {
            Ok((status, usage.peak as u64))
        }
    };
    let (status, peak) = wait(child.id() as c_int, 0)?;
    Ok((
        status,
        if cfg!(target_vendor = "apple") { peak } else { peak << 10 },
        wait(-1, WNOHANG).is_ok(),
    ))
}
