//! One run: starting a program, holding it to its limits, and ending all that it leaves.

use super::clock::Clock;
use super::exit::Exit;
use super::program::Program;
use super::pumps::{self, Dialogue};
use super::run::{End, Interactor, Limits, Request, Run, Start, BACKSTOP};
use super::side::{Pipes, Side, State};
use super::system::{self, Group};
use super::threads::in_the_background;
use super::tree;
use crate::files::{failed, Result};
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{channel, Receiver, Sender};
use std::time::{Duration, Instant};

/// How often a running program is looked at.
const POLL: Duration = Duration::from_millis(20);
/// How often while a run is being brought to its end.
const QUICK_POLL: Duration = Duration::from_millis(3);
/// Two programs are deadlocked if they only wait at this many looks in a row.
const STILL_LOOKS: u32 = 10;
/// How long an interactor has to end after the solution, and an escaped process may hold a pipe.
const LAST_WORDS: Duration = Duration::from_secs(10);
/// How long an interactor may work on a failed solution's lines.
const PATIENCE: Duration = Duration::from_secs(1);

/// Set when the tool has gone.
pub(super) static IS_ABANDONED: AtomicBool = AtomicBool::new(false);

/// The process from which a run is watched.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Host {
    /// All its descendants belong to this run.
    Supervisor,
    /// It has other children, and is large. The program inherits its stack, that of `cargo run`.
    Test,
}

enum Event {
    Exited(Exit),
    AllReaped,
    /// Whether it was too long.
    Output(Result<bool>),
    Errors(usize, Vec<u8>),
}

const SOLUTION: usize = 0;
const INTERACTOR: usize = 1;

pub(super) struct Watch<'r> {
    request: &'r Request,
    host: Host,
    sides: [Side; 2],
    /// The events that are still to come from pumps and from the reaper.
    awaited: usize,
    fault: Option<String>,
    /// Of the solution's processes that have been reaped.
    time: Duration,
    memory: Option<u64>,
    clock: Clock,
    interactor_was_first: bool,
    has_flooded: bool,
    /// As of the last look.
    is_mostly_stack: bool,
}

impl<'r> Watch<'r> {
    pub(super) fn new(request: &'r Request, host: Host) -> Self {
        Watch {
            request,
            host,
            sides: Default::default(),
            awaited: 0,
            fault: None,
            time: Duration::ZERO,
            memory: None,
            clock: Clock::new(),
            interactor_was_first: false,
            has_flooded: false,
            is_mostly_stack: false,
        }
    }

    pub(super) fn run(mut self, captured: &Path) -> Result<Run> {
        let (sender, events) = channel();
        let mut children = Vec::new();
        let dialogue = Dialogue::default();
        let started = self.start(captured, &dialogue, &sender, &mut children);
        let start = started.unwrap_or_else(|why| {
            self.fault = Some(why);
            Instant::now()
        });
        self.awaited += 1;
        system::reap(children, self.host == Host::Supervisor, move |exit| {
            drop(sender.send(exit.map_or(Event::AllReaped, Event::Exited)))
        });
        self.wait_for_both(&events);
        self.clean_up(&events);
        if let Some(why) = self.fault {
            return Err(why);
        }

        let [solution, interactor] = std::mem::take(&mut self.sides);
        let limits = self.request.limits;
        let (end, at) = match solution.state {
            State::Ended { end, at } => (end, at),
            // The system has not let go of it yet.
            State::Stopping(end) => (end, Instant::now()),
            State::NotStarted | State::Running => return Err("the run was abandoned".into()),
        };
        let end = match end {
            _ if self.memory > Some(limits.memory) && self.is_mostly_stack => {
                End::TooDeep(limits.memory)
            }
            _ if self.memory > Some(limits.memory) => End::OutOfMemory(limits.memory),
            _ if self.has_flooded || self.has_filled_its_file() => End::Flooded(limits.output),
            End::Exited(_) | End::Stalled if self.time > limits.time => End::OutOfTime,
            end => end,
        };
        let interactor = match interactor.state {
            State::NotStarted | State::Running => None,
            State::Stopping(end) | State::Ended { end, .. } => Some(Interactor {
                end,
                was_first: self.interactor_was_first,
                errors: interactor.errors,
                dialogue: dialogue.text(),
            }),
        };
        let (errors, time, memory) = (solution.errors, self.time, self.memory);
        Ok(Run { end, output: Vec::new(), errors, time, wall_time: at - start, memory, interactor })
    }

