//! Compiling one file as a judge would.

use super::source::{default_rustc, Submission};
use crate::cli::terminal::note;
use harness::files::{self, failed, Scratch};
use harness::process::Program;
use harness::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Compiler {
    rustc: PathBuf,
    edition: Option<String>,
}

impl Compiler {
    /// By default it is the usual `rustc`, with each binary's own edition.
    pub fn new(rustc: Option<PathBuf>, edition: Option<String>) -> Result<Compiler> {
        let rustc = rustc.unwrap_or_else(default_rustc);
        let mut trial = Command::new(&rustc);
        trial.args(edition.iter().flat_map(|year| ["--edition", year])).arg("--print=sysroot");
        match trial.output().map_err(failed("run", &rustc))? {
            output if output.status.success() => Ok(Compiler { rustc, edition }),
            output => Err(format!(
                "{} says: {}",
                rustc.display(),
                String::from_utf8_lossy(&output.stderr).trim_end()
            )),
        }
    }

    pub fn compile(&self, submission: &Submission, scratch: &Scratch) -> Result<Program> {
        let file = scratch.file(&format!("{}.rs", submission.name), &submission.text)?;
        self.compile_file(&file, &submission.edition, &submission.provided, scratch)
    }

    /// Compiles into `scratch`, with the named `libraries`. Warnings are passed on.
    pub fn compile_file(
        &self,
        file: &Path,
        edition: &str,
        libraries: &[(String, PathBuf)],
        scratch: &Scratch,
    ) -> Result<Program> {
        let executable =
            scratch.path().join(files::name(file)).with_extension(std::env::consts::EXE_EXTENSION);
        let mut command = Command::new(&self.rustc);
        command.args([
            "-O",
            "--cfg",
            "ONLINE_JUDGE",
            "--edition",
            self.edition.as_deref().unwrap_or(edition),
        ]);
        for (name, library) in libraries {
            command.arg(format!("--extern={name}={}", library.display()));
            command.arg("-L").arg(library.with_file_name(""));
        }
        // A judge on Windows gives the stack when it links, as `.cargo/config.toml` does.
        command.args(cfg!(target_env = "msvc").then_some("-Clink-arg=/STACK:268435456"));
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
        Ok(Program::file(executable))
    }
}
