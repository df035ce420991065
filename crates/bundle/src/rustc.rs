//! Running the compiler, and reading what it says.

use crate::plan::Plan;
use crate::Error;
use json::Json;
use std::ffi::OsString;
use std::ops::Range;
use std::path::PathBuf;
use std::process::{Command, Output};

pub(crate) const FILE: &str = "bundle.rs";

/// The compiler that finds dead code. It must be recent; the bundle may then go to any other.
#[derive(Clone, Debug)]
pub struct Rustc {
    /// The `rustc` program.
    pub program: PathBuf,
    /// An existing folder that nothing else is using.
    pub scratch: PathBuf,
}

impl Rustc {
    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(&self.scratch);
        command
    }

    /// The messages of `command`. No lint is an error, whatever the source asks for.
    pub(crate) fn messages(&self, command: &mut Command) -> Result<Vec<Json>, Error> {
        let flags = ["--error-format=json", "--cap-lints=warn", "-Cdebug-assertions=off"];
        let output = self.run(command.args(flags))?;
        let report = String::from_utf8_lossy(&output.stderr);
        let messages: Vec<Json> =
            report.lines().filter_map(|line| json::parse(line).ok()).collect();
        let is_explained =
            |message: &Json| Diagnostic::new(message).is_some_and(|found| found.is_error);
        if !output.status.success() && !messages.iter().any(is_explained) {
            let rendered = messages.iter().filter_map(|message| message["rendered"].text());
            let said =
                if messages.is_empty() { report.into() } else { String::from_iter(rendered) };
            return Err(format!("rustc failed ({}):\n{said}", output.status).into());
        }
        Ok(messages)
    }

    fn run(&self, command: &mut Command) -> Result<Output, Error> {
        let failure = |cause| format!("cannot run {}: {cause}", self.program.display());
        Ok(command.output().map_err(failure)?)
    }
}

pub(crate) struct Diagnostic {
    pub(crate) is_error: bool,
    /// A lint's name or an error's number.
    pub(crate) code: String,
    pub(crate) message: String,
    /// Its labels and notes.
    pub(crate) details: String,
    /// The bytes of the bundle that it is about.
    pub(crate) spans: Vec<Range<usize>>,
}

impl Diagnostic {
    fn new(message: &Json) -> Option<Diagnostic> {
        let primary = || {
            message["spans"].items().iter().filter(|span| span["is_primary"] == Json::Bool(true))
        };
        let notes = message["children"].items().iter().filter_map(|child| child["message"].text());
        let labels = primary().filter_map(|span| span["label"].text());
        let is_summary = message["spans"].items().is_empty() && message["code"] == Json::Null;
        (!is_summary).then_some(Diagnostic {
            is_error: message["level"].text()? == "error",
            code: message["code"]["code"].text().unwrap_or_default().into(),
            message: message["message"].text()?.into(),
            details: labels.chain(notes.filter(|note| !note.contains("other types"))).collect(),
            spans: primary().filter_map(bytes_in_bundle).collect(),
        })
    }
}

/// Where a span is, or else the call of another crate's macro that it came from.
fn bytes_in_bundle(span: &Json) -> Option<Range<usize>> {
    if span["file_name"].text()? == FILE {
        return bytes(span);
    }
    bytes_in_bundle(&span["expansion"]["span"])
}

pub(crate) fn bytes(span: &Json) -> Option<Range<usize>> {
    Some(span["byte_start"].number()? as usize..span["byte_end"].number()? as usize)
}

#[derive(Default)]
pub(crate) struct Report {
    pub(crate) errors: Vec<Diagnostic>,
    pub(crate) warnings: Vec<Diagnostic>,
}

/// Compiles versions of one program.
#[derive(Clone)]
pub(crate) struct Compiler<'r> {
    rustc: &'r Rustc,
    flags: Vec<OsString>,
    /// The `cfg` options that hold on this machine.
    options: Vec<String>,
    edition: &'r str,
}

