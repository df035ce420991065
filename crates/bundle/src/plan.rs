//! What is to be bundled.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;

/// A binary and its libraries.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The binary is the first.
    pub crates: Vec<Crate>,
    /// The one for which the file is written.
    pub edition: String,
    /// The one in which it is compiled. A file for 2021 has paths that work in the earlier ones too.
    pub judges_edition: String,
    /// Whether the judge names a file in place of standard input.
    pub reads_a_file: bool,
    /// Whether it names one in place of standard output.
    pub writes_a_file: bool,
    /// Where Cargo put what it compiled of them.
    pub folders: BTreeSet<PathBuf>,
}

/// A binary or a library, as Cargo built it.
#[derive(Clone, Debug, Default)]
pub struct Crate {
    /// Its name, with underscores for hyphens.
    pub name: String,
    /// The name and the version of its package.
    pub package: (String, String),
    /// Its `main.rs` or `lib.rs`.
    pub root: PathBuf,
    /// Its own, which may differ from the file's.
    pub edition: String,
    /// Whether it is one of our libraries, which are tested in all editions.
    pub fits_every_edition: bool,
    /// Whether it is part of the solution, whose comments and lines are kept as written.
    pub is_solution: bool,
    /// Whether the judge has it, so that it stays a plain import.
    pub is_provided: bool,
    /// The Cargo features that are on.
    pub features: Vec<String>,
    /// Each name by which it may call another crate, with that crate's index or with the reason
    /// why it cannot be bundled.
    pub dependencies: Vec<(String, Result<usize, String>)>,
    /// For another author's crate, the line that names it, its licence and its repository.
    pub credit: Option<String>,
    /// The `cfg` options that its build script set, as `name` or `name="value"`.
    pub options: Vec<String>,
    /// Whether its build script links native code.
    pub links_native_code: bool,
    /// The variables that it was compiled with.
    pub environment: Vec<(String, String)>,
    /// Its `.rlib`, its `.rmeta` or both.
    pub compiled: Vec<PathBuf>,
}

impl Crate {
    /// The index of the crate that it calls `name`, if that one can be used.
    pub(crate) fn dependency(&self, name: &str) -> Option<usize> {
        let (_, index) = self.dependencies.iter().find(|(called, _)| called == name)?;
        index.clone().ok()
    }
}

/// Compiled crates for rustc to link.
#[derive(Clone, Debug, Default)]
pub struct Libraries {
    /// Those that the source may name, each with its files.
    pub named: Vec<(String, Vec<PathBuf>)>,
    /// Where the ones that those depend on are.
    pub folders: BTreeSet<PathBuf>,
}

impl Libraries {
    /// The flags that give them to rustc.
    pub fn flags(&self) -> Vec<OsString> {
        let flag =
            |start: String, path: &PathBuf| OsString::from_iter([start.as_ref(), path.as_os_str()]);
        let named = self.named.iter().flat_map(|(name, files)| {
            files.iter().map(move |file| flag(format!("--extern={name}="), file))
        });
        named
            .chain(self.folders.iter().map(|folder| flag("-Ldependency=".into(), folder)))
            .collect()
    }
}

impl Plan {
    /// What to do about a crate that does not fit the file's edition.
    pub(crate) fn advice_on_editions(&self, this: &Crate) -> String {
        let its_own = format!("set edition = \"{}\" in its Cargo.toml", self.judges_edition);
        if self.judges_edition != self.crates[0].edition {
            return format!(
                "the file is compiled in edition {}, so {its_own}",
                self.judges_edition
            );
        }
        format!(
            "set edition = \"{}\" in the solution's Cargo.toml, or else {its_own}",
            this.edition
        )
    }

    /// The crates that the judge has.
    pub fn provided(&self) -> Libraries {
        let provided = self.crates.iter().filter(|library| library.is_provided);
        self.libraries(provided.map(|library| (&library.name, library)))
    }

    /// Some crates, each under a name.
    pub(crate) fn libraries<'p>(
        &self,
        named: impl Iterator<Item = (&'p String, &'p Crate)>,
    ) -> Libraries {
        let named = named.map(|(name, library)| (name.clone(), library.compiled.clone()));
        Libraries { named: named.collect(), folders: self.folders.clone() }
    }
}
