//! One of the two programs of a run: the solution or its interactor.

use super::pumps;
use super::run::End;
use super::system::Group;
use std::io::{PipeReader, PipeWriter};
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
    #[default]
    Released,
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
        !matches!(self.pipes, Pipes::Released)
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
        if let Pipes::Held { input, .. } | Pipes::OnlyInputHeld { input } =
            std::mem::take(&mut self.pipes)
        {
            self.pipes = Pipes::OnlyInputHeld { input };
        }
    }

    /// Lets the other side see the end of its input. What that still writes is thrown away.
    pub(super) fn release(&mut self) {
        if let Pipes::Held { input, .. } | Pipes::OnlyInputHeld { input } =
            std::mem::take(&mut self.pipes)
        {
            pumps::discard(input);
        }
    }
}
