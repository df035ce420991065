//! Putting a new problem in its place. It appears whole or not at all.

use harness::files::{failed, Scratch};
use harness::workspace::metadata;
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
        Scratch::sweep(root, harness::process::is_running);
        let staging = Scratch::within(root)?;
        Ok(Draft {
            package: staging.folder("package")?,
            cases: staging.folder("cases")?,
            root: root.into(),
            _staging: staging,
        })
    }

    /// One manifest that Cargo refuses would stop every command, so then all is taken back, and the
    /// error names the `origin` of that manifest.
    pub fn place(self, name: &str, origin: &Path) -> Result<()> {
        let testdata = self.root.join("testdata");
        let (package, cases) = (self.root.join("problems").join(name), testdata.join(name));
        fs::create_dir_all(&testdata).map_err(failed("create", &testdata))?;
        fs::rename(&self.cases, &cases).map_err(failed("create", &cases))?;
        if let Err(cause) = fs::rename(&self.package, &package) {
            fs::rename(&cases, &self.cases).ok();
            return Err(failed("create", &package)(cause));
        }
        if let Err(why) = metadata(&self.root, &["--no-deps"]) {
            fs::rename(&package, &self.package).ok();
            fs::rename(&cases, &self.cases).ok();
            return Err(format!("Cargo refuses the manifest from {}\n{why}", origin.display()));
        }
        Ok(())
    }
}
