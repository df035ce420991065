//! The workspace: its binaries, how each is judged, and building them.

mod built;
mod cargo;
mod freshness;
mod packages;
mod settings;
mod value;

pub use built::Built;
pub use cargo::metadata;
pub use packages::{text, Binary, Package, Target};
pub use settings::{Protocol, Settings};
pub use value::LIMITS;

use crate::files::{failed, Result, Scratch};
use crate::process::{self, Lease, Pool, Worker};
use json::Json;
use std::env;
use std::path::{Path, PathBuf};

pub struct Workspace {
    pub root: PathBuf,
    /// Cargo's build folder.
    pub target: PathBuf,
    pub packages: Vec<Package>,
    /// Whether a letter is enough to name a problem.
    pub is_one_round: bool,
    /// The `ringside` program, which is also the supervisor. At first it is taken to be this one.
    pub tool: PathBuf,
    workers: Pool,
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
            tool: env::current_exe()
                .map_err(|cause| format!("cannot find this program: {cause}"))?,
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
        self.workers.lease(|| Worker::start(&self.tool, self.scratch()?))
    }
}
