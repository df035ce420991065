//! Opening a workspace, whose copy of our libraries may have been deleted or left on another machine.

use super::carried;
use harness::workspace::Workspace;
use harness::{files, Result};
use std::path::Path;

/// The one that the user is in.
pub fn workspace() -> Result<Workspace> {
    open(&Workspace::find_root()?)
}

pub fn open(root: &Path) -> Result<Workspace> {
    let file = root.join("Cargo.toml");
    let manifest = files::read_text(&file)?;
    // A checkout's own libraries are in `crates`.
    let libraries = manifest.lines().filter_map(library);
    let libraries = Vec::from_iter(libraries.filter(|(_, path)| !path.starts_with("crates/")));
    let has_its_files = |path: &String| {
        ["Cargo.toml", "src/lib.rs"].iter().all(|file| root.join(path).join(file).exists())
    };
    let lacks_one = || !libraries.iter().all(|(_, path)| has_its_files(path));
    if !lacks_one() {
        return Workspace::open(root);
    }
    // This puts them back, if they are this release's.
    let ours = carried::folder()?.join("crates");
    let opened = Workspace::open(root);
    if opened.is_ok() || !lacks_one() {
        return opened;
    }
    let line = |(name, _): &(&str, String)| {
        format!("\n{name} = {{ package = \"ringside-{name}\", path = {:?} }}", ours.join(name))
    };
    Err(format!(
        "this contest's libraries are missing, probably because another release or another \
        machine made it.\nTo use this release's libraries, put these lines in place of the old \
        ones under [workspace.dependencies] in {}:{}",
        file.display(),
        String::from_iter(libraries.iter().map(line))
    ))
}

/// The name and the path of one of our libraries, if `line` gives them as `new` writes them.
fn library(line: &str) -> Option<(&str, String)> {
    let (_, rest) = line.split_once("package = \"ringside-").filter(|_| !line.starts_with('#'))?;
    let (name, path) = rest.split_once("\", path = ")?;
    // `new` writes only escapes that JSON has too.
    let mut ends = path.match_indices('"').map(|(end, _)| end);
    let path = ends.find_map(|end| json::parse(&path[..=end]).ok())?;
    Some((name, path.text()?.into()))
}
