//! Building the libraries once for all contests.
//!
//! Contests cannot have one build folder: Cargo knows a package by its place within its workspace,
//! and would run one contest's `a` for another's. So each starts with a copy of a build that has
//! only the libraries. Cargo checks that copy as it does any other, so a stale one only costs time.

use crate::cli::terminal::while_showing;
use crate::problems::carried;
use crate::problems::names::binary_named;
use crate::submission::rustc;
use harness::files::{self, copy_folder, failed};
use harness::process::Scratch;
use harness::workspace::{Built, Profile, Workspace, OWN_FOLDER};
use harness::Result;
use json::Json;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use text::digest;

/// Gives a contest the libraries of the problem `name`, unless it has been built in.
pub fn warm(workspace: Workspace, name: &str) -> Result<()> {
    let mut empty = BTreeSet::from([workspace.build_folder(), workspace.plain_build_folder()]);
    empty.retain(|folder| cargos_folders(folder).is_empty());
    if empty.is_empty() {
        return Ok(());
    }
    // Problems with other dependencies have another build, so a contest gets only what it uses.
    let needs = &binary_named(&workspace, name)?.package.manifest["dependencies"];
    let key = format!("{} {needs:?}", rustc::version(&rustc::usual(&workspace.root))?);
    let home = carried::folder()?;
    let kept = home.join(format!("built-{}", digest(key.as_bytes())));
    workspace.folder("")?;

    let staging = Scratch::within(&home)?;
    let workspace = workspace.building_in(&staging.path().join("target"));
    let staged = workspace.build_folder();
    if kept.exists() {
        copy_folder(&kept, &staged, &|_| true)?;
    }
    let doing = "building the libraries, once for all contests";
    let has_news = while_showing(doing, || build_libraries(&workspace, name))?;
    fs::remove_dir_all(staged.join(OWN_FOLDER)).ok();

    for own in empty {
        fs::create_dir_all(&own).map_err(failed("create", &own))?;
        let handover = Scratch::within(&own)?;
        for folder in cargos_folders(&staged) {
            let copy = handover.path().join(files::name(&folder));
            copy_folder(&folder, &copy, &|_| true)?;
            // If an editor has begun to build here meanwhile, that build stays.
            fs::rename(copy, own.join(files::name(&folder))).ok();
        }
    }
    if has_news {
        fs::rename(&kept, staging.path().join("outdated")).ok();
        fs::rename(&staged, &kept).map_err(failed("write", &kept))?;
    }
    Ok(())
}

/// Whatever Cargo has made in a build folder.
fn cargos_folders(build: &Path) -> Vec<PathBuf> {
    let all = files::list(build).unwrap_or_default().into_iter();
    all.filter(|path| path.is_dir() && !path.ends_with(OWN_FOLDER)).collect()
}

/// Those that `check` needs, and those that `submit` does. Returns whether any had to be compiled.
fn build_libraries(workspace: &Workspace, name: &str) -> Result<bool> {
    let binary = binary_named(workspace, name)?;
    let programs = Vec::from_iter(binary.example("generate").into_iter().chain([binary]));
    let mut builds = vec![workspace.build(Profile::Plain, &programs)?];

    let triple = &rustc::host(&rustc::usual(&workspace.root))?;
    builds.push(workspace.build(Profile::ForTarget { triple, links: false }, &[binary])?);
    // The next contest may be at a judge that has these crates, and then they are linked.
    let needs = binary.package.manifest["dependencies"].items();
    if needs.iter().any(|needed| needed["source"] != Json::Null) || builds[0].has_a_local_script() {
        builds.push(workspace.build(Profile::ForTarget { triple, links: true }, &[binary])?);
    }

    let is_the_problems =
        |artifact: &&Json| artifact["manifest_path"] == binary.package.manifest["manifest_path"];
    let own = Vec::from_iter(builds.iter().flat_map(Built::artifacts).filter(is_the_problems));
    // With no package named, Cargo would remove everything.
    if !own.is_empty() {
        workspace.clean(Profile::Plain, &own)?;
    }
    let mut libraries = builds.iter().flat_map(Built::libraries);
    let has_news = libraries.any(|library| library["fresh"] == Json::Bool(false));
    Ok(has_news)
}
