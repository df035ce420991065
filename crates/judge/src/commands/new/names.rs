//! Names of new problems. One that Cargo refuses would break the whole workspace.

use harness::workspace::links::words;
use harness::workspace::Workspace;
use harness::Result;

/// Rust's keywords and own crates, Cargo's folders, the devices of Windows, and our libraries.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return \
    self static struct super trait true try type typeof unsafe unsized use virtual where while yield \
    alloc core proc_macro std test build deps examples incremental aux con nul prn \
    bignum fastio grid hackenbush testkit";
const MAX_LEN: usize = 60;

pub fn check_spelling(name: &str) -> Result<()> {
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
    if is_port
        || plain.starts_with("ringside_")
        || RESERVED.split(' ').any(|reserved| reserved == plain)
    {
        return Err(format!("{name:?} is reserved; try problem_{name}"));
    }
    Ok(())
}

pub fn check(workspace: &Workspace, name: &str) -> Result<()> {
    check_spelling(name)?;
    let plain = name.replace('-', "_");
    let is_a_problem = workspace.binaries().iter().any(|it| it.name == name && !it.practises());
    let hint = format!("; to solve it yourself, run: new NAME --practice {name}");
    let hint = if is_a_problem { &hint[..] } else { "" };
    for folder in ["problems", "testdata"] {
        if workspace.root.join(folder).join(name).symlink_metadata().is_ok() {
            return Err(format!("{folder}/{name} already exists, and is left alone{hint}"));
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
        ["", "_naive", "_generate", "_check", "_interact"]
            .iter()
            .any(|role| *taken == format!("{plain}{role}"))
    }) {
        Some(taken) => {
            Err(format!("the workspace already has a package or a target called {taken}{hint}"))
        }
        None => Ok(()),
    }
}

/// `name`, which is of the allowed characters, with a letter first and room for a number after it.
/// A long one loses its middle, since the judge is at its start and the problem at its end.
pub fn valid(name: &str) -> String {
    let start = if name.starts_with(|c: char| c.is_ascii_lowercase()) { "" } else { "problem_" };
    let name = format!("{start}{name}");
    let room = MAX_LEN - 4;
    let short = match name.len().checked_sub(room) {
        Some(excess @ 1..) => format!(
            "{}_{}",
            name[..room / 3].trim_end_matches('_'),
            name[room / 3 + excess + 1..].trim_start_matches('_')
        ),
        _ => name,
    };
    short.trim_end_matches('_').into()
}

#[cfg(test)]
#[test]
fn a_long_name_keeps_its_end() {
    let name = valid(&format!("judge_{}_b2", "long_".repeat(30)));
    assert!(
        name.starts_with("judge_") && name.ends_with("_b2") && name.len() <= MAX_LEN - 4,
        "{name}"
    );
    assert_eq!([valid("10_x"), valid("")], ["problem_10_x", "problem"]);
}
