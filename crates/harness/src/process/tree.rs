//! A process and all that it started, from Linux's `/proc`. Elsewhere there seem to be none.

use std::time::Duration;

/// The unit of the times in `/proc`, on every architecture that Rust supports.
const TICK: Duration = Duration::from_millis(10);

pub(super) struct Process {
    pub(super) id: u32,
    parent: u32,
    /// Its CPU time, with that of the children that it has waited for.
    pub(super) time: Duration,
}

pub(super) struct Thread {
    pub(super) id: u32,
    /// Whether it is on a processor, would be but for others or for the disk, or is just ending.
    pub(super) is_busy: bool,
    pub(super) schedule: Schedule,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Schedule {
    ran: Duration,
    /// How long it was ready to run while others had the processors.
    pub(super) queued: Duration,
}

/// Each child that `is_wanted` and every process below it, even those that left their group. The
/// second list has `apart` and those below it.
pub(super) fn descendants(
    is_wanted: impl Fn(u32) -> bool,
    apart: Option<u32>,
) -> [Vec<Process>; 2] {
    if !cfg!(target_os = "linux") {
        return Default::default();
    }
    // A process that has just ended has no status, and is left out.
    let mut others: Vec<Process> = ids_in("/proc").filter_map(read).collect();
    let second = family(&mut others, |process| Some(process.id) == apart);
    let is_head = |process: &Process| process.parent == std::process::id() && is_wanted(process.id);
    [family(&mut others, is_head), second]
}

fn family(others: &mut Vec<Process>, is_head: impl Fn(&Process) -> bool) -> Vec<Process> {
    let mut found = Vec::from_iter(others.extract_if(.., |process| is_head(process)));
    let mut next = 0;
    while let Some(parent) = found.get(next).map(|process| process.id) {
        found.extend(others.extract_if(.., |process| process.parent == parent));
        next += 1;
    }
    found
}

fn ids_in(folder: &str) -> impl Iterator<Item = u32> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn file(id: u32, name: &str) -> String {
    String::from_utf8_lossy(&std::fs::read(format!("/proc/{id}/{name}")).unwrap_or_default()).into()
}

/// A name stands in brackets, and may have any of its own.
fn after_the_name(status: &str) -> Option<&str> {
    status.rsplit_once(") ").map(|(_, rest)| rest)
}

fn read(id: u32) -> Option<Process> {
    let status = file(id, "stat");
    // After the name come the state and the parent, and as the 12th to 15th fields the four times.
    let fields = Vec::from_iter(after_the_name(&status)?.split_whitespace());
    let ticks: u32 = fields.get(11..15)?.iter().filter_map(|field| field.parse::<u32>().ok()).sum();
    Some(Process { id, parent: fields[1].parse().ok()?, time: TICK * ticks })
}

pub(super) fn own_peak() -> Option<u64> {
    read(std::process::id())?.peak()
}

impl Process {
    /// Its peak memory so far, in bytes.
    pub(super) fn peak(&self) -> Option<u64> {
        self.bytes("VmHWM:")
    }

    /// Whether the stack of its first thread is most of its memory.
    pub(super) fn is_mostly_stack(&self) -> bool {
        self.bytes("VmStk:").zip(self.peak()).is_some_and(|(stack, all)| 2 * stack > all)
    }

    fn bytes(&self, label: &str) -> Option<u64> {
        let status = file(self.id, "status");
        let (_, rest) = status.split_once(label)?;
        let kilobytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
        Some(kilobytes << 10)
    }

    /// The kernel keeps a schedule for each of them, and none for the whole.
    pub(super) fn threads(&self) -> Vec<Thread> {
        let thread = |id: u32| {
            let status = file(self.id, &format!("task/{id}/stat"));
            let state = after_the_name(&status)?.chars().next()?;
            let text = file(self.id, &format!("task/{id}/schedstat"));
            let mut times = text.split(' ').map(|field| field.parse().unwrap_or(0));
            let [ran, queued] = [(); 2].map(|()| Duration::from_nanos(times.next().unwrap_or(0)));
            Some(Thread { id, is_busy: !"STt".contains(state), schedule: Schedule { ran, queued } })
        };
        ids_in(&format!("/proc/{}/task", self.id)).filter_map(thread).collect()
    }

    /// Whether all that it does is to wait, to read a pipe or for a child.
    pub(super) fn only_waits(&self) -> bool {
        let place = file(self.id, "wchan");
        (place.ends_with("pipe_read") || place == "do_wait")
            && file(self.id, "status").contains("Threads:\t1\n")
    }
}
