//! One of the two programs of a run: the solution or its interactor.

use super::pumps;
use super::run::End;
use super::system::Group;
use std::io::{PipeReader, PipeWriter};
use std::sync::{Arc, Mutex};
use std::time::Instant;

#[derive(Clone, Copy, Default)]
pub(super) enum State {
    #[default]
    NotStarted,
    Running,
    /// It has been killed for this reason, and is yet to be reaped.
    Stopping(End),
    Ended {
        end: End,
        at: Instant,
    },
}

/// Our copies of its ends of the dialogue. While we hold them, the other side cannot tell that it has
/// gone, so the order in which they end is no race.
#[derive(Default)]
pub(super) enum Pipes {
    Held {
        input: PipeReader,
        _output: PipeWriter,
    },
    /// The other side sees it if this one closes its output.
    OnlyInputHeld {
        input: PipeReader,
    },
    /// The other side last wrote to this one at this time.
    Released(Arc<Mutex<Instant>>),
    /// The run is no dialogue.
    #[default]
    Absent,
}

#[derive(Default)]
pub(super) struct Side {
    pub(super) state: State,
    pub(super) pipes: Pipes,
    pub(super) id: Option<u32>,
    pub(super) group: Option<Group>,
    pub(super) errors: Vec<u8>,
}

impl Side {
    pub(super) fn is_alive(&self) -> bool {
        matches!(self.state, State::Running | State::Stopping(_))
    }

    pub(super) fn is_held(&self) -> bool {
        matches!(self.pipes, Pipes::Held { .. } | Pipes::OnlyInputHeld { .. })
    }

    /// The first reason is the one that counts.
    pub(super) fn stop(&mut self, reason: End) {
        if let Some(group) = self.group.as_ref().filter(|_| self.is_alive()) {
            group.kill(true);
        }
        if let State::Running = self.state {
            self.state = State::Stopping(reason);
        }
    }

    pub(super) fn let_go_of_its_output(&mut self) {
        self.pipes = match std::mem::take(&mut self.pipes) {
            Pipes::Held { input, .. } => Pipes::OnlyInputHeld { input },
            other => other,
        }
    }

    /// Lets the other side see the end of its input. What that still writes is thrown away.
    pub(super) fn release(&mut self) {
        self.pipes = match std::mem::take(&mut self.pipes) {
            Pipes::Held { input, .. } | Pipes::OnlyInputHeld { input } => {
                Pipes::Released(pumps::discard(input))
            }
            other => other,
        }
    }

    /// Whether it has been released, and the other side has written to it since `time`.
    pub(super) fn was_spoken_to_after(&self, time: Instant) -> bool {
        matches!(&self.pipes, Pipes::Released(last) if last.lock().is_ok_and(|last| *last > time))
    }
}
