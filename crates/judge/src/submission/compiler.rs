//! Compiling one file as a judge would.

use super::rustc;
use super::source::Submission;
use crate::cli::terminal::note;
use crate::cli::Arguments;
use bundle::Libraries;
use harness::files::{self, failed};
use harness::process::{Program, Scratch};
use harness::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

/// By default it is the usual `rustc`, with each binary's own edition.
#[derive(Clone, Default)]
pub struct CompilerChoice {
    pub rustc: Option<PathBuf>,
    pub edition: Option<String>,
}

impl CompilerChoice {
    pub fn new(arguments: &Arguments) -> CompilerChoice {
        CompilerChoice { rustc: arguments.path("--rustc"), edition: arguments.text("--edition") }
    }
}

pub struct Compiler {
    rustc: PathBuf,
    edition: Option<String>,
    checks_overflow: bool,
}

impl Compiler {
    pub fn new(choice: &CompilerChoice) -> Result<Compiler> {
        let CompilerChoice { rustc, edition } = choice.clone();
        let rustc = rustc.unwrap_or_else(rustc::usual);
        let mut trial = Command::new(&rustc);
        trial.args(edition.iter().flat_map(|year| ["--edition", year])).arg("--print=sysroot");
        match trial.output().map_err(failed("run", &rustc))? {
            output if output.status.success() => {
                Ok(Compiler { rustc, edition, checks_overflow: false })
            }
            output => Err(format!(
                "{} says: {}",
                rustc.display(),
                String::from_utf8_lossy(&output.stderr).trim_end()
            )),
        }
    }

    /// The same, making programs that stop at an overflow, which at a judge would wrap in silence.
    pub fn with_overflow_checks(&self) -> Compiler {
        Compiler { rustc: self.rustc.clone(), edition: self.edition.clone(), checks_overflow: true }
    }

    /// Only the compiler that built a library can link it.
    pub fn refuse_to_keep(&self, kept: &[String]) -> Result<()> {
        if kept.is_empty() || rustc::version(&self.rustc)? == rustc::version(&rustc::usual())? {
            return Ok(());
        }
        Err("--keep does not go with this --rustc, which cannot link the crates that Cargo builds; drop one of them".into())
    }

    pub fn compile(&self, submission: &Submission, scratch: &Scratch) -> Result<Program> {
        let file = scratch.file(&format!("{}.rs", submission.name), &submission.text)?;
        self.compile_file(&file, &submission.edition, &submission.provided, scratch)
    }

    /// Compiles into `scratch`, with `libraries`. Warnings are passed on.
    pub fn compile_file(
        &self,
        file: &Path,
        edition: &str,
        libraries: &Libraries,
        scratch: &Scratch,
    ) -> Result<Program> {
        let executable =
            scratch.path().join(files::name(file)).with_extension(std::env::consts::EXE_EXTENSION);
        let mut command = Command::new(&self.rustc);
        command.args(["-O", "--edition", self.edition.as_deref().unwrap_or(edition)]);
        command.args(libraries.flags());
        if self.checks_overflow {
            command.args(["-Coverflow-checks", "--cap-lints=allow"]);
        }
        let output = command
            .arg(file)
            .arg("-o")
            .arg(&executable)
            .output()
            .map_err(failed("run", &self.rustc))?;
        let report = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            return Err(report.into());
        } else if !report.is_empty() {
            note!("{}", report.trim_end());
        }
        Ok(Program::built(executable))
    }
}
