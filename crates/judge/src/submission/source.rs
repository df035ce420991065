//! A binary as one source file.

use super::crates;
use crate::cli::terminal::while_showing;
use harness::workspace::{Binary, Settings, Workspace};
use harness::Result;
use std::path::PathBuf;

/// Among the judges, in bytes.
pub const TIGHTEST_SOURCE_LIMIT: usize = 50_000;

pub struct Submission {
    pub name: String,
    pub text: String,
    pub edition: String,
    /// The crates that the judge has.
    pub provided: bundle::Libraries,
}

pub fn default_rustc() -> PathBuf {
    std::env::var_os("RUSTC").unwrap_or("rustc".into()).into()
}

impl Submission {
    pub fn new(workspace: &Workspace, binary: Binary, settings: &Settings) -> Result<Submission> {
        // These are fastio's features. A submission never has the local layer.
        let layers = if settings.is_tuned { vec!["tuned".into()] } else { Vec::new() };
        let doing = format!("checking {}", binary.name);
        let plan =
            while_showing(&doing, || crates::of(workspace, binary, &settings.kept, &layers))?;

        let scratch = workspace.scratch()?;
        let edition = binary.target.edition.clone();
        let rustc = bundle::Rustc { program: default_rustc(), scratch: scratch.path().into() };
        let doing = format!("bundling {}, asking rustc what it needs", binary.name);
        let text = while_showing(&doing, || bundle::bundle(&plan, &rustc))?;
        Ok(Submission { name: binary.name.into(), text, edition, provided: plan.provided() })
    }

    pub fn fit(&self, limit: usize) -> Result<()> {
        match self.text.len() {
            len if len <= limit => Ok(()),
            len => Err(format!(
                "its {len} bytes are past the source limit of {limit}; if the judge takes more, set source-limit"
            )),
        }
    }
}
