//! Packages and their targets, as Cargo sees them.

use json::Json;
use std::path::PathBuf;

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

/// A program of a package: a problem's binary, or one of the examples that help to judge it.
#[derive(Clone, Copy)]
pub struct Binary<'a> {
    pub name: &'a str,
    pub package: &'a Package,
    pub target: &'a Target,
}

/// A string that Cargo always gives.
pub fn text(value: &Json) -> String {
    value.text().unwrap_or_default().into()
}

impl Package {
    pub(super) fn new(manifest: &Json) -> Package {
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

    /// Its targets of one kind, such as `bin` or `example`.
    pub fn programs<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = Binary<'a>> {
        let targets = self.targets.iter().filter(move |target| target.kind == kind);
        targets.map(move |target| Binary { name: &target.name, package: self, target })
    }
}

impl<'a> Binary<'a> {
    /// Whether it has the setting `practice`.
    pub fn practises(self) -> bool {
        let table = &self.package.manifest["metadata"]["judge"];
        table["practice"] != Json::Null || table["bin"][self.name]["practice"] != Json::Null
    }

    /// What to say if it has no such example.
    pub fn lack_of(self, role: &str) -> String {
        format!("{} has no example {}_{role}", self.name, self.package.name)
    }

    /// Its example called `<binary>_<role>`, or else `<package>_<role>`.
    pub fn example(self, role: &str) -> Option<Binary<'a>> {
        let of = |owner: &str| {
            self.package
                .programs("example")
                .find(|example| example.name == format!("{owner}_{role}"))
        };
        of(self.name).or_else(|| of(&self.package.name))
    }
}
