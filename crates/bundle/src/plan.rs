//! What is to be bundled.

use std::ffi::OsString;
use std::path::PathBuf;

/// A binary or a library.
#[derive(Clone, Debug)]
pub struct Crate {
    /// Its name, with underscores for hyphens.
    pub name: String,
    /// Its `main.rs` or `lib.rs`.
    pub root: PathBuf,
    /// Whether it is part of the solution, whose comments and lines are kept as written.
    pub is_solution: bool,
    /// The Cargo features that are on.
    pub features: Vec<String>,
    /// Each name by which it may call another crate, with that crate's index or with the reason
    /// why it cannot be bundled.
    pub dependencies: Vec<(String, Result<usize, String>)>,
}

/// What Cargo knows of a [`Crate`] beyond that.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Origin {
    /// Its edition, if that may differ from the binary's.
    pub edition: Option<String>,
    /// For another author's crate, the line that names it and its licence.
    pub credit: Option<String>,
    /// The `cfg` options that its build script set, as `name` or `name="value"`.
    pub options: Vec<String>,
    /// Whether its build script links native code.
    pub links_native_code: bool,
    /// The variables that it was compiled with.
    pub environment: Vec<(String, String)>,
    /// Its `.rmeta` or `.rlib`.
    pub compiled: Option<PathBuf>,
    /// Whether the judge has it, so that it stays a plain import.
    pub is_provided: bool,
}

/// The choices of [`bundle_with`](crate::bundle_with).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// One for each crate, or none.
    pub origins: Vec<Origin>,
}

/// The crates and the plan, side by side.
pub(crate) struct Job<'j> {
    pub(crate) crates: &'j [Crate],
    pub(crate) origins: Vec<Origin>,
    /// The edition of the binary, and so of the bundle.
    pub(crate) edition: &'j str,
}

impl<'j> Job<'j> {
    pub(crate) fn new(crates: &'j [Crate], plan: &Plan, edition: &'j str) -> Job<'j> {
        let mut origins = plan.origins.clone();
        origins.resize(crates.len(), Origin::default());
        Job { crates, origins, edition }
    }

    pub(crate) fn edition_of(&self, index: usize) -> &str {
        self.origins[index].edition.as_deref().unwrap_or(self.edition)
    }

    /// The flags that give rustc the crate at `index`, as `name`.
    pub(crate) fn link(&self, name: &str, index: usize) -> Vec<OsString> {
        let Some(file) = &self.origins[index].compiled else { return Vec::new() };
        let [mut crate_flag, mut folder_flag] =
            [format!("--extern={name}="), "-Ldependency=".into()].map(OsString::from);
        crate_flag.push(file);
        folder_flag.push(file.parent().unwrap_or(file));
        vec![crate_flag, folder_flag]
    }

    /// The flags for all the crates that the judge has.
    pub(crate) fn provided(&self) -> Vec<OsString> {
        let provided = (0..self.crates.len()).filter(|&index| self.origins[index].is_provided);
        provided.flat_map(|index| self.link(&self.crates[index].name, index)).collect()
    }
}
