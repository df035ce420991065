//! A binary as one source file.

use super::{crates, memo, rustc};
use crate::cli::terminal::while_showing;
use bundle::Whole;
use harness::workspace::{Binary, Settings, Workspace};
use harness::Result;
use text::digest;

/// Among the judges, in bytes.
pub const TIGHTEST_SOURCE_LIMIT: usize = 50_000;

pub struct Submission {
    pub name: String,
    pub text: String,
    pub edition: String,
    /// The crates that the judge has.
    pub provided: bundle::Libraries,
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
        let rustc = bundle::Rustc { program: rustc::usual(), scratch: scratch.path().into() };
        let doing = format!("bundling {}, asking rustc what it needs", binary.name);
        let text = while_showing(&doing, || {
            let whole = Whole::new(&plan, &rustc)?;
            let place = digest(format!("{:?} {layers:?}", binary.target.source).as_bytes());
            let file = workspace.folder("judge/bundles")?.join(place);
            memo::recall_or_make(&file, &memo::key(&plan, &whole, &rustc.program)?, || {
                whole.bundle()
            })
        })?;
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
