//! Asking Cargo, and having it build.

use super::built::Built;
use super::packages::{text, Binary};
use super::{freshness, Workspace};
use crate::files::Result;
use crate::process::Program;
use json::Json;
use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::path::{absolute, Path};
use std::process::{Command, Output};

fn cargo(
    root: &Path,
    arguments: impl IntoIterator<Item = impl AsRef<std::ffi::OsStr>>,
) -> Result<Output> {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // These count from where the user is, and Cargo runs at the root, for the sake of its settings.
    for name in ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"] {
        if let Some(Ok(folder)) = env::var_os(name).map(absolute) {
            command.env(name, folder);
        }
    }
    // The lists of sources that tell whether a build is fresh must count from a known folder.
    command
        .env("CARGO_BUILD_DEP_INFO_BASEDIR", root)
        .current_dir(root)
        .args(arguments)
        .output()
        .map_err(|cause| format!("cannot run cargo: {cause}"))
}

pub fn metadata(root: &Path, flags: &[&str]) -> Result<Json> {
    let output = cargo(root, [&["metadata", "--format-version=1"], flags].concat())?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim_end().into());
    }
    json::parse(&String::from_utf8_lossy(&output.stdout))
}

impl Workspace {
    /// Builds `programs`, and only what they need. One that fails does not stop the others.
    /// `command` is Cargo's, such as `["build", "--release"]`.
    pub fn compile(&self, command: &[&str], programs: &[Binary]) -> Result<Built> {
        if programs.is_empty() {
            return Ok(Built::default());
        }
        let built = self.compile_what_can_be(command, programs)?;
        let stale = self.stale(&built)?;
        if stale.is_empty() {
            return Ok(built);
        }
        self.clean(stale)?;
        let rebuilt = self.compile_what_can_be(command, programs)?;
        match self.stale(&rebuilt)?.first() {
            None => Ok(rebuilt),
            Some(artifact) => Err(format!(
                "Cargo has an outdated build of {} and does not rebuild it; run cargo clean",
                text(&artifact["target"]["name"])
            )),
        }
    }

    /// Removes what was built of each artifact's package, in the folder where that artifact is.
    pub fn clean<'a>(&self, artifacts: impl IntoIterator<Item = &'a Json>) -> Result<()> {
        let mut packages = BTreeMap::<Vec<String>, BTreeSet<String>>::new();
        for artifact in artifacts {
            let package = format!("--package={}", text(&artifact["package_id"]));
            packages.entry(self.flags_for_the_folder_of(artifact)).or_default().insert(package);
        }
        for (flags, packages) in packages {
            // With `--quiet`, some versions of Cargo do not say why they refuse.
            let cleaned = self.cargo("clean", flags.into_iter().chain(packages))?;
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

    /// A build is in `PROFILE` or in `TARGET/PROFILE`, and `cargo clean` must be told both, whatever
    /// Cargo's settings say.
    fn flags_for_the_folder_of(&self, artifact: &Json) -> Vec<String> {
        let file = artifact["filenames"].items().first().map(text).unwrap_or_default();
        let folders = Path::new(&file).strip_prefix(&self.target).into_iter().flatten();
        let mut flags = Vec::new();
        for folder in folders.map(|folder| folder.to_string_lossy()).take(2) {
            match &*folder {
                "debug" => break,
                "release" => return [flags, vec!["--release".into()]].concat(),
                target => flags.push(format!("--target={target}")),
            }
        }
        flags
    }

    /// All other artifacts get their stamps.
    fn stale<'b>(&self, built: &'b Built) -> Result<Vec<&'b Json>> {
        let stamps = self.folder("judge/stamps")?;
        let mut stale = Vec::new();
        for artifact in built.artifacts() {
            if freshness::is_stale(artifact, &self.root, &stamps)? {
                stale.push(artifact);
            }
        }
        Ok(stale)
    }

    /// Cargo may give up on all for the sake of one, so those that are left go one by one.
    fn compile_what_can_be(&self, command: &[&str], programs: &[Binary]) -> Result<Built> {
        let (mut built, reason) = self.try_to_compile(command, programs)?;
        let Some(reason) = reason else { return Ok(built) };
        for &binary in programs {
            if built.artifact(binary).is_ok() || !built.errors(Some(binary)).is_empty() {
                continue;
            }
            let (alone, own_reason) = match programs {
                [_] => (std::mem::take(&mut built), Some(reason.clone())),
                _ => self.try_to_compile(command, &[binary])?,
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

    fn try_to_compile(
        &self,
        command: &[&str],
        programs: &[Binary],
    ) -> Result<(Built, Option<String>)> {
        let selectors = programs.iter().flat_map(|Binary { name, package, target }| {
            [format!("--package={}", package.name), format!("--{}={name}", target.kind)]
        });
        let flags =
            command[1..].iter().chain(&["--quiet", "--keep-going", "--message-format=json"]);
        let flags = flags.map(|&flag| flag.into()).chain(BTreeSet::from_iter(selectors));
        let (built, reason) = Built::new(&self.cargo(command[0], flags)?);
        let said = built.errors(None) + reason.as_deref().unwrap_or_default();
        if said.contains("No space left on device") {
            return Err(format!("Cargo could not build:\n{said}"));
        }
        Ok((built, reason))
    }

    fn cargo(&self, verb: &str, flags: impl Iterator<Item = String>) -> Result<Output> {
        self.folder("")?;
        let fixed = [verb.into(), format!("--target-dir={}", self.target.display())];
        cargo(&self.root, fixed.into_iter().chain(flags))
    }

    pub fn build(&self, programs: &[Binary]) -> Result<Built> {
        self.compile(&["build"], programs)
    }

    /// As [`Workspace::build`], but a false `debug_assert!` stops them.
    pub fn build_with_assertions(&self, programs: &[Binary]) -> Result<Built> {
        self.compile(&["build", "--config=profile.dev.debug-assertions=true"], programs)
    }

    /// Builds one program.
    pub fn program(&self, binary: Binary) -> Result<Program> {
        self.build(&[binary])?.program(binary)
    }
}