impl<'r> Compiler<'r> {
    pub(crate) fn new(rustc: &'r Rustc, plan: &'r Plan) -> Result<Self, Error> {
        let printed = rustc.run(rustc.command().args(["--print=cfg", "-O"]))?.stdout;
        let options = String::from_utf8_lossy(&printed).lines().map(String::from).collect();
        Ok(Compiler { rustc, flags: plan.provided().flags(), options, edition: &plan.edition })
    }

    pub(crate) fn in_edition<'e>(&'e self, edition: &'e str) -> Compiler<'e> {
        Compiler { edition, ..self.clone() }
    }

    /// Whether a `cfg` option holds.
    pub(crate) fn holds(&self, option: &str) -> Option<bool> {
        Some(self.options.iter().any(|known| known == option))
    }

    /// The errors and warnings for `text`, with `lints` on.
    pub(crate) fn check(&self, text: &str, lints: &[&str]) -> Result<Report, Error> {
        let lints = lints.iter().map(|lint| format!("--force-warn={lint}"));
        self.report(self.command(FILE, text)?.args(lints).arg("--emit=metadata"))
    }

    /// LLVM's input for `text`, before any optimisation, or the errors.
    pub(crate) fn translate(&self, text: &str) -> Result<Result<String, Report>, Error> {
        let flags = [
            "--emit=llvm-ir",
            "-Awarnings",
            "-Cno-prepopulate-passes",
            "-Ccodegen-units=1",
            "-Cdebuginfo=line-tables-only",
            "-Csymbol-mangling-version=v0",
        ];
        let report = self.report(self.command(FILE, text)?.args(flags))?;
        if !report.errors.is_empty() {
            return Ok(Err(report));
        }
        let file = self.rustc.scratch.join(FILE).with_extension("ll");
        let code = std::fs::read(&file)
            .map_err(|cause| format!("cannot read {}: {cause}", file.display()))?;
        Ok(Ok(String::from_utf8_lossy(&code).into()))
    }

    /// Gives `work` a compiler with a folder of its own, so that it may run beside this one.
    pub(crate) fn apart<T>(
        &self,
        work: impl FnOnce(&Compiler) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let scratch = self.rustc.scratch.join("apart");
        std::fs::create_dir_all(&scratch)
            .map_err(|cause| format!("cannot create {}: {cause}", scratch.display()))?;
        work(&Compiler { rustc: &Rustc { scratch, ..self.rustc.clone() }, ..self.clone() })
    }

    /// The line, the column and the message of each use of a deprecated item in `text`. There may be
    /// a hundred thousand, so they come in rustc's short form. It may run beside another call.
    pub(crate) fn deprecations(&self, text: &str) -> Result<Vec<(usize, usize, String)>, Error> {
        const COPY: &str = "marked.rs";
        let flags = [
            "--emit=metadata",
            "--error-format=short",
            "--cap-lints=allow",
            "--force-warn=deprecated",
        ];
        let output =
            self.rustc.run(self.command(COPY, text)?.args(flags).arg("-Cdebug-assertions=off"))?;
        let parse = |line: &str| {
            let mut fields = line.strip_prefix(COPY)?.splitn(4, ':').skip(1);
            Some((
                fields.next()?.parse().ok()?,
                fields.next()?.parse().ok()?,
                fields.next()?.into(),
            ))
        };
        Ok(String::from_utf8_lossy(&output.stderr).lines().filter_map(parse).collect())
    }

    fn command(&self, name: &str, text: &str) -> Result<Command, Error> {
        let file = self.rustc.scratch.join(name);
        std::fs::write(&file, text)
            .map_err(|cause| format!("cannot write {}: {cause}", file.display()))?;
        let mut command = self.rustc.command();
        command.args(["--edition", self.edition, name]).args(&self.flags);
        Ok(command)
    }

    fn report(&self, command: &mut Command) -> Result<Report, Error> {
        let messages = self.rustc.messages(command)?;
        let (errors, warnings) =
            messages.iter().filter_map(Diagnostic::new).partition(|found| found.is_error);
        Ok(Report { errors, warnings })
    }
}
