//! Names of new problems. One that Cargo refuses would break the whole workspace.

use crate::workspace::Workspace;
use crate::Result;

/// Rust's keywords and own crates, Cargo's folders, and the devices of Windows.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return \
    self static struct super trait true try type typeof unsafe unsized use virtual where while yield \
    alloc core proc_macro std test build deps examples incremental aux con nul prn";
const MAX_LEN: usize = 60;

pub fn check(workspace: &Workspace, name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == '-';
    if !name.starts_with(|c: char| c.is_ascii_lowercase())
        || !name.chars().all(is_allowed)
        || name.len() > MAX_LEN
    {
        let rule =
            format!("up to {MAX_LEN} lower-case letters, digits, _ and -, starting with a letter");
        return Err(format!(
            "{name:?} is not a package name ({rule}); try {}",
            valid(&words(name).join("_"))
        ));
    }
    let plain = name.replace('-', "_");
    let is_port = name.len() == 4
        && ["com", "lpt"].contains(&&name[..3])
        && name.ends_with(|c: char| c.is_ascii_digit());
    if is_port || RESERVED.split(' ').any(|reserved| reserved == plain) {
        return Err(format!("{name:?} is reserved; try {name}_problem"));
    }
    for folder in ["problems", "testdata"] {
        if workspace.root.join(folder).join(name).symlink_metadata().is_ok() {
            return Err(format!("{folder}/{name} already exists, and is left alone"));
        }
    }
    let lock = std::fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    // Only packages from elsewhere: the lock file keeps a deleted problem until the next build.
    let locked = lock
        .split("[[package]]")
        .filter(|entry| entry.contains("source = "))
        .filter_map(|entry| entry.split('"').nth(1));
    let targets = workspace
        .packages
        .iter()
        .flat_map(|package| &package.targets)
        .filter(|target| target.kind != "test");
    let packages = workspace.packages.iter().map(|package| &package.name[..]);
    let mut taken = packages
        .chain(targets.map(|target| &target.name[..]))
        .chain(locked)
        .map(|taken| taken.replace('-', "_"));
    match taken.find(|taken| {
        ["", "_naive", "_generate"].iter().any(|role| *taken == format!("{plain}{role}"))
    }) {
        Some(taken) => {
            Err(format!("the workspace already has a package or a target called {taken}"))
        }
        None => Ok(()),
    }
}

/// The judge and the parts of the path that tell its problems apart, as in `cses_1094`.
pub fn from_link(link: &str) -> String {
    let address = link.split_once("://").map_or(link, |parts| parts.1);
    let (host, rest) = address.split_once('/').unwrap_or((address, ""));
    let host = words(host)
        .into_iter()
        .find(|word| !["www", "open", "m", "m1", "m2", "mirror"].contains(&&word[..]));
    let mut parts = vec![host.map_or("problem".into(), |host| host.replace("acmicpc", "boj"))];
    let filler =
        ["problem", "problems", "problemset", "contest", "contests", "task", "tasks", "challenges"];
    for word in words(rest.split(['?', '#']).next().unwrap_or_default()) {
        if !filler.contains(&&word[..]) && parts.last() != Some(&word) {
            parts.push(word);
        }
    }
    valid(&parts.join("_"))
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// `name`, which is of the allowed characters, with a letter first and room for a number after it.
fn valid(name: &str) -> String {
    let start = if name.starts_with(|c: char| c.is_ascii_lowercase()) { "" } else { "problem_" };
    start
        .chars()
        .chain(name.chars())
        .take(MAX_LEN - 4)
        .collect::<String>()
        .trim_end_matches('_')
        .into()
}

#[cfg(test)]
#[test]
fn links_become_short_names() {
    for (link, name) in [
        ("https://www.acmicpc.net/problem/1000", "boj_1000"),
        ("https://atcoder.jp/contests/abc300/tasks/abc300_a", "atcoder_abc300_a"),
        ("https://codeforces.com/contest/4/problem/A?locale=ru", "codeforces_4_a"),
        ("http://10.1/../../x", "problem_10_x"),
        ("", "problem"),
    ] {
        assert_eq!(from_link(link), name);
    }
}