    /// Returns when the solution started.
    fn start(
        &mut self,
        captured: &Path,
        dialogue: &Dialogue,
        sender: &Sender<Event>,
        children: &mut Vec<(Child, Group)>,
    ) -> Result<Instant> {
        let request = self.request;
        let streams = if let Some(interactor) = &request.interactor {
            let [solution, other] =
                self.connect(dialogue).map_err(|cause| format!("cannot make a pipe: {cause}"))?;
            let interactor = &interactor.in_place_of_its_shell();
            children.push(self.spawn(
                INTERACTOR,
                interactor,
                request.limits.of_a_helper(),
                other,
                sender,
            )?);
            solution
        } else {
            let open = |path| File::open(path).map(Stdio::from).map_err(failed("read", path));
            let create = |path| File::create(path).map(Stdio::from).map_err(failed("write", path));
            [
                request.input.as_deref().map_or(Ok(Stdio::null()), open)?,
                request.output.as_deref().map_or(Ok(Stdio::piped()), create)?,
            ]
        };
        let start = Instant::now();
        let (mut child, group) =
            self.spawn(SOLUTION, &request.program, request.limits, streams, sender)?;
        if let Some(output) = child.stdout.take() {
            let (file, limit) = (captured.to_owned(), request.limits.output);
            self.pump(sender, move || {
                Event::Output(pumps::save(output, &file, limit).map_err(failed("write", &file)))
            });
        }
        children.push((child, group));
        Ok(start)
    }

    /// The input and the output of each side.
    fn connect(&mut self, dialogue: &Dialogue) -> io::Result<[[Stdio; 2]; 2]> {
        let pipe =
            |mark| if self.request.records_dialogue { dialogue.pipe(mark) } else { system::pipe() };
        let (questions, asker) = pipe("solution:   ")?;
        let (answers, answerer) = pipe("interactor: ")?;
        let mut hold = |side: usize, input: PipeReader, output: PipeWriter| {
            self.sides[side].pipes =
                Pipes::Held { input: input.try_clone()?, _output: output.try_clone()? };
            io::Result::Ok([input.into(), output.into()])
        };
        Ok([hold(SOLUTION, answers, asker)?, hold(INTERACTOR, questions, answerer)?])
    }

    fn spawn(
        &mut self,
        side: usize,
        program: &Program,
        limits: Limits,
        [input, output]: [Stdio; 2],
        sender: &Sender<Event>,
    ) -> Result<(Child, Group)> {
        let mut command = program.measured_command();
        command.stdin(input).stdout(output).stderr(Stdio::piped());
        let start = match self.host {
            Host::Test => Start::Unconfined,
            Host::Supervisor if program.is_one_of_many() => Start::Quick,
            Host::Supervisor => Start::Confined,
        };
        let (mut child, group) = Group::start(&mut command, limits, start)
            .map_err(|cause| format!("cannot run {program}: {cause}"))?;
        self.sides[side].state = State::Running;
        self.sides[side].id = Some(child.id());
        self.sides[side].group = Some(group.clone());
        let errors = child.stderr.take().expect("it was piped");
        self.pump(sender, move || Event::Errors(side, pumps::ends(errors)));
        Ok((child, group))
    }

    fn pump(&mut self, sender: &Sender<Event>, job: impl FnOnce() -> Event + Send + 'static) {
        let sender = sender.clone();
        self.awaited += 1;
        in_the_background(move || drop(sender.send(job())));
    }

    /// Waits until both sides have ended.
    fn wait_for_both(&mut self, events: &Receiver<Event>) {
        while self.sides.iter().any(Side::is_alive)
            && self.fault.is_none()
            && !IS_ABANDONED.load(Relaxed)
        {
            let is_in_grace = !self.sides[SOLUTION].is_alive() && self.sides[SOLUTION].is_held();
            let period = if is_in_grace { QUICK_POLL } else { POLL };
            match events.recv_timeout(period.saturating_sub(self.clock.last_look.elapsed())) {
                Ok(event) => self.take(event),
                Err(_) => self.look(),
            }
        }
    }

    fn take(&mut self, event: Event) {
        if !matches!(event, Event::Exited(_)) {
            self.awaited -= 1;
        }
        match event {
            Event::Exited(exit) => self.note_exit(exit),
            Event::Output(Ok(true)) => {
                self.has_flooded = true;
                self.sides[SOLUTION].stop(End::Flooded(self.request.limits.output));
            }
            Event::Output(saved) => self.fault = self.fault.take().or(saved.err()),
            Event::Errors(side, errors) => self.sides[side].errors = errors,
            Event::AllReaped => {}
        }
    }

    fn note_exit(&mut self, exit: Exit) {
        let side = self.sides.iter().position(|side| side.id == Some(exit.id));
        if side != Some(INTERACTOR) {
            self.time += exit.usage.time;
            // On Linux a child's peak starts at its parent's, so only a higher one is its own.
            let inherited = if self.host == Host::Test { tree::own_peak() } else { None };
            let is_its_own = |&peak: &u64| inherited.is_none_or(|other| peak > other + other / 8);
            self.memory = self.memory.max(exit.usage.peak.filter(is_its_own));
        }
        let Some(side) = side else { return };
        if let Some(group) = &self.sides[side].group {
            group.kill(false);
        }
        let end = match self.sides[side].state {
            State::Stopping(reason) => reason,
            _ => End::Exited(exit.status),
        };
        self.sides[side].state = State::Ended { end, at: exit.at };
        if side == INTERACTOR {
            self.interactor_was_first = self.sides[SOLUTION].is_held();
            if !matches!(end.code(), Some(0 | 7 | 42)) {
                // In neither protocol can the solution change the verdict now.
                self.sides[SOLUTION].stop(End::Stalled);
            }
        }
        if side == INTERACTOR || end.code() == Some(0) || !self.sides[INTERACTOR].is_alive() {
            self.sides[side].release();
        }
    }

