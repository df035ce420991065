//! The workspace: its binaries, how each is judged, and building them.

mod built;
mod freshness;
mod packages;
mod settings;

pub use built::Built;
pub use packages::{text, Binary, Package, Target};
pub use settings::{Comparison, Protocol, Settings, Tolerance, LIMITS};

use crate::files::{failed, Result, Scratch};
use crate::process::{self, Lease, Pool, Program, Worker};
use json::Json;
use std::collections::BTreeSet;
use std::env;
use std::path::{absolute, Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;

pub struct Workspace {
    pub root: PathBuf,
    /// Cargo's build folder.
    pub target: PathBuf,
    pub packages: Vec<Package>,
    /// Whether a letter is enough to name a problem.
    pub is_one_round: bool,
    /// If it is not set when it is first needed, this crate's own binary is built.
    pub supervisor: OnceLock<Result<Program>>,
    workers: Pool,
}

fn cargo(
    root: &Path,
    arguments: impl IntoIterator<Item = impl AsRef<std::ffi::OsStr>>,
) -> Result<Output> {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // These count from where the user is, and Cargo runs at the root, for the sake of its settings.
    for name in ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"] {
        command.envs(
            env::var_os(name).and_then(|folder| absolute(folder).ok()).map(|folder| (name, folder)),
        );
    }
    command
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
    /// The one that holds the current folder, or else the one that Cargo ran this program from.
    pub fn find() -> Result<Workspace> {
        let starts =
            [env::current_dir().ok(), env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from)];
        let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
        let root = folders.find(|folder| Workspace::is_at(folder));
        Workspace::open(
            root.ok_or("this folder is in no contest; start one with: new --contest DIR")?,
        )
    }

    pub fn is_at(folder: &Path) -> bool {
        folder.join("problems").is_dir() && folder.join("Cargo.toml").is_file()
    }

    pub fn open(root: &Path) -> Result<Workspace> {
        let metadata = metadata(root, &["--no-deps"]).map_err(|why| {
            format!("Cargo cannot read the workspace; mend or move the folder that it names\n{why}")
        })?;
        Ok(Workspace {
            root: text(&metadata["workspace_root"]).into(),
            target: text(&metadata["target_directory"]).into(),
            packages: metadata["packages"].items().iter().map(Package::new).collect(),
            is_one_round: metadata["metadata"]["judge"]["contest"] == Json::Bool(true),
            supervisor: OnceLock::new(),
            workers: Pool::default(),
        })
    }

    /// Those of the packages under `problems`, by name.
    pub fn binaries(&self) -> Vec<Binary<'_>> {
        let folder = self.root.join("problems");
        let problems = self.packages.iter().filter(|package| package.folder.starts_with(&folder));
        let mut binaries: Vec<Binary> =
            problems.flat_map(|package| package.programs("bin")).collect();
        binaries.sort_by_key(|binary| binary.name);
        binaries
    }

    /// Builds `programs`, and only what they need. One that fails does not stop the others.
    /// `command` is Cargo's, such as `["build", "--release"]`.
    pub fn compile(&self, command: &[&str], programs: &[Binary]) -> Result<Built> {
        if programs.is_empty() {
            return Ok(Built::default());
        }
        let built = self.compile_what_can_be(command, programs)?;
        let stale = self.stale_packages(&built)?;
        if stale.is_empty() {
            return Ok(built);
        }
        self.clean(&command[1..], stale)?;
        let rebuilt = self.compile_what_can_be(command, programs)?;
        self.stale_packages(&rebuilt)?;
        Ok(rebuilt)
    }

    /// Removes what was built of `packages` under the flags `profile`.
    pub fn clean(
        &self,
        profile: &[&str],
        packages: impl IntoIterator<Item = String>,
    ) -> Result<()> {
        let packages = packages.into_iter().map(|package| format!("--package={package}"));
        let cleaned =
            self.cargo("clean", profile.iter().map(|&flag| flag.into()).chain(packages))?;
        if !cleaned.status.success() {
            return Err(String::from_utf8_lossy(&cleaned.stderr).trim_end().into());
        }
        Ok(())
    }

    /// All other artifacts get their stamps.
    fn stale_packages(&self, built: &Built) -> Result<BTreeSet<String>> {
        let (stamps, mut stale) = (self.folder("judge/stamps")?, BTreeSet::new());
        for artifact in built.artifacts() {
            if freshness::is_stale(artifact, &self.root, &stamps)? {
                stale.insert(text(&artifact["package_id"]));
            }
        }
        Ok(stale)
    }

    /// Cargo may give up on all for the sake of one, so those that are left go one by one.
    fn compile_what_can_be(&self, command: &[&str], programs: &[Binary]) -> Result<Built> {
        let (mut built, reason) = self.try_to_compile(command, programs)?;
        let Some(reason) = reason else { return Ok(built) };
        for &binary in programs {
            if built.artifact(binary).is_ok() || !built.said("error", Some(binary)).is_empty() {
                continue;
            }
            let (alone, own_reason) = match programs {
                [_] => (std::mem::take(&mut built), Some(reason.clone())),
                _ => self.try_to_compile(command, &[binary])?,
            };
            if let Some(why) = own_reason.filter(|_| alone.said("error", None).is_empty()) {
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
        let flags = command[1..].iter().chain(&["--keep-going", "--message-format=json"]);
        let flags = flags.map(|&flag| flag.into()).chain(BTreeSet::from_iter(selectors));
        let (built, reason) = Built::new(&self.cargo(command[0], flags)?);
        let said = built.said("error", None) + reason.as_deref().unwrap_or_default();
        if said.contains("No space left on device") {
            return Err(format!("Cargo could not build:\n{said}"));
        }
        Ok((built, reason))
    }

    fn cargo(&self, verb: &str, flags: impl Iterator<Item = String>) -> Result<Output> {
        let fixed =
            [verb.into(), "--quiet".into(), format!("--target-dir={}", self.target.display())];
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

    /// A folder for the tools, within Cargo's.
    pub fn folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.target.join(name);
        std::fs::create_dir_all(&folder).map_err(failed("create", &folder))?;
        Ok(folder)
    }

    pub fn scratch(&self) -> Result<Scratch> {
        let parent = self.folder("judge")?;
        Scratch::sweep(&parent, process::is_running);
        Scratch::within(&parent)
    }

    pub fn worker(&self) -> Result<Lease<'_>> {
        let build = || {
            let own = self.packages.iter().filter(|package| package.name == env!("CARGO_PKG_NAME"));
            self.program(
                own.flat_map(|package| package.programs("bin"))
                    .next()
                    .ok_or("the workspace lacks crates/harness")?,
            )
        };
        self.workers
            .lease(|| Worker::start(&self.supervisor.get_or_init(build).clone()?, self.scratch()?))
    }
}
