//! Asking Cargo, and having it build.
//!
//! Any build may replace a program in Cargo's folder. So our commands take turns, have Cargo put their
//! programs in a folder that no plain `cargo` command uses, and take their own copies from there.

use super::built::Built;
use super::packages::{text, Binary};
use super::{freshness, Workspace, OWN_FOLDER};
use crate::files::{failed, Result};
use crate::process::{self, Program};
use json::Json;
use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::path::{absolute, Path};
use std::process::{Command, Output};

/// How programs are built.
#[derive(Clone, Copy)]
pub enum Profile<'t> {
    /// As by `cargo run`.
    Plain,
    /// The same, but a false `debug_assert!` stops them.
    WithAssertions,
    Release,
    /// For a named target, which sets what is built for the program apart from what is built for
    /// build scripts and macros. Unless it `links`, the code is only checked.
    ForTarget {
        triple: &'t str,
        links: bool,
    },
}

impl Profile<'_> {
    /// Cargo's command and its flags.
    fn arguments(&self) -> Vec<&str> {
        match *self {
            Profile::Plain => vec!["build"],
            Profile::WithAssertions => vec!["build", "--config=profile.dev.debug-assertions=true"],
            Profile::Release => vec!["build", "--release"],
            Profile::ForTarget { triple, links: true } => vec!["build", "--target", triple],
            Profile::ForTarget { triple, links: false } => vec!["check", "--target", triple],
        }
    }
}

fn cargo(root: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // These count from where the user is, and Cargo runs at the root, for the sake of its settings.
    for name in ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"] {
        // Cargo fills in a start such as `{workspace-root}`.
        let folder = env::var_os(name).filter(|path| !path.as_encoded_bytes().starts_with(b"{"));
        if let Some(Ok(folder)) = folder.map(absolute) {
            command.env(name, folder);
        }
    }
    // The lists of sources that tell whether a build is fresh must count from a known folder.
    command.env("CARGO_BUILD_DEP_INFO_BASEDIR", root).current_dir(root);
    command
}

fn run(command: &mut Command) -> Result<Output> {
    command.output().map_err(failed("run", command.get_program().as_ref()))
}

pub fn metadata(root: &Path, flags: &[&str]) -> Result<Json> {
    let output = run(cargo(root).args(["metadata", "--format-version=1"]).args(flags))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim_end().into());
    }
    json::parse(&String::from_utf8_lossy(&output.stdout))
}

/// Cargo would put both at one path.
fn refuse_namesakes(programs: &[Binary]) -> Result<()> {
    let mut owners = BTreeMap::new();
    for Binary { name, package, target } in programs {
        let owner = *owners.entry((name, &target.kind)).or_insert(&package.name);
        if *owner != package.name {
            return Err(format!("both {owner} and {} have a program called {name}", package.name));
        }
    }
    Ok(())
}

impl Workspace {
    /// Builds `programs`, and only what they need. One that does not compile does not stop the others.
    pub fn build(&self, profile: Profile, programs: &[Binary]) -> Result<Built> {
        if programs.is_empty() {
            return Ok(Built::default());
        }
        refuse_namesakes(programs)?;
        let lock = self.folder(OWN_FOLDER)?.join("lock");
        let _turn = process::lock(&lock).map_err(failed("lock", &lock))?;
        let mut built = self.build_what_can_be(profile, programs)?;
        let stale = freshness::stale(self, &built)?;
        if !stale.is_empty() {
            self.clean(profile, &stale)?;
            built = self.build_what_can_be(profile, programs)?;
            if let Some(artifact) = freshness::stale(self, &built)?.first() {
                return Err(format!(
                    "Cargo has an outdated build of {} and does not rebuild it; run cargo clean",
                    text(&artifact["target"]["name"])
                ));
            }
        }
        built.take_copies(|| self.scratch())?;
        Ok(built)
    }

    /// Builds one program.
    pub fn program(&self, profile: Profile, binary: Binary) -> Result<Program> {
        self.build(profile, &[binary])?.program(binary)
    }

