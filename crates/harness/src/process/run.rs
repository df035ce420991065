//! What a run is asked to be, and what it was.

use super::program::Program;
use super::system;
use super::wire::Message;
use crate::files::Result;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;
use text::ending;

/// The wall clock stops a program at this many times its limit of CPU time.
pub(super) const BACKSTOP: u32 = 3;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of CPU time.
    pub time: Duration,
    /// In bytes, as are the next two.
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
}

impl Limits {
    /// For a program with no stated limit, so that a runaway does not take the whole machine.
    pub const DEFAULT_MEMORY: u64 = 2 << 30;
    /// The stack of such a program, so that endless recursion still ends.
    pub const DEFAULT_STACK: u64 = 1 << 30;
    pub const DEFAULT_OUTPUT: u64 = 64 << 20;
    /// The output of a generator.
    pub const LARGEST_INPUT: u64 = 1 << 30;
    /// For programs that help to judge: generators, checkers and naive solutions.
    pub const HELPER: Limits = Limits::of_time(Duration::from_secs(60));

    pub const fn of_time(time: Duration) -> Limits {
        let (memory, stack) = (Limits::DEFAULT_MEMORY, Limits::DEFAULT_STACK);
        Limits { time, memory, stack, output: Limits::DEFAULT_OUTPUT }
    }

    /// Those of a helper, for a solution that has these.
    pub fn of_a_helper(self) -> Limits {
        let helper = Limits::HELPER;
        Limits {
            memory: self.memory.max(helper.memory),
            output: self.output.max(helper.output),
            ..helper
        }
    }
}

#[derive(Clone)]
pub struct Request {
    pub program: Program,
    pub limits: Limits,
    pub input: Option<PathBuf>,
    /// A file for standard output, which then is not read back.
    pub output: Option<PathBuf>,
    /// The program at the other end of both streams.
    pub interactor: Option<Program>,
    /// Whether to pass the dialogue through the supervisor, which takes about twice as long.
    pub records_dialogue: bool,
}

impl Request {
    pub fn new(program: &Program, limits: Limits, input: Option<&Path>) -> Request {
        let (program, input) = (program.clone(), input.map(PathBuf::from));
        Request { program, limits, input, output: None, interactor: None, records_dialogue: false }
    }

    pub(super) fn write(&self, message: &mut Message) {
        self.program.write(message);
        message.put(Some(self.limits.time.as_nanos())).put(Some(self.limits.memory));
        message.put(Some(self.limits.output));
        message.put(Some(self.limits.stack));
        for path in [&self.input, &self.output] {
            message.put_text(path.clone().unwrap_or_default());
        }
        message.put(Some(self.records_dialogue));
        if let Some(interactor) = &self.interactor {
            interactor.write(message);
        }
    }

