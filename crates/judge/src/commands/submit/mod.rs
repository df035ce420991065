//! `scripts/submit`: judge the very file that would be submitted, and only then hand it over.

mod candidate;
mod steps;

use crate::cli::clipboard;
use crate::cli::terminal::say;
use crate::judging::report::Report;
use crate::problems::{self, flags, names, Selection};
use crate::submission::{file, Compiler, Error, Submission};
use candidate::Candidate;
use harness::files::failed;
use harness::process::Program;
use harness::workspace::sites::{Offer, Site};
use harness::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use steps::Trial;
use text::clip;

pub const HELP: &str = "Usage: scripts/submit [BINARY] [FLAGS]

Makes one source file for the judge. It tests that file on the cases, and on small and large
generated inputs, and writes it only if it passes. It does not log in anywhere.
With no BINARY, it takes the problem whose folder you are in.

  -o FILE               where to write it (default: target/submit/BINARY.rs)
  --copy                also put it on the clipboard
  --with CMD            also run CMD LINK FILE; for example, --with 'oj submit'
  --source-limit BYTES  the largest allowed size (default: the problem's, its judge's, or 50000)
  --force               write it even if a case or a generated input fails

--tuned and --keep CRATE work as in scripts/bundle.
--rustc, --edition, --testdata and the flags for judging work as in scripts/check.";

const SWITCHES: [&str; 3] = ["--copy", "--force", "--tuned"];
const OPTIONS: [&str; 6] = ["-o", "--with", "--keep", "--rustc", "--edition", "--testdata"];

/// Lines of the summary start under the text of its first.
const INDENT: &str = "       ";

struct Options {
    selection: Selection,
    rustc: Option<PathBuf>,
    destination: Option<PathBuf>,
    sender: Option<String>,
    copies: bool,
    is_forced: bool,
}

impl Options {
    fn parse(arguments: Vec<OsString>) -> Result<Options> {
        let arguments = flags::parse(arguments, &SWITCHES, &OPTIONS)?;
        Ok(Options {
            selection: Selection::new(&arguments)?,
            rustc: arguments.path("--rustc"),
            destination: arguments.path("-o"),
            sender: arguments.text("--with"),
            copies: arguments.has("--copy"),
            is_forced: arguments.has("--force"),
        })
    }
}

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let mut options = Options::parse(arguments)?;
    let workspace = problems::workspace()?;
    names::default_to_this_folder(&workspace, &mut options.selection.names);
    let named = names::find_one(&workspace, &options.selection.names)?;
    let binary = named.binary;
    let mut problem = options.selection.prepare(&workspace, named)?;
    let link = problem.settings.links().first().cloned();
    if options.sender.is_some() && link.is_none() {
        let package = &binary.package.name;
        return Err(format!(
            "--with needs a link; add it to links in problems/{package}/Cargo.toml"
        ));
    }
    let path = match &options.destination {
        Some(path) => path.clone(),
        None => workspace.folder("submit")?.join(format!("{}.rs", binary.name)),
    };
    file::refuse_to_lose(&path)?;

    // An earlier file must not be pasted in place of one that is rejected.
    if options.destination.is_none() && path.exists() {
        std::fs::remove_file(&path).map_err(failed("remove", &path))?;
    }
    let hold_back = |advice: &str| {
        say!("Held back: nothing was written.{advice}");
        if path.exists() {
            say!("{INDENT}{} is old: it is from an earlier run", path.display());
        }
    };

    let compiler = Compiler::new(&workspace, options.rustc.as_deref())?;
    compiler.fit(&mut problem.settings)?;
    let mut report = Report { allows_unanswered: true, ..Report::default() };
    report.keep_fair(&mut problem);
    let candidate = match Candidate::new(&problem, &compiler) {
        Ok(candidate) => candidate,
        Err(Error::CannotRun(why)) => return Err(why),
        Err(Error::Refused(errors)) => {
            report.compile_error(binary.name, &errors, 1);
            hold_back("");
            return Ok(false);
        }
    };
    let Trial { mut report, failed, advice, trouble, .. } =
        Trial::run(&candidate, &problem, report)?;
    for line in advice {
        say!("  {line}");
    }

    let text = &candidate.submission.text;
    let is_written = failed.is_empty() || options.is_forced;
    if is_written {
        file::save(&path, text)?;
        let state = match (failed.len(), report.passed) {
            (0, 0) => "Written",
            (0, _) => "Ready",
            _ => "Forced",
        };
        say!("{state}: {} ({} bytes)", path.display(), text.len());
        describe(&candidate.submission);
        if let Some(site) = problem.settings.site() {
            report.omissions.extend(other_versions(site, &candidate.submission, &compiler));
        }
    } else {
        hold_back(" To write the file anyway, add --force.");
    }
    if !failed.is_empty() {
        say!("{INDENT}failed: {}", failed.join(", "));
    }
    report.print_omissions(INDENT);
    if !is_written {
        return trouble.map_or(Ok(false), Err);
    }
    if let Some(link) = &link {
        say!("{INDENT}for {}", clip(link, 200));
    }
    if options.copies {
        clipboard::copy(text)?;
    }
    match (&options.sender, &link) {
        (Some(command), Some(link)) => pass_on(command, link, &path),
        _ => Ok(true),
    }
}

fn describe(submission: &Submission) {
    say!("{INDENT}compiled in edition {}", submission.edition);
    let provided = Vec::from_iter(submission.provided.named.iter().map(|(name, _)| &name[..]));
    if !provided.is_empty() {
        say!("{INDENT}left out, since the judge has them: {}", provided.join(", "));
    }
}

/// The judge's compiler if it is older than the one that was tried, and its crates if they differ.
fn other_versions(site: &Site, submission: &Submission, compiler: &Compiler) -> Vec<String> {
    let mut omissions = Vec::new();
    let judge = site.name;
    if let Some((theirs, ours)) = site.rust.zip(compiler.rust()).filter(|(a, b)| a < b) {
        omissions.push(format!(
            "on {judge}'s Rust 1.{theirs}, because we used Rust 1.{ours}; to try another, add --rustc PATH"
        ));
    }
    for (name, ours) in &submission.versions {
        if let Some(Offer { version, .. }) =
            site.crates().find(|offer| offer.name == name && offer.version != ours)
        {
            omissions.push(format!(
                "with {judge}'s {name} {version}, as {ours} was used; \
                 to use the judge's, run: cargo update {name}@{ours} --precise {version}"
            ));
        }
    }
    omissions
}

/// The command keeps the terminal, since it may ask for a password.
fn pass_on(command: &str, link: &str, file: &Path) -> Result<bool> {
    let program = Program::shell(command).with([link]).with([file]);
    let status =
        program.command().status().map_err(|cause| format!("cannot run {program}: {cause}"))?;
    status.success().then_some(true).ok_or(format!("{program} failed: {status}"))
}
