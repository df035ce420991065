//! What any system tells of a process that has ended.

use std::process::ExitStatus;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// Of CPU time.
    pub(super) time: Duration,
    /// Of the largest process, in bytes.
    pub(super) peak: Option<u64>,
}

pub(super) struct Exit {
    pub(super) id: u32,
    pub(super) status: ExitStatus,
    pub(super) usage: Usage,
    pub(super) at: Instant,
}
