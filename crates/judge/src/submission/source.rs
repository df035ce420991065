//! A binary as one source file.

use super::{crates, memo, rustc};
use crate::cli::terminal::while_showing;
use bundle::{Bundle, Whole};
use harness::workspace::{Binary, Settings, Workspace};
use harness::Result;
use text::digest;

/// Among the judges, in bytes.
pub const TIGHTEST_SOURCE_LIMIT: usize = 50_000;

pub struct Submission {
    pub name: String,
    pub text: String,
    /// The one in which it is compiled.
    pub edition: String,
    /// Why it could fail at a judge although it passes its cases.
    pub danger: Option<String>,
    /// The crates that the judge has.
    pub provided: bundle::Libraries,
}

impl Submission {
    pub fn new(workspace: &Workspace, binary: Binary, settings: &Settings) -> Result<Submission> {
        let doing = format!("checking {}", binary.name);
        let mut plan = while_showing(&doing, || crates::of(workspace, binary, settings))?;
        let own = &binary.target.edition[..];
        let judges = settings.site().map_or(own, |site| site.edition_for(own));
        let edition = settings.edition.as_deref().unwrap_or(judges);
        // The bundler writes paths that mean the same in 2015 and 2018 as in 2021. An edition that
        // the user chose only tries the usual file on a newer compiler.
        let newest = if settings.edition.is_some() { own } else { edition };
        plan.edition = edition.min(newest).max(own.min("2021")).into();
        plan.reads_a_file = settings.input_file.is_some();
        plan.writes_a_file = settings.output_file.is_some();

        let scratch = workspace.scratch()?;
        let rustc = bundle::Rustc {
            program: rustc::usual(&workspace.root),
            scratch: scratch.path().into(),
        };
        let place = format!("{:?} {} {}", binary.target.source, settings.is_tuned, plan.edition);
        let kept = workspace.folder("judge/bundles")?.join(digest(place.as_bytes()));
        let doing = format!("bundling {}, asking rustc what it needs", binary.name);
        let Bundle { text, danger } = while_showing(&doing, || {
            let whole = Whole::new(&plan, &rustc)?;
            memo::recall_or_make(&kept, &memo::key(&plan, &whole, &rustc.program)?, &whole)
        })?;
        Ok(Submission {
            name: binary.name.into(),
            text,
            edition: edition.into(),
            danger,
            provided: plan.provided(),
        })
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
