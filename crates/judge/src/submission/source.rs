//! A binary as one source file.

use super::{crates, memo, rustc};
use crate::cli::terminal::while_showing;
use bundle::{Bundle, Crate, Whole};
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
    /// What the compiler says of its source files.
    pub warnings: Vec<String>,
    /// The crates that the judge has.
    pub provided: bundle::Libraries,
    /// The package and the version of each of those, as they were built here.
    pub versions: Vec<(String, String)>,
}

impl Submission {
    pub fn new(workspace: &Workspace, binary: Binary, settings: &Settings) -> Result<Submission> {
        let doing = format!("checking {}", binary.name);
        let (mut plan, warnings) =
            while_showing(&doing, || crates::of(workspace, binary, settings))?;
        let own = &binary.target.edition[..];
        let judges = settings.site().map_or(own, |site| site.edition_for(own));
        let edition = settings.edition.as_deref().unwrap_or(judges);
        // Our libraries mean the same in every edition, so with only those one file serves for all.
        let is_anothers =
            |this: &Crate| !(this.is_solution || this.is_provided || this.fits_every_edition);
        let oldest = own.min("2021");
        let wanted =
            if plan.crates.iter().any(is_anothers) { edition } else { edition.clamp(oldest, own) };
        plan.edition = wanted.max(oldest).into();
        plan.judges_edition = wanted.into();
        plan.reads_a_file = settings.input_file.is_some();
        plan.writes_a_file = settings.output_file.is_some();

        let scratch = workspace.scratch()?;
        let rustc = bundle::Rustc {
            program: rustc::usual(&workspace.root),
            scratch: scratch.path().into(),
        };
        let place = format!("{:?} {} {}", binary.target.source, settings.is_tuned, plan.edition);
        let kept = workspace.folder("judge/bundles")?.join(digest(place.as_bytes()));
        let doing = format!("bundling {}", binary.name);
        let Bundle { text, danger, .. } = while_showing(&doing, || {
            let whole = Whole::new(&plan, &rustc)?;
            memo::bundle(&kept, &plan, &whole, &rustc.program)
        })?;
        Ok(Submission {
            name: binary.name.into(),
            text,
            edition: edition.into(),
            danger,
            warnings,
            provided: plan.provided(),
            versions: plan
                .crates
                .iter()
                .filter(|this| this.is_provided)
                .map(|this| this.package.clone())
                .collect(),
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
