//! A function that stands in for a program, as a test's generator and naive solution do.

use super::program::Function;
use super::run::{End, Request, Run};
use super::system;
use crate::files::{self, Result};
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::sync::Once;
use std::thread;

const STACK: usize = 256 << 20;

static CALLS_AWAITED: AtomicUsize = AtomicUsize::new(0);

/// A function that calls `process::exit(0)` would end all the tests as if they had passed.
extern "C" fn fail_if_cut_short() {
    if CALLS_AWAITED.load(SeqCst) > 0 {
        let why = "error: a generator or a naive solution called exit; it must return instead";
        writeln!(std::io::stderr(), "{why}").ok();
        std::process::abort();
    }
}

/// Nothing is measured. A thread cannot be stopped, so one that is past its time is left behind.
pub(super) fn call(function: Function, arguments: Vec<String>, request: &Request) -> Result<Run> {
    let input = request.input.as_deref().map_or(Ok(Vec::new()), files::read)?;
    static GUARD: Once = Once::new();
    GUARD.call_once(|| system::at_exit(fail_if_cut_short));
    CALLS_AWAITED.fetch_add(1, SeqCst);
    let (sender, receiver) = channel();
    let job = move || sender.send(function(&arguments, &input));
    let started = thread::Builder::new().stack_size(STACK).spawn(job);
    let outcome = started.map(|_| receiver.recv_timeout(request.limits.time));
    CALLS_AWAITED.fetch_sub(1, SeqCst);
    let outcome = outcome.map_err(|cause| format!("cannot start a thread: {cause}"))?;
    let failure = End::Exited(system::status(2 << 8));
    let (end, mut output, errors) = match outcome {
        Ok(Ok(output)) => (End::Exited(system::status(0)), output, String::new()),
        Ok(Err(why)) => (failure, Vec::new(), why),
        Err(RecvTimeoutError::Disconnected) => (failure, Vec::new(), "it panicked".into()),
        Err(RecvTimeoutError::Timeout) => (End::OutOfTime, Vec::new(), String::new()),
    };
    if let Some(file) = &request.output {
        files::create(file, std::mem::take(&mut output))?;
    }
    let [time, wall_time] = Default::default();
    Ok(Run { end, output, errors: errors.into(), time, wall_time, memory: None, interactor: None })
}
