//! A function that stands in for a program, as a test's generator and naive solution do.

use super::run::{End, Request, Run};
use super::system;
use crate::files::{self, Result};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::sync::Arc;
use std::thread;

/// From its arguments and its input to its output.
pub(super) type Function = Arc<dyn Fn(&[String], &[u8]) -> Result<Vec<u8>> + Send + Sync>;

const STACK: usize = 256 << 20;

/// Nothing is measured. A thread cannot be stopped, so one that is past its time is left behind.
pub(super) fn call(function: Function, arguments: Vec<String>, request: &Request) -> Result<Run> {
    let input = request.input.as_deref().map_or(Ok(Vec::new()), files::read)?;
    let (sender, receiver) = channel();
    let job = move || sender.send(function(&arguments, &input));
    let started = thread::Builder::new().stack_size(STACK).spawn(job);
    started.map_err(|cause| format!("cannot start a thread: {cause}"))?;
    let failure = End::Exited(system::status(2 << 8));
    let (end, mut output, errors) = match receiver.recv_timeout(request.limits.time) {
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
