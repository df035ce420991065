//! Running a program that may misbehave, within limits, and leaving nothing of it behind.
//!
//! A [`Worker`] sends each request to a supervisor: a small process in a session of its own, which
//! starts the program, measures it and ends all that it started. So
//!
//! - a peak of memory does not begin at the size of the tool, which may hold large outputs;
//! - Ctrl-Z stops only the tool, and costs the program no time;
//! - however the tool dies, its end of the pipe closes, and the supervisor cleans up.
//!
//! A problem's tests do without a supervisor, and watch the program from their own process.

mod clock;
mod exit;
mod function;
mod pool;
mod program;
mod pumps;
mod run;
mod scratch;
mod side;
mod stack;
mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows/mod.rs")]
mod system;
mod threads;
mod tree;
mod watch;
mod wire;
mod worker;

pub use pool::{Lease, Pool};
pub use program::Program;
pub use run::{End, Interactor, Limits, Request, Run};
pub use scratch::Scratch;
pub use supervisor::{supervise, SUPERVISE};
pub use system::{exit_on_interrupt, is_running, largest_stack, last_touched, link, lock};
pub use worker::Worker;