    pub(super) fn read(message: &mut Message) -> Option<Request> {
        Some(Request {
            program: Program::read(message)?,
            limits: Limits {
                time: Duration::from_nanos(message.value()?),
                memory: message.value()?,
                output: message.value()?,
                stack: message.value()?,
            },
            input: message.path(),
            output: message.path(),
            records_dialogue: message.value()?,
            interactor: Program::read(message),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    /// The wall clock stopped it.
    Stalled,
    /// It and its interactor were each waiting to read.
    Deadlocked,
    /// For an interactor: it was still answering a solution that had failed.
    CutShort,
    /// Past this many bytes.
    OutOfMemory(u64),
    /// The same, with most of them in its stack.
    TooDeep(u64),
    /// Past this many bytes of output.
    Flooded(u64),
}

impl End {
    fn stops(bytes: u64) -> [End; 7] {
        use End::{CutShort, Deadlocked, Flooded, OutOfMemory, OutOfTime, Stalled, TooDeep};
        [
            OutOfTime,
            Stalled,
            Deadlocked,
            CutShort,
            OutOfMemory(bytes),
            TooDeep(bytes),
            Flooded(bytes),
        ]
    }

    pub fn code(self) -> Option<i32> {
        match self {
            End::Exited(status) => status.code(),
            _ => None,
        }
    }

    fn write(self, message: &mut Message) -> &mut Message {
        let status = if let End::Exited(status) = self { Some(system::raw(status)) } else { None };
        let bytes = match self {
            End::OutOfMemory(bytes) | End::TooDeep(bytes) | End::Flooded(bytes) => bytes,
            _ => 0,
        };
        message
            .put(status)
            .put(End::stops(bytes).iter().position(|&stop| stop == self))
            .put(Some(bytes))
    }

    fn read(message: &mut Message) -> Option<End> {
        let (status, stop, bytes) = (message.value(), message.value::<usize>(), message.value()?);
        status
            .map(|raw| End::Exited(system::status(raw)))
            .or(stop.map(|stop| End::stops(bytes)[stop]))
    }
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub output: Vec<u8>,
    /// Its start and its end, if there was much.
    pub errors: Vec<u8>,
    /// CPU time, with that of all its children.
    pub time: Duration,
    pub wall_time: Duration,
    /// The peak of its largest process, in bytes.
    pub memory: Option<u64>,
    pub interactor: Option<Interactor>,
}

#[derive(Clone)]
pub struct Interactor {
    pub end: End,
    /// Whether it ended without learning that the solution had.
    pub was_first: bool,
    pub errors: Vec<u8>,
    /// The last lines, each after its speaker's mark, if they were recorded.
    pub dialogue: Vec<u8>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.end.code() == Some(0)
    }

    /// The first line of its standard error that starts with `warning`.
    pub fn warning(&self) -> Option<String> {
        let errors = String::from_utf8_lossy(&self.errors);
        errors.lines().find(|line| line.starts_with("warning")).map(String::from)
    }

    /// How it ended, and the last that it wrote to standard error.
    pub fn summary(&self) -> String {
        format!("{}\n{}", self.end, ending(&self.errors, 8)).trim_end().into()
    }

    /// Itself if it succeeded, or else an error about `who`.
    pub fn or_failure_of(self, who: &str) -> Result<Run> {
        if self.succeeded() {
            Ok(self)
        } else {
            Err(format!("{who} failed: {}", self.summary()))
        }
    }

    pub(super) fn write(&self, message: &mut Message) {
        self.end.write(message).put_bytes(&self.errors).put(Some(self.time.as_nanos()));
        message.put(Some(self.wall_time.as_nanos())).put(self.memory);
        if let Some(Interactor { end, was_first, errors, dialogue }) = &self.interactor {
            end.write(message).put(Some(was_first)).put_bytes(errors).put_bytes(dialogue);
        }
    }

    pub(super) fn read(message: &mut Message) -> Option<Run> {
        Some(Run {
            end: End::read(message)?,
            output: Vec::new(),
            errors: message.bytes(),
            time: Duration::from_nanos(message.value()?),
            wall_time: Duration::from_nanos(message.value()?),
            memory: message.value(),
            interactor: End::read(message).map(|end| Interactor {
                end,
                was_first: message.value() == Some(true),
                errors: message.bytes(),
                dialogue: message.bytes(),
            }),
        })
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            End::Exited(status) => f.write_str(&system::describe(*status)),
            End::OutOfTime => write!(f, "past the time limit"),
            End::Stalled => {
                write!(f, "stopped by the wall clock, at {BACKSTOP} times the time limit")
            }
            End::Deadlocked => write!(f, "it and the interactor were both waiting to read"),
            End::CutShort => write!(f, "stopped after the solution had failed"),
            End::OutOfMemory(bytes) => write!(f, "past the memory limit of {}", size(*bytes)),
            End::TooDeep(bytes) => write!(
                f,
                "{}; most of that is its stack, so it may be recursing too deeply",
                End::OutOfMemory(*bytes)
            ),
            End::Flooded(bytes) => write!(f, "past {} of output", size(*bytes)),
        }
    }
}

fn size(bytes: u64) -> String {
    match bytes % (1 << 30) {
        0 => format!("{} GB", bytes >> 30),
        _ => format!("{} MB", (bytes as f64 / f64::from(1 << 20) * 1000.0).round() / 1000.0),
    }
}

/// How a program is started on Unix.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    /// With its own process group and its limits.
    Confined,
    /// The same for a fifth less time, by not copying the supervisor. The price is that its peak of
    /// memory is at least the supervisor's, and that it can outlive a supervisor that is killed.
    Quick,
    /// In this process's group and with its stack.
    Unconfined,
}
