//! Whether what Cargo calls fresh was built from the files that are on the disk.
//!
//! Cargo goes by times of modification, which `mv`, `cp -p` and archives can set back. So each
//! artifact gets a stamp with a digest of its sources. One that Cargo built without us has no stamp
//! yet. If it is a problem's, it may be that of a copy of the workspace, and is built again. Any other
//! is believed if the system has seen none of its sources touched since.

use super::built::{is_local, Built};
use super::packages::text;
use super::Workspace;
use crate::files::{self, failed, Result};
use crate::process::last_touched;
use json::Json;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use text::digest;

/// Something that Cargo built from the user's files.
struct Unit<'b> {
    artifact: &'b Json,
    file: PathBuf,
    package: PathBuf,
    /// Files, and folders that count with all that is in them.
    sources: BTreeSet<PathBuf>,
}

/// The artifacts that are outdated. All others get their stamps.
pub(super) fn stale<'b>(workspace: &Workspace, built: &'b Built) -> Result<Vec<&'b Json>> {
    let local = built.artifacts().filter(|artifact| is_local(artifact));
    let mut units = Result::<Vec<_>>::from_iter(local.map(|one| Unit::new(one, &workspace.root)))?;
    // After a failure, Cargo reports again as fresh what it has only just built.
    let mut seen = BTreeSet::new();
    units.retain(|unit| seen.insert(unit.file.clone()));
    let watched = watched_by_scripts(&units);
    let has_errors = !built.errors(None).is_empty();
    let has_a_program = units.iter().any(Unit::is_a_program);
    let mut stale = Vec::new();
    for unit in &mut units {
        let is_stale = if !is_a_script(unit.artifact) {
            unit.is_stale(workspace)?
        } else if has_a_program && !has_errors {
            // A script that names nothing to watch depends on its whole package.
            unit.sources.extend(watched.iter().chain([&unit.package]).cloned());
            unit.is_stale(workspace)?
        } else {
            // Nothing lists what it watches, and its old results may be the cause of the errors.
            has_errors && unit.artifact["fresh"] == Json::Bool(true)
        };
        if is_stale {
            stale.push(unit.artifact);
        }
    }
    Ok(stale)
}

/// Cargo does not say which script watches what. But its list for a program has all that they watch,
/// beside the program's own code and that of its libraries.
fn watched_by_scripts(units: &[Unit]) -> BTreeSet<PathBuf> {
    let (programs, others): (Vec<&Unit>, Vec<&Unit>) =
        units.iter().partition(|unit| unit.is_a_program());
    let mut watched = BTreeSet::new();
    for Unit { package, sources, .. } in programs {
        let is_code = |file: &PathBuf| {
            file.starts_with(package) && file.extension() == Some("rs".as_ref())
                || others.iter().any(|unit| unit.sources.contains(file))
        };
        watched.extend(sources.iter().filter(|file| !is_code(file)).cloned());
    }
    watched
}

fn is_a_script(artifact: &Json) -> bool {
    artifact["target"]["kind"].items().contains(&Json::Text("custom-build".into()))
}

impl<'b> Unit<'b> {
    /// `root` is where Cargo ran.
    fn new(artifact: &'b Json, root: &Path) -> Result<Self> {
        let first = artifact["filenames"].items().first().map(text).unwrap_or_default();
        let file = PathBuf::from(artifact["executable"].text().unwrap_or(&first));
        let sources = listed_sources(artifact, &file, root).ok_or(format!(
            "cannot tell whether the build of {} is fresh, since Cargo left no list of its \
             sources; run cargo clean",
            text(&artifact["target"]["name"])
        ))?;
        let package = Path::new(&text(&artifact["manifest_path"])).with_file_name("");
        Ok(Unit { artifact, file, package, sources })
    }

    fn is_a_program(&self) -> bool {
        self.artifact["executable"] != Json::Null
    }

    /// Stamps it unless it is stale.
    fn is_stale(&self, workspace: &Workspace) -> Result<bool> {
        let Unit { artifact, file, package, .. } = self;
        let built_at =
            file.metadata().and_then(|data| data.modified()).map_err(failed("read", file))?;
        let sources = Vec::from_iter(self.sources.iter().flat_map(|source| files_in(source)));
        let line = |source: &PathBuf| {
            format!("{} {}\n", digest(&fs::read(source).unwrap_or_default()), files::name(source))
        };
        let content = String::from_iter(sources.iter().map(line));

        // Builds with other settings put their programs at the same path.
        let place = format!("{file:?} {:?}", artifact["profile"]);
        let (store, kind) = (workspace.store()?, format!("stamps/{}", digest(place.as_bytes())));
        if let Some(stamp) = store.get(&kind, built_at) {
            return Ok(stamp.text("sources")? != content);
        }
        let is_in_doubt = package.starts_with(workspace.root.join("problems"))
            || sources.iter().any(|source| was_touched_since(built_at, source, package));
        if is_in_doubt && artifact["fresh"] == Json::Bool(true) {
            return Ok(true);
        }
        store.make(&kind, built_at, |folder| files::create(&folder.join("sources"), content))?;
        Ok(false)
    }
}

/// A file itself, or those below a folder, without any builds.
fn files_in(source: &Path) -> Vec<PathBuf> {
    let is_no_build = |folder: &Path| !folder.join("CACHEDIR.TAG").exists();
    files::walk(source, &is_no_build).unwrap_or(vec![source.into()])
}

/// A file's own time does not show that a folder above it was moved into place, so those count too.
fn was_touched_since(time: SystemTime, source: &Path, package: &Path) -> bool {
    let folders = source.ancestors().skip(1).take_while(|folder| folder.starts_with(package));
    let mut paths = folders.chain([source]);
    paths.any(|path| path.metadata().is_ok_and(|data| last_touched(&data) > time))
}

/// Those in the `.d` file that Cargo or rustc wrote beside the artifact's `file`.
fn listed_sources(artifact: &Json, file: &Path, root: &Path) -> Option<BTreeSet<PathBuf>> {
    let mut lists =
        vec![file.to_owned(), file.with_file_name(files::name(file).replacen("lib", "", 1))];
    if is_a_script(artifact) {
        // The list of a build script has another name than the script.
        lists = files::list(file.parent()?).ok()?;
    }
    let main = Path::new(artifact["target"]["src_path"].text()?).canonicalize().ok()?;
    lists.iter().find_map(|list| {
        // "TARGET: FILE FILE", with a backslash before each space in a name.
        let list = fs::read_to_string(list.with_extension("d")).ok()?;
        let rule = list.lines().next()?.replace("\\ ", "\0");
        let names = rule.split(' ').skip(1).map(|name| root.join(name.replace('\0', " ")));
        let sources = BTreeSet::from_iter(names);
        let is_main = |source: &PathBuf| source.canonicalize().is_ok_and(|real| real == main);
        sources.iter().any(is_main).then_some(sources)
    })
}
