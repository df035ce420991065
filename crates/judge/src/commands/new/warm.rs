//! Building the libraries once for all contests.
//!
//! Contests cannot have one build folder: Cargo knows a package by its place within its workspace,
//! and would run one contest's `a` for another's. So each starts with a copy of a build that has
//! only the libraries. Cargo checks that copy as it does any other, so a stale one only costs time.

use crate::cli::terminal::while_showing;
use crate::problems::carried;
use crate::submission::rustc;
use harness::files::{copy_folder, failed};
use harness::process::Scratch;
use harness::workspace::{Built, Workspace};
use harness::Result;
use json::Json;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use text::digest;

/// The folder of the dev profile.
const PROFILE: &str = "debug";

/// Gives a contest the libraries of the problem `name`, unless it has been built in.
pub fn warm(mut workspace: Workspace, name: &str) -> Result<()> {
    let own = workspace.target.join(PROFILE);
    if own.exists() {
        return Ok(());
    }
    let handover = workspace.scratch()?;
    let home = carried::folder()?;
    let kept = home.join(format!(
        "built-{}",
        digest(rustc::version(&rustc::usual(&workspace.root))?.as_bytes())
    ));

    let staging = Scratch::within(&home)?;
    workspace.target = staging.path().join("target");
    workspace.folder("")?;
    let staged = workspace.target.join(PROFILE);
    if kept.exists() {
        copy_folder(&kept, &staged, &|_| true)?;
    }
    let doing = "building the libraries, once for all contests";
    let built = while_showing(doing, || build_libraries(&workspace, name))?;
    let has_news = built.libraries().any(|library| library["fresh"] == Json::Bool(false));

    let copy = handover.path().join(PROFILE);
    // What is kept also has the libraries of other contests.
    let parts = built.files().flat_map(|file| Path::new(file).iter().rev().take(2));
    let used = HashSet::<&str>::from_iter(parts.filter_map(mark_in));
    let is_used =
        |path: &Path| path.file_name().and_then(mark_in).is_none_or(|mark| used.contains(mark));
    copy_folder(&staged, &copy, &is_used)?;
    // If an editor has begun to build here meanwhile, that build stays.
    fs::rename(copy, own).ok();
    if has_news {
        fs::rename(&kept, staging.path().join("outdated")).ok();
        fs::rename(&staged, &kept).map_err(failed("write", &kept))?;
    }
    Ok(())
}

/// Cargo ends the name of each file or folder of one build with the same 16 hexadecimal digits.
fn mark_in(name: &OsStr) -> Option<&str> {
    let (_, mark) = name.to_str()?.split('.').next()?.rsplit_once('-')?;
    (mark.len() == 16 && mark.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(mark)
}

fn build_libraries(workspace: &Workspace, name: &str) -> Result<Built> {
    let binaries = workspace.binaries();
    let binary = binaries.iter().find(|binary| binary.name == name).ok_or("it has no binary")?;
    let programs = Vec::from_iter(binary.example("generate").into_iter().chain([*binary]));
    let built = workspace.build(&programs)?;
    let is_the_problems =
        |artifact: &&Json| artifact["manifest_path"] == binary.package.manifest["manifest_path"];
    workspace.clean(built.artifacts().filter(is_the_problems))?;
    Ok(built)
}
