//! A process and all that it started, from Linux's `/proc`. Elsewhere there seem to be none.

pub struct Process {
    pub id: u32,
    parent: u32,
    /// Its memory now, in bytes.
    pub resident: u64,
}

/// `root` and every living process below it, even those that left its group.
pub fn descendants(root: u32) -> Vec<Process> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    // A process that has just ended has no status, and is left out.
    let (mut found, mut others): (Vec<_>, Vec<_>) =
        ids.filter_map(read).partition(|process| process.id == root);
    let mut next = 0;
    while let Some(parent) = found.get(next).map(|process| process.id) {
        found.extend(others.extract_if(.., |process| process.parent == parent));
        next += 1;
    }
    found
}

fn read(id: u32) -> Option<Process> {
    let status = std::fs::read(format!("/proc/{id}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let field = |name: &str| {
        status.lines().find_map(|line| {
            line.strip_prefix(name)?.split_whitespace().next()?.parse::<u64>().ok()
        })
    };
    Some(Process {
        id,
        parent: field("PPid:")? as u32,
        resident: field("VmRSS:").unwrap_or(0) << 10,
    })
}
