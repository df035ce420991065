//! The binary that a name on the command line means.

use harness::files;
use harness::judging::Named;
use harness::workspace::{links, text, Binary, Settings, Workspace};
use harness::Result;
use std::path::Path;

/// How many names are offered for one that is not found.
const NEAREST: usize = 3;

/// The binary with exactly this name.
pub fn binary_named<'w>(workspace: &'w Workspace, name: &str) -> Result<Binary<'w>> {
    let all = workspace.binaries();
    match all.iter().filter(|binary| binary.name == name).collect::<Vec<_>>()[..] {
        [&binary] => Ok(binary),
        [a, b, ..] => Err(format!(
            "both {} and {} have a binary called {name}",
            a.package.name, b.package.name
        )),
        [] => Err(not_found(name, all.iter().map(|binary| binary.name))),
    }
}

/// By a binary's name, a judge's number, the end of either, or a path in its folder.
pub fn find<'w>(workspace: &'w Workspace, given: &str) -> Result<Named<'w>> {
    find_among(workspace, workspace.binaries(), given)
}

/// The problem that the setting `practice` means. One that has that setting itself is never it, so a
/// problem called `boj_16927` can practise `boj_16927`.
pub fn find_original<'w>(workspace: &'w Workspace, given: &str) -> Result<Named<'w>> {
    let binaries = workspace.binaries().into_iter().filter(|binary| !binary.practises());
    let found = find_among(workspace, binaries.collect(), given)
        .or_else(|why| find(workspace, given).map_err(|_| format!("practice: {why}")))?;
    if found.binary.practises() {
        let name = found.name();
        return Err(format!(
            "practice: {name} is itself practice; name the problem that it practises"
        ));
    }
    Ok(found)
}

fn find_among<'w>(
    workspace: &'w Workspace,
    binaries: Vec<Binary<'w>>,
    given: &str,
) -> Result<Named<'w>> {
    let name = files::name(Path::new(given));
    // A path that leads to another contest's `a` must not be taken for this one's.
    if name != given.trim_end_matches(std::path::is_separator) {
        let root = workspace.root.display();
        let stray = format!("{given:?} is in no problem's folder of {root}");
        return in_folder(workspace, given).map(Named::of).ok_or(stray);
    } else if binaries.iter().any(|binary| binary.name == name) {
        return binary_named(workspace, &name).map(Named::of);
    }
    let sites = binaries.iter().filter(|binary| !binary.practises()).flat_map(|&binary| {
        Settings::stored_links(binary)
            .map(move |link| Named { binary, site: Some(links::name(link)) })
    });
    let is_new = |site: &Named| binaries.iter().all(|binary| binary.name != site.name());
    let all: Vec<Named> =
        binaries.iter().copied().map(Named::of).chain(sites.filter(is_new)).collect();
    // A binary's own name comes before a judge's number.
    let rank = |problem: &Named| Some((Fit::of(problem.name(), &name)?, problem.site.is_some()));
    let best = all.iter().filter_map(rank).min();
    let fittest = all.iter().filter(|problem| best.is_some() && rank(problem) == best);
    match Vec::from_iter(fittest)[..] {
        [] => Err(not_found(&name, all.iter().map(Named::name))),
        [problem] => Ok(problem.clone()),
        ref several => {
            let names: Vec<&str> =
                several.iter().take(2 * NEAREST).map(|problem| problem.binary.name).collect();
            let more = if several.len() > names.len() { " and more" } else { "" };
            Err(format!("{name:?} could be {}{more}", names.join(", ")))
        }
    }
}

/// Those that `names` mean, each once.
pub fn find_all<'w>(workspace: &'w Workspace, names: &[String]) -> Result<Vec<Named<'w>>> {
    let mut problems: Vec<Named> = Vec::new();
    for name in names {
        let problem = find(workspace, name)?;
        if problems.iter().all(|known| known.name() != problem.name()) {
            problems.push(problem);
        }
    }
    Ok(problems)
}

pub fn find_one<'w>(workspace: &'w Workspace, names: &[String]) -> Result<Named<'w>> {
    let mut names = names.to_vec();
    default_to_this_folder(workspace, &mut names);
    let [name] = &names[..] else {
        return Err("expected one BINARY; try --help".into());
    };
    find(workspace, name)
}

/// With no names, a command acts on the problem whose folder the user is in, if there is one.
pub fn default_to_this_folder(workspace: &Workspace, names: &mut Vec<String>) {
    if names.is_empty() && in_folder(workspace, ".").is_some() {
        names.push(".".into());
    }
}

/// How much of a name was typed, from the best to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    LastWords,
    End,
}

impl Fit {
    fn of(name: &str, typed: &str) -> Option<Fit> {
        match name.strip_suffix(&typed.to_lowercase())? {
            _ if typed.is_empty() => None,
            "" => Some(Fit::Whole),
            start if start.ends_with('_') => Some(Fit::LastWords),
            _ => Some(Fit::End),
        }
    }
}

/// The binary whose source, cases or package `path` is in.
fn in_folder<'w>(workspace: &'w Workspace, path: &str) -> Option<Binary<'w>> {
    let path = Path::new(path).canonicalize().ok()?;
    let binaries = workspace.binaries();
    let is_within =
        |folder: &Path| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder));
    let is_its_own = |binary: &&Binary| {
        is_within(&binary.target.source)
            || is_within(&workspace.root.join("testdata").join(binary.name))
    };
    let is_default = |binary: &&Binary| {
        [&text(&binary.package.manifest["default_run"]), &binary.package.name]
            .iter()
            .any(|name| *name == binary.name)
    };
    let of_the_package = binaries.iter().filter(|binary| is_within(&binary.package.folder));
    binaries.iter().find(is_its_own).or(of_the_package.max_by_key(is_default)).copied()
}

fn not_found<'n>(name: &str, known: impl Iterator<Item = &'n str>) -> String {
    let mut known: Vec<&str> = known.collect();
    known.sort_by_cached_key(|other| (!other.contains(name), edit_distance(name, other)));
    known.truncate(NEAREST);
    if known.is_empty() {
        return format!("no binary is called {name:?}; there are no problems here yet");
    }
    format!("no binary is called {name:?}; the nearest are {}", known.join(", "))
}

/// Levenshtein's, a row at a time.
fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for letter in from.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, other) in to.bytes().enumerate() {
            let best =
                (diagonal + (letter != other) as usize).min(row[index].min(row[index + 1]) + 1);
            diagonal = std::mem::replace(&mut row[index + 1], best);
        }
    }
    row[to.len()]
}