    /// Removes what was built of each artifact's package.
    pub fn clean(&self, profile: Profile, artifacts: &[&Json]) -> Result<()> {
        let package = |artifact: &&Json| format!("--package={}", text(&artifact["package_id"]));
        let packages = BTreeSet::from_iter(artifacts.iter().map(package));
        let release = matches!(profile, Profile::Release).then_some("--release");
        let targets = self.targets_of(artifacts)?.into_iter();
        for target in targets.map(|triple| Some(format!("--target={triple}"))).chain([None]) {
            // With `--quiet`, some versions of Cargo do not say why they refuse.
            let cleaned =
                run(self.cargo().arg("clean").args(release).args(target).args(&packages))?;
            if !cleaned.status.success() {
                let said = String::from_utf8_lossy(&cleaned.stderr);
                return Err(format!(
                    "cargo clean failed ({}):\n{}",
                    cleaned.status,
                    said.trim_end()
                ));
            }
        }
        Ok(())
    }

    /// `cargo clean` must be told a target even if Cargo's own settings name it. Cargo reports a
    /// target in only one way: by its name somewhere in the paths of what was built for it.
    fn targets_of(&self, artifacts: &[&Json]) -> Result<Vec<String>> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let known = run(rustc.arg("--print=target-list").current_dir(&self.root))?.stdout;
        let files = artifacts.iter().flat_map(|artifact| artifact["filenames"].items());
        let parts = BTreeSet::from_iter(files.filter_map(Json::text).flat_map(Path::new));
        let is_named = |triple: &&str| parts.contains(Path::new(triple).as_os_str());
        Ok(String::from_utf8_lossy(&known).lines().filter(is_named).map(String::from).collect())
    }

    /// Cargo may give up on all for the sake of one, so those that are left go one by one.
    fn build_what_can_be(&self, profile: Profile, programs: &[Binary]) -> Result<Built> {
        let (mut built, reason) = self.try_to_build(profile, programs)?;
        let Some(reason) = reason else { return Ok(built) };
        // Cargo lists the sources of its programs only at the end of a build in which none failed.
        let sound = Vec::from_iter(programs.iter().copied().filter(|&one| built.has(one)));
        if !sound.is_empty() {
            built.absorb(self.try_to_build(profile, &sound)?.0);
        }
        for &binary in programs {
            if built.has(binary) || !built.errors(Some(binary)).is_empty() {
                continue;
            }
            let (alone, own_reason) = match programs {
                [_] => (std::mem::take(&mut built), Some(reason.clone())),
                _ => self.try_to_build(profile, &[binary])?,
            };
            let has_compiler_errors = !alone.errors(None).is_empty();
            if let (Some(why), false) = (own_reason, has_compiler_errors) {
                let is_its_own =
                    alone.has_started() || why.contains(&format!("`{}`", binary.package.name));
                if !is_its_own {
                    return Err(format!("Cargo could not build:\n{why}"));
                }
                built.refuse(binary, why);
            }
            built.absorb(alone);
        }
        Ok(built)
    }

    fn try_to_build(
        &self,
        profile: Profile,
        programs: &[Binary],
    ) -> Result<(Built, Option<String>)> {
        let selectors = programs.iter().flat_map(|Binary { name, package, target }| {
            [format!("--package={}", package.name), format!("--{}={name}", target.kind)]
        });
        let mut command = self.cargo();
        command.args(profile.arguments()).args(BTreeSet::from_iter(selectors));
        Built::new(&run(command.args(["--quiet", "--keep-going", "--message-format=json"]))?)
    }

    /// The folders are given as variables, since `cargo clean --target-dir` refuses some folders.
    fn cargo(&self) -> Command {
        let mut command = cargo(&self.root);
        command.env("CARGO_TARGET_DIR", self.own_target());
        if self.build_folder() != self.own_target() {
            command.env("CARGO_BUILD_BUILD_DIR", self.build_folder());
        }
        command
    }
}
