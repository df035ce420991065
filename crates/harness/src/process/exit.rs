//! What any system tells of a process that has ended.

use std::process::ExitStatus;
use std::time::{Duration, Instant};

pub(super) struct Exit {
    pub(super) id: u32,
    pub(super) status: ExitStatus,
    pub(super) time: Duration,
    pub(super) peak: Option<u64>,
    pub(super) at: Instant,
}