    /// Those of the solution, and those of the interactor.
    fn processes(&self) -> [Vec<tree::Process>; 2] {
        let is_ours =
            |child| self.host == Host::Supervisor || self.sides[SOLUTION].id == Some(child);
        tree::descendants(is_ours, self.sides[INTERACTOR].id)
    }

    fn look(&mut self) {
        let [solution, interactor] = self.processes();
        let everyone = || solution.iter().chain(&interactor);
        self.clock.advance(everyone());
        let limits = self.request.limits;
        let most = limits.of_a_helper().memory;
        let group = self.sides[INTERACTOR].group.as_ref().map(Group::usage).unwrap_or_default();
        if interactor
            .iter()
            .filter_map(tree::Process::peak)
            .chain(group.peak)
            .any(|peak| peak > most)
        {
            self.sides[INTERACTOR].stop(End::OutOfMemory(most));
        }
        if let State::Ended { end, at } = self.sides[SOLUTION].state {
            solution.iter().for_each(|stray| system::kill(stray.id));
            return self.await_the_interactor(end, at, !interactor.is_empty());
        }
        let still_looks = self.clock.still_looks;
        let both_read = still_looks >= 2 && everyone().all(tree::Process::only_waits);
        if both_read || still_looks >= STILL_LOOKS / 2 {
            // The interactor may have closed its output, to give the solution an end of input.
            self.sides[INTERACTOR].let_go_of_its_output();
        }
        let group = self.sides[SOLUTION].group.as_ref().map(Group::usage).unwrap_or_default();
        let peak = solution.iter().filter_map(tree::Process::peak).chain(group.peak).max();
        self.memory = self.memory.max(peak);
        if peak > Some(limits.memory / 8) {
            self.is_mostly_stack = solution.iter().any(tree::Process::is_mostly_stack);
        }
        let time = self.time + group.time + solution.iter().map(|process| process.time).sum();
        let may_deadlock = still_looks >= STILL_LOOKS && !interactor.is_empty();
        if self.memory > Some(limits.memory) {
            self.sides[SOLUTION].stop(End::OutOfMemory(limits.memory));
        } else if self.has_filled_its_file() {
            self.sides[SOLUTION].stop(End::Flooded(limits.output));
        } else if time > limits.time {
            self.sides[SOLUTION].stop(End::OutOfTime);
        } else if may_deadlock && everyone().all(tree::Process::only_waits) {
            self.sides[SOLUTION].stop(End::Deadlocked);
        } else if self.clock.unhindered() > BACKSTOP * limits.time {
            self.sides[SOLUTION].stop(End::Stalled);
        }
    }

    fn has_filled_its_file(&self) -> bool {
        let Request { output, limits, .. } = self.request;
        output.iter().flat_map(|file| file.metadata()).any(|data| data.len() > limits.output)
    }

    /// An interactor may yet reject what a failed solution had said. That counts as first, whichever
    /// of them the scheduler happened to favour.
    fn await_the_interactor(&mut self, end: End, ended_at: Instant, is_visible: bool) {
        // When the dialogue is recorded, those lines may still be on their way through us.
        let looks = if self.request.records_dialogue { STILL_LOOKS } else { 2 };
        let is_waiting = self.clock.still_looks >= looks && is_visible;
        if is_waiting || ended_at.elapsed() > PATIENCE {
            self.sides[SOLUTION].release();
        }
        let lately = ended_at + ended_at.elapsed().saturating_sub(LAST_WORDS);
        let is_silent =
            ended_at.elapsed() > LAST_WORDS && !self.sides[SOLUTION].was_spoken_to_after(lately);
        // One that still answers is sound, and only has many questions waiting.
        if end.code() != Some(0)
            && self.sides[SOLUTION].was_spoken_to_after(ended_at + 2 * PATIENCE)
        {
            self.sides[INTERACTOR].stop(End::CutShort);
        } else if ended_at.elapsed() > Limits::HELPER.time || is_silent {
            self.sides[INTERACTOR].stop(End::Stalled);
        }
    }

    /// Ends whatever is left. The pipes close as their holders die.
    fn clean_up(&mut self, events: &Receiver<Event>) {
        for side in &mut self.sides {
            side.stop(End::Stalled);
            side.release();
        }
        let mut last_stray = Instant::now();
        while self.awaited > 0 && last_stray.elapsed() < LAST_WORDS {
            match events.recv_timeout(QUICK_POLL) {
                Ok(event) => self.take(event),
                Err(_) => {
                    for stray in self.processes().iter().flatten() {
                        system::kill(stray.id);
                        last_stray = Instant::now();
                    }
                }
            }
        }
    }
}
