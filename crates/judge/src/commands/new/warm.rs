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
use harness::workspace::Workspace;
use harness::Result;
use json::Json;
use std::fs;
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
    let has_news = while_showing(doing, || build_libraries(&workspace, name))?;

    let copy = handover.path().join(PROFILE);
    copy_folder(&staged, &copy, &|_| true)?;
    // If an editor has begun to build here meanwhile, that build stays.
    fs::rename(copy, own).ok();
    if has_news {
        fs::rename(&kept, staging.path().join("outdated")).ok();
        fs::rename(&staged, &kept).map_err(failed("write", &kept))?;
    }
    Ok(())
}

/// Returns whether any had to be compiled.
fn build_libraries(workspace: &Workspace, name: &str) -> Result<bool> {
    let binaries = workspace.binaries();
    let binary = binaries.iter().find(|binary| binary.name == name).ok_or("it has no binary")?;
    let programs = Vec::from_iter(binary.example("generate").into_iter().chain([*binary]));
    let built = workspace.build(&programs)?;
    let is_the_problems =
        |artifact: &&Json| artifact["manifest_path"] == binary.package.manifest["manifest_path"];
    workspace.clean(built.artifacts().filter(is_the_problems))?;
    let has_news = built.libraries().any(|library| library["fresh"] == Json::Bool(false));
    Ok(has_news)
}
