//! The packages and binaries, as Cargo sees them.

use crate::files::{failed, Scratch};
use crate::Result;
use json::Json;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Workspace {
    pub root: PathBuf,
    target: PathBuf,
    pub packages: Vec<Package>,
}

pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    pub targets: Vec<Target>,
    /// Its entry in `cargo metadata`.
    pub manifest: Json,
}

pub struct Target {
    pub name: String,
    pub kind: String,
    pub source: PathBuf,
    pub edition: String,
}

/// A binary of a package under `problems`.
#[derive(Clone, Copy)]
pub struct Binary<'a> {
    pub name: &'a str,
    pub package: &'a Package,
    pub target: &'a Target,
}

pub fn cargo(root: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root);
    command
}

pub fn metadata(root: &Path, flags: &[&str]) -> Result<Json> {
    let output = cargo(root).args(["metadata", "--format-version=1"]).args(flags).output();
    let output = output.map_err(|cause| format!("cannot run cargo: {cause}"))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim_end().into());
    }
    json::parse(&String::from_utf8_lossy(&output.stdout))
}

/// A string that Cargo always gives.
pub fn text(value: &Json) -> String {
    value.text().unwrap_or_default().into()
}

impl Workspace {
    /// The workspace that Cargo ran this from or, for an installed copy, the one that we are in.
    pub fn find() -> Result<Workspace> {
        let start = std::path::absolute(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()))
            .unwrap_or_default();
        let root = start
            .ancestors()
            .find(|folder| folder.join("problems").is_dir() && folder.join("Cargo.toml").is_file());
        let root = root.ok_or("no folder above this one has Cargo.toml and problems")?;
        let metadata = metadata(root, &["--no-deps"]).map_err(|why| {
            format!("Cargo cannot read the workspace; mend or move the folder that it names\n{why}")
        })?;
        Ok(Workspace {
            root: text(&metadata["workspace_root"]).into(),
            target: text(&metadata["target_directory"]).into(),
            packages: metadata["packages"].items().iter().map(Package::new).collect(),
        })
    }

    pub fn binaries(&self) -> Vec<Binary<'_>> {
        let problems = self
            .packages
            .iter()
            .filter(|package| package.folder.starts_with(self.root.join("problems")));
        let targets = problems
            .flat_map(|package| package.targets.iter().map(move |target| (package, target)));
        let binaries = targets.filter(|(_, target)| target.kind == "bin");
        let mut binaries: Vec<Binary> = binaries
            .map(|(package, target)| Binary { name: &target.name, package, target })
            .collect();
        binaries.sort_by_key(|binary| binary.name);
        binaries
    }

    /// The binary called `name`. A path to a folder of that name, as a shell completes it, will do.
    pub fn binary(&self, name: &str) -> Result<Binary<'_>> {
        let (all, name) = (self.binaries(), crate::files::name(Path::new(name)));
        match all.iter().filter(|binary| binary.name == name).collect::<Vec<_>>()[..] {
            [&binary] => Ok(binary),
            [a, b, ..] => Err(format!(
                "both {} and {} have a binary called {name}",
                a.package.name, b.package.name
            )),
            [] => {
                let names: Vec<&str> = all.iter().map(|binary| binary.name).collect();
                Err(format!("no binary is called {name:?}; there are {}", names.join(", ")))
            }
        }
    }

    pub fn binaries_named(&self, names: &[String]) -> Result<Vec<Binary<'_>>> {
        names.iter().map(|name| self.binary(name)).collect()
    }

    pub fn scratch(&self) -> Result<Scratch> {
        let parent = self.target.join("judge");
        std::fs::create_dir_all(&parent).map_err(failed("create", &parent))?;
        Scratch::within(&parent)
    }
}

impl Package {
    fn new(manifest: &Json) -> Package {
        let target = |target: &Json| Target {
            name: text(&target["name"]),
            kind: target["kind"].items().first().map(text).unwrap_or_default(),
            source: text(&target["src_path"]).into(),
            edition: text(&target["edition"]),
        };
        let mut folder = PathBuf::from(text(&manifest["manifest_path"]));
        folder.pop();
        let targets = manifest["targets"].items().iter().map(target).collect();
        Package { name: text(&manifest["name"]), folder, targets, manifest: manifest.clone() }
    }
}

impl<'a> Binary<'a> {
    /// Its example called `<binary>_<role>`, or else `<package>_<role>`.
    pub fn example(self, role: &str) -> Option<&'a Target> {
        let is_named = |target: &Target, owner: &str| {
            target.kind == "example" && target.name == format!("{owner}_{role}")
        };
        [self.name, &self.package.name]
            .iter()
            .find_map(|owner| self.package.targets.iter().find(|target| is_named(target, owner)))
    }
}
