//! A binary as one source file.

use super::crates;
use crate::cli::terminal::while_showing;
use crate::cli::Arguments;
use harness::workspace::{Binary, Settings, Workspace};
use harness::Result;
use std::path::PathBuf;

/// Among the judges, in bytes.
pub const TIGHTEST_SOURCE_LIMIT: usize = 50_000;

#[derive(Default)]
pub struct Style {
    /// Whether it has fastio's tuned layer.
    pub is_tuned: bool,
    /// The crates that the judge has.
    pub kept: Vec<String>,
}

impl Style {
    pub fn new(settings: &Settings, arguments: &Arguments) -> Style {
        let is_tuned = settings.is_tuned || arguments.has("--tuned");
        Style { is_tuned, kept: [settings.kept.clone(), arguments.texts("--keep")].concat() }
    }

    /// The Cargo features of fastio. A submission never has the local layer.
    fn layers(&self) -> Vec<String> {
        Vec::from_iter(self.is_tuned.then(|| "tuned".into()))
    }
}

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
    pub fn new(workspace: &Workspace, binary: Binary, style: &Style) -> Result<Submission> {
        let doing = format!("checking {}", binary.name);
        let plan =
            while_showing(&doing, || crates::of(workspace, binary, &style.kept, &style.layers()))?;

        let (scratch, edition) = (workspace.scratch()?, binary.target.edition.clone());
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
