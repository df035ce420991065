//! The workspace: its binaries, how each is judged, and building them.

mod built;
mod cargo;
mod freshness;
pub mod links;
mod packages;
mod settings;
pub mod sites;
mod value;

pub use built::{blames_the_source, files_to_link, identity, Built};
pub use cargo::{metadata, Profile};
pub use packages::{text, Binary, Package, Target};
pub use settings::{Flag, Protocol, Settings};
pub use value::{Value, LIMITS};

use crate::files::{failed, Result};
use crate::process::{Lease, Pool, Scratch, Worker};
use crate::store::Store;
use json::Json;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Cargo writes this only into a build folder that it makes itself, and cleans none that lacks it.
const CACHE_TAG: &str = "Signature: 8a477f597d28d172789f06886806bc55\n";

/// Within Cargo's, the folder of the tools.
pub const OWN_FOLDER: &str = "judge";

pub struct Workspace {
    pub root: PathBuf,
    /// Where Cargo puts finished programs.
    pub target: PathBuf,
    /// Where it puts all else, if it can keep the two apart, as it can since Rust 1.91.
    intermediates: Option<PathBuf>,
    pub packages: Vec<Package>,
    /// Whether a letter is enough to name a problem.
    pub is_one_round: bool,
    /// This program, if it is `ringside` and so can be a supervisor.
    tool: Option<PathBuf>,
    workers: Pool,
}

impl Workspace {
    /// The root of the one that holds the current folder, or else of the one that Cargo ran this
    /// program from.
    pub fn find_root() -> Result<PathBuf> {
        let starts =
            [env::current_dir().ok(), env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from)];
        let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
        let root = folders.find(|folder| Workspace::is_at(folder));
        Ok(root.ok_or("this folder is in no contest; start one with: new --contest DIR")?.into())
    }

    pub fn is_at(folder: &Path) -> bool {
        folder.join("problems").is_dir() && folder.join("Cargo.toml").is_file()
    }

    pub fn open(root: &Path) -> Result<Workspace> {
        Workspace::read(root).map_err(|why| {
            format!("Cargo cannot read the workspace; fix or move the folder that it names\n{why}")
        })
    }

    /// As [`Workspace::open`], with Cargo's bare error.
    pub fn read(root: &Path) -> Result<Workspace> {
        let metadata = metadata(root, &["--no-deps"])?;
        let tool =
            env::current_exe().map_err(|cause| format!("cannot find this program: {cause}"))?;
        Ok(Workspace {
            root: text(&metadata["workspace_root"]).into(),
            target: text(&metadata["target_directory"]).into(),
            intermediates: metadata["build_directory"].text().map(PathBuf::from),
            packages: metadata["packages"].items().iter().map(Package::new).collect(),
            is_one_round: metadata["metadata"]["judge"]["contest"] == Json::Bool(true),
            tool: Some(tool),
            workers: Pool::default(),
        })
    }

    /// For the tests of the package in `folder`, which have no supervisor.
    pub fn for_tests(folder: &Path) -> Result<Workspace> {
        Ok(Workspace { tool: None, ..Workspace::open(folder)? })
    }

    /// The same, with all that Cargo builds going into `folder`.
    pub fn building_in(self, folder: &Path) -> Workspace {
        let intermediates = self.intermediates.map(|_| folder.into());
        Workspace { target: folder.into(), intermediates, ..self }
    }

    /// Where our builds put finished programs. No plain `cargo` command does.
    fn own_target(&self) -> PathBuf {
        self.target.join(OWN_FOLDER).join("built")
    }

    /// Where our builds put all else. They share that with plain `cargo` commands if they can.
    pub fn build_folder(&self) -> PathBuf {
        // In the setting that names it, Cargo would read a brace as the start of a variable.
        let is_plain = |folder: &PathBuf| !folder.to_string_lossy().contains(['{', '}']);
        self.intermediates.clone().filter(is_plain).unwrap_or(self.own_target())
    }

    /// The same for plain `cargo` commands.
    pub fn plain_build_folder(&self) -> PathBuf {
        self.intermediates.clone().unwrap_or(self.target.clone())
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

    /// A folder for the tools, within Cargo's.
    pub fn folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.target.join(name);
        // A folder that the user chose, and that has other things in it, is not ours to mark.
        let is_ours = !self.target.exists() || self.target == self.root.join("target");
        fs::create_dir_all(&folder).map_err(failed("create", &folder))?;
        let tag = self.target.join("CACHEDIR.TAG");
        if is_ours && !tag.exists() {
            fs::write(&tag, CACHE_TAG).map_err(failed("write", &tag))?;
        }
        Ok(folder)
    }

    pub fn scratch(&self) -> Result<Scratch> {
        Scratch::within(&self.folder(OWN_FOLDER)?)
    }

    pub fn store(&self) -> Result<Store> {
        self.folder(OWN_FOLDER).map(Store::at)
    }

    /// Whether a problem's tests opened it, and no command.
    pub fn is_for_tests(&self) -> bool {
        self.tool.is_none()
    }

    pub fn worker(&self) -> Result<Lease<'_>> {
        self.workers.lease(|| Worker::start(self.tool.as_deref(), self.scratch()?))
    }
}
