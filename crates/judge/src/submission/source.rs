//! A binary as one source file.

use super::{crates, rustc, Error};
use crate::cli::terminal::while_showing;
use bundle::{Bundle, Crate, Finding, Libraries, Plan, Rustc, Whole};
use harness::files;
use harness::store::Store;
use harness::workspace::{Binary, Settings, Workspace};
use std::path::PathBuf;
use text::digest;

/// Among the judges, in bytes.
pub const TIGHTEST_SOURCE_LIMIT: usize = 50_000;

pub struct Submission {
    pub name: String,
    pub text: String,
    /// The one in which it is compiled.
    pub edition: String,
    /// Why it could fail at a judge although it passes its cases.
    pub finding: Option<Finding>,
    /// What the compiler says of its source files.
    pub warnings: Vec<String>,
    /// Those that it was made from.
    pub files: Vec<PathBuf>,
    /// The crates that the judge has.
    pub provided: Libraries,
    /// The package and the version of each of those, as they were built here.
    pub versions: Vec<(String, String)>,
}

impl Submission {
    pub fn new(
        workspace: &Workspace,
        binary: Binary,
        settings: &Settings,
    ) -> Result<Submission, Error> {
        let doing = format!("checking {}", binary.name);
        let (mut plan, warnings) =
            while_showing(&doing, || crates::of(workspace, binary, settings))?;
        let own = &binary.target.edition[..];
        let judges = settings.site().map_or(own, |site| site.edition_for(own));
        let edition = settings.edition.unwrap_or(judges);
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
        let rustc =
            Rustc { program: rustc::usual(&workspace.root), scratch: scratch.path().into() };
        let store = workspace.store()?;
        let doing = format!("bundling {}", binary.name);
        let (Bundle { text, finding, .. }, files) = while_showing(&doing, || {
            let form =
                format!("{:?} {:?} {}", binary.target.source, settings.is_tuned, plan.edition);
            kept_bundle(&store, &digest(form.as_bytes()), &plan, &rustc)
        })?;
        Ok(Submission {
            name: binary.name.into(),
            text,
            edition: edition.into(),
            finding,
            warnings,
            files,
            provided: plan.provided(),
            versions: plan
                .crates
                .iter()
                .filter(|this| this.is_provided)
                .map(|this| this.package.clone())
                .collect(),
        })
    }

    pub fn fit(&self, limit: usize) -> Result<(), Error> {
        match self.text.len() {
            len if len <= limit => Ok(()),
            len => Err(Error::Refused(format!(
                "its {len} bytes are past the source limit of {limit}; if the judge takes more, set source-limit"
            ))),
        }
    }

    /// Whether a submission's `finding` can be relied on, with the compiler of this workspace.
    pub fn are_streams_checked(workspace: &Workspace) -> Result<bool, Error> {
        let program = rustc::usual(&workspace.root);
        let key = rustc::key(&program, &Libraries::default())?;
        let entry = workspace.store()?.get_or_make("stream-check", key, |folder| {
            let scratch = workspace.scratch()?;
            let works =
                bundle::sees_known_faults(&Rustc { program, scratch: scratch.path().into() })?;
            files::create(&folder.join("works"), works.to_string()).map_err(Error::from)
        })?;
        Ok(entry.text("works")? == "true")
    }
}

/// The last bundle of this `form` if nothing has changed. If only the source has, the new one starts
/// from the last one's pruning. Beside it, the files that it is made from.
fn kept_bundle(
    store: &Store,
    form: &str,
    plan: &Plan,
    rustc: &Rustc,
) -> Result<(Bundle, Vec<PathBuf>), Error> {
    let whole = Whole::new(plan, rustc)?;
    let setting = (plan, rustc::key(&rustc.program, &plan.provided())?);
    let entry =
        store.get_or_make(&format!("bundles/{form}"), (&setting, whole.text()), |folder| {
            let prunings = format!("prunings/{form}");
            let earlier =
                store.get(&prunings, &setting).map(|entry| entry.text("note")).transpose()?;
            let Bundle { text, finding, note } = whole.bundle(&earlier.unwrap_or_default())?;
            store.make(&prunings, &setting, |folder| files::create(&folder.join("note"), note))?;
            match finding {
                Some(Finding::Fault(why)) => files::create(&folder.join("fault"), why)?,
                Some(Finding::Doubt(why)) => files::create(&folder.join("doubt"), why)?,
                None => {}
            }
            files::create(&folder.join("bundle.rs"), text).map_err(Error::from)
        })?;
    let finding =
        entry.text("fault").map(Finding::Fault).or(entry.text("doubt").map(Finding::Doubt)).ok();
    Ok((Bundle { text: entry.text("bundle.rs")?, finding, note: String::new() }, whole.files))
}
