//! Putting a new problem in its place. It appears whole or not at all.

use harness::files::failed;
use harness::process::Scratch;
use harness::workspace::Workspace;
use harness::Result;
use std::fs;
use std::path::{Path, PathBuf};

/// A problem's two folders, while they are being filled.
pub struct Draft {
    pub package: PathBuf,
    pub cases: PathBuf,
    root: PathBuf,
    _staging: Scratch,
}

impl Draft {
    pub fn new(root: &Path) -> Result<Draft> {
        let staging = Scratch::within(root)?;
        Ok(Draft {
            package: staging.folder("package")?,
            cases: staging.folder("cases")?,
            root: root.into(),
            _staging: staging,
        })
    }

    /// One manifest that Cargo refuses would stop every command, so then all is taken back, and the
    /// error names the `origin` of that manifest. Returns the workspace as it now is.
    pub fn place(self, name: &str, origin: &Path) -> Result<Workspace> {
        let testdata = self.root.join("testdata");
        let (package, cases) = (self.root.join("problems").join(name), testdata.join(name));
        fs::create_dir_all(&testdata).map_err(failed("create", &testdata))?;
        fs::rename(&self.cases, &cases).map_err(failed("create", &cases))?;
        if let Err(cause) = fs::rename(&self.package, &package) {
            fs::rename(&cases, &self.cases).ok();
            return Err(failed("create", &package)(cause));
        }
        Workspace::read(&self.root).map_err(|why| {
            fs::rename(&package, &self.package).ok();
            fs::rename(&cases, &self.cases).ok();
            format!("Cargo refuses the manifest from {}\n{why}", origin.display())
        })
    }
}
