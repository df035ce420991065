//! Whether what Cargo calls fresh was built from the files that are on the disk.
//!
//! Cargo goes by times of modification, which `mv`, `cp -p` and archives can set back. So each
//! artifact gets a stamp with a digest of its sources. One that Cargo built without us has no stamp
//! yet, and is believed only if the system has seen none of its sources touched since.

use super::packages::text;
use crate::files::{self, failed, Result};
use crate::process::{last_touched, Scratch};
use json::Json;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use text::digest;

/// Stamps the artifact in `stamps` unless it is stale. `root` is where Cargo ran.
pub(super) fn is_stale(artifact: &Json, root: &Path, stamps: &Path) -> Result<bool> {
    if !text(&artifact["package_id"]).starts_with("path+") {
        return Ok(false);
    }
    let name = text(&artifact["target"]["name"]);
    let (file, sources) = sources_of(artifact, root).ok_or(format!(
        "cannot tell whether the build of {name} is fresh, since Cargo left no list of its sources; \
         run cargo clean"
    ))?;
    let built_at =
        file.metadata().and_then(|data| data.modified()).map_err(failed("read", &file))?;
    let digests = sources.iter().map(|source| digest(&fs::read(source).unwrap_or_default()));
    let content = String::from_iter(digests);
    let build = format!("{built_at:?}\n");

    let package = Path::new(&text(&artifact["manifest_path"])).with_file_name("");
    let stamp = stamps.join(digest(file.as_os_str().as_encoded_bytes()));
    let stamped = fs::read_to_string(&stamp).unwrap_or_default();
    let is_stale = match stamped.strip_prefix(&build) {
        Some(stamped_content) => return Ok(stamped_content != content),
        None if artifact["fresh"] != Json::Bool(true) => false,
        None => sources.iter().any(|source| was_touched_since(built_at, source, &package)),
    };
    if !is_stale {
        Scratch::write_whole(&stamp, build + &content)?;
    }
    Ok(is_stale)
}

/// A file's own time does not show that a folder above it was moved into place, so those count too.
fn was_touched_since(time: SystemTime, source: &Path, package: &Path) -> bool {
    let folders = source.ancestors().skip(1).take_while(|folder| folder.starts_with(package));
    let mut paths = folders.chain([source]);
    paths.any(|path| path.metadata().is_ok_and(|data| last_touched(&data) > time))
}

/// The artifact's file, and those that the `.d` file beside it lists.
fn sources_of(artifact: &Json, root: &Path) -> Option<(PathBuf, Vec<PathBuf>)> {
    let file = artifact["executable"].text().or(artifact["filenames"].items().first()?.text());
    let file = PathBuf::from(file?);
    let mut lists =
        vec![file.clone(), file.with_file_name(files::name(&file).replacen("lib", "", 1))];
    if artifact["target"]["kind"].items().contains(&Json::Text("custom-build".into())) {
        // A build script has a folder to itself, and its list has another name.
        lists = files::list(file.parent()?).ok()?;
    }
    let list = lists.iter().find_map(|list| fs::read_to_string(list.with_extension("d")).ok())?;
    // "TARGET: FILE FILE", with a backslash before each space in a name.
    let rule = list.lines().next()?.replace("\\ ", "\0");
    let names = rule.split(' ').skip(1).map(|name| root.join(name.replace('\0', " ")));
    let sources = Vec::from_iter(names);
    let main = Path::new(artifact["target"]["src_path"].text()?).canonicalize().ok()?;
    let has_its_main =
        sources.iter().any(|source| source.canonicalize().is_ok_and(|real| real == main));
    has_its_main.then_some((file, sources))
}
