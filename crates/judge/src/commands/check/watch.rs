//! `--watch`: checking again after each save.

use super::options::Options;
use crate::cli::terminal::{clear_the_screen, note, LOST_OUTPUT};
use crate::problems::names;
use harness::files::walk;
use harness::process::last_touched;
use harness::workspace::Workspace;
use harness::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// How often the files are looked at.
const POLL: Duration = Duration::from_millis(15);

/// Each file's time of change and its length.
type Snapshot = BTreeMap<PathBuf, (SystemTime, u64)>;

pub fn watch(
    mut workspace: Workspace,
    options: &Options,
    check: fn(&Workspace, &Options) -> Result<bool>,
) -> Result<bool> {
    let mut watched = places(&workspace, options)?;
    while LOST_OUTPUT.get().is_none() {
        // Taken first, so that a save during the check is not missed.
        let before = snapshot(&watched);
        clear_the_screen();
        if let Err(why) = check(&workspace, options) {
            note!("error: {why}");
        }
        note!("Watching for changes, and waiting for your next save; Ctrl-C ends it.\n");
        let mut after = snapshot(&watched);
        while after == before {
            std::thread::sleep(POLL);
            after = snapshot(&watched);
        }
        // Only a manifest, or a file that comes or goes, can change what Cargo says of the workspace.
        let has_new_manifest = after
            .iter()
            .any(|(file, stamp)| file.ends_with("Cargo.toml") && before.get(file) != Some(stamp));
        if has_new_manifest || !after.keys().eq(before.keys()) {
            workspace = crate::problems::workspace().unwrap_or(workspace);
            watched = places(&workspace, options).unwrap_or(watched);
        }
    }
    Ok(false)
}

/// The problems and their cases, the libraries that they depend on, and the files of `--command`.
fn places(workspace: &Workspace, options: &Options) -> Result<Vec<PathBuf>> {
    let named = names::find_all(workspace, &options.selection.names)?;
    let mut places = vec![workspace.root.join("Cargo.toml")];
    for folder in options.selection.folders(workspace) {
        let own: Vec<PathBuf> = named
            .iter()
            .map(|problem| folder.join(problem.binary.name))
            .filter(|own| own.is_dir())
            .collect();
        places.extend(if own.is_empty() { vec![folder] } else { own });
    }
    if named.is_empty() {
        places.extend(["problems", "crates"].map(|folder| workspace.root.join(folder)));
    }
    let mut folders =
        Vec::from_iter(named.iter().map(|problem| problem.binary.package.folder.clone()));
    while let Some(folder) = folders.pop() {
        if !places.contains(&folder) {
            folders.extend(libraries_of(workspace, &folder));
            places.push(folder);
        }
    }
    let words = options.commands.iter().flat_map(|command| command.split_whitespace());
    places.extend(words.map(PathBuf::from).filter(|word| word.is_file()));
    Ok(places)
}

/// The folders of the local libraries that the package in `folder` is built from.
fn libraries_of(workspace: &Workspace, folder: &Path) -> Vec<PathBuf> {
    let package = workspace.packages.iter().find(|package| package.folder == folder);
    let needs = package.map_or(&[][..], |package| package.manifest["dependencies"].items());
    let libraries = needs.iter().filter(|needed| needed["kind"].text().is_none());
    libraries.filter_map(|needed| needed["path"].text()).map(PathBuf::from).collect()
}

fn snapshot(places: &[PathBuf]) -> Snapshot {
    let is_source = |folder: &Path| !folder.ends_with("target") && !folder.ends_with("__pycache__");
    let files =
        places.iter().flat_map(|place| walk(place, &is_source).unwrap_or(vec![place.clone()]));
    let stamp = |file: PathBuf| {
        let data = file.metadata().ok()?;
        Some((file, (last_touched(&data), data.len())))
    };
    files.filter_map(stamp).collect()
}
