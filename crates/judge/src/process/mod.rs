//! Running a program that may misbehave, within limits, and leaving nothing of it behind.

mod measure;
mod program;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;
mod threads;
mod tree;

pub use measure::{measure, MEASURE};
pub use program::Program;
pub use system::{catch_interrupts, is_interrupted};

use crate::files::{failed, Scratch};
use crate::Result;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{channel, Sender};
use std::time::{Duration, Instant};

/// A program is stopped past this much standard output.
pub const MAX_OUTPUT: u64 = 64 << 20;
/// The rest of standard error is read and dropped.
const KEPT_ERRORS: u64 = 1 << 16;
/// How often memory and Ctrl-C are looked at.
const POLL: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: Option<u64>,
}

impl Limits {
    /// For programs that help to judge: generators, checkers and naive solutions.
    pub const HELPER: Limits = Limits { time: Duration::from_secs(60), memory: None };
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
    /// The peak, in bytes.
    pub memory: Option<u64>,
}

/// Where a run's streams go, and what is measured.
#[derive(Clone, Copy, Default)]
pub struct Setup<'a> {
    pub input: Option<&'a Path>,
    /// A file for standard output, which then has no limit.
    pub output: Option<&'a Path>,
    /// A folder to work in, if memory is to be measured. That costs one more process.
    pub measured_in: Option<&'a Scratch>,
}

enum Event {
    Exited(io::Result<ExitStatus>),
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

pub fn run(program: &Program, limits: Limits, setup: Setup) -> Result<Run> {
    let report = setup.measured_in.filter(|_| cfg!(unix)).map(|scratch| scratch.fresh("report"));
    let mut command = program.command(report.as_deref())?;
    let open = |path| File::open(path).map(Stdio::from).map_err(failed("read", path));
    let create = |path| File::create(path).map(Stdio::from).map_err(failed("write", path));
    command.stdin(setup.input.map_or(Ok(Stdio::null()), open)?).stderr(Stdio::piped());
    command.stdout(setup.output.map_or(Ok(Stdio::piped()), create)?);
    system::isolate(&mut command);

    let start = Instant::now();
    let mut child = command.spawn().map_err(|cause| format!("cannot run {program}: {cause}"))?;
    let (id, (sender, events)) = (child.id(), channel());
    collect(child.stdout.take(), MAX_OUTPUT + 1, Event::Output, sender.clone());
    collect(child.stderr.take(), KEPT_ERRORS, Event::Errors, sender.clone());
    threads::spawn(move || drop(sender.send(Event::Exited(child.wait()))));

    let mut run = Run {
        end: End::OutOfTime,
        output: Vec::new(),
        errors: Vec::new(),
        time: limits.time,
        memory: None,
    };
    let mut status = None;
    while status.is_none()
        && !is_interrupted()
        && start.elapsed() < limits.time + POLL
        && run.end == End::OutOfTime
    {
        match events.recv_timeout(POLL) {
            Ok(Event::Exited(exit)) => {
                status = Some(exit.map_err(|cause| format!("cannot wait for {program}: {cause}"))?)
            }
            Ok(event) => run.take(event),
            Err(_) => run.watch_memory(id, limits),
        }
    }
    run.time = start.elapsed();
    if status.is_none() {
        tree::descendants(id).iter().for_each(|process| system::kill(process.id));
    }
    system::kill_group(id, status.is_none());
    // The pipes close as their holders die. One that escaped is not waited for.
    while let Ok(event) = events.recv_timeout(Duration::from_secs(1)) {
        run.take(event);
    }
    if is_interrupted() {
        return Err("interrupted".into());
    }
    if let Some(mut status) = status.filter(|_| run.end == End::OutOfTime) {
        if let Some(report) = report {
            (status, run.time, run.memory) =
                measure::read_report(&report).unwrap_or((status, run.time, None));
        }
        if program.is_shell() && matches!(status.code(), Some(126 | 127)) && run.output.is_empty() {
            return Err(format!(
                "cannot run {program}: {}",
                String::from_utf8_lossy(&run.errors).trim_end()
            ));
        } else if run.memory.zip(limits.memory).is_some_and(|(used, limit)| used > limit) {
            run.end = End::OutOfMemory;
        } else if run.time <= limits.time {
            run.end = End::Exited(status);
        }
    }
    Ok(run)
}

/// Sends the first `most` bytes of a stream, and then reads the rest so that its writer goes on.
fn collect(
    stream: Option<impl Read + Send + 'static>,
    most: u64,
    event: fn(Vec<u8>) -> Event,
    sender: Sender<Event>,
) {
    let Some(mut stream) = stream else { return };
    threads::spawn(move || {
        let mut bytes = Vec::new();
        stream.by_ref().take(most).read_to_end(&mut bytes).ok();
        sender.send(event(bytes)).ok();
        drop(sender);
        io::copy(&mut stream, &mut io::sink()).ok();
    });
}

impl Run {
    fn take(&mut self, event: Event) {
        match event {
            Event::Output(bytes) if bytes.len() as u64 > MAX_OUTPUT => self.end = End::Flooded,
            Event::Output(bytes) => self.output = bytes,
            Event::Errors(bytes) => self.errors = bytes,
            Event::Exited(_) => {}
        }
    }

    /// Stops a program that is past its memory before it takes the machine's.
    fn watch_memory(&mut self, id: u32, limits: Limits) {
        if let Some(limit) = limits.memory {
            self.memory =
                self.memory.max(tree::descendants(id).iter().map(|process| process.resident).max());
            if self.memory > Some(limit) {
                self.end = End::OutOfMemory;
            }
        }
    }

    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }

    /// How it ended, and the start of what it wrote to standard error.
    pub fn story(&self) -> String {
        let end = match self.end {
            End::Exited(status) => status.to_string(),
            End::OutOfTime => "past the time limit".into(),
            End::OutOfMemory => "past the memory limit".into(),
            End::Flooded => format!("past {} MB of output", MAX_OUTPUT >> 20),
        };
        format!("{end}\n{}", crate::terminal::excerpt(self.errors.trim_ascii(), 6))
            .trim_end()
            .into()
    }

    /// Itself if it succeeded, or else an error about `who`.
    pub fn or_blame(self, who: &str) -> Result<Run> {
        if self.succeeded() {
            Ok(self)
        } else {
            Err(format!("{who} failed: {}", self.story()))
        }
    }
}
