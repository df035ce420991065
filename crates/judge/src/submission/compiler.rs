//! Compiling one file as a judge would.

use super::source::Submission;
use super::{memo, rustc};
use bundle::Libraries;
use harness::files::{self, failed};
use harness::process::{Program, Scratch};
use harness::workspace::{Settings, Workspace};
use harness::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

/// That program's time is not judged, and one unit is a fifth less work to compile.
const WITH_CHECKS: [&str; 3] = ["-Coverflow-checks", "-Ccodegen-units=1", "--cap-lints=allow"];

#[derive(Clone)]
pub struct Compiler {
    rustc: PathBuf,
    /// What `rustc -vV` says.
    version: String,
    /// Only the compiler that built a library can link it.
    links_cargos_crates: bool,
    checks_overflow: bool,
}

impl Compiler {
    /// The one that `--rustc` has `chosen`, or else Cargo's.
    pub fn new(workspace: &Workspace, chosen: Option<&Path>) -> Result<Compiler> {
        let usual = rustc::usual(&workspace.root);
        let rustc = chosen.map_or(usual.clone(), PathBuf::from);
        let version = rustc::version(&rustc)?;
        let links_cargos_crates = rustc == usual || version == rustc::version(&usual)?;
        Ok(Compiler { rustc, version, links_cargos_crates, checks_overflow: false })
    }

    /// The second number of its version.
    pub fn rust(&self) -> Option<u32> {
        self.version.split('.').nth(1)?.parse().ok()
    }

    /// The same, making programs that stop at an overflow, which at a judge would wrap in silence.
    pub fn with_overflow_checks(&self) -> Compiler {
        Compiler { checks_overflow: true, ..self.clone() }
    }

    /// Makes sure that it can compile a submission under `settings`. One that cannot link the
    /// judge's crates gets them bundled.
    pub fn fit(&self, settings: &mut Settings) -> Result<()> {
        if let Some(edition) = &settings.edition {
            let mut trial = Command::new(&self.rustc);
            let output = trial.args(["--edition", edition, "--print=sysroot"]).output();
            let output = output.map_err(failed("run", &self.rustc))?;
            if !output.status.success() {
                let said = String::from_utf8_lossy(&output.stderr);
                return Err(format!("{} says: {}", self.rustc.display(), said.trim_end()));
            }
        }
        settings.lists_its_crates |= !self.links_cargos_crates;
        if settings.kept.is_empty() || self.links_cargos_crates {
            return Ok(());
        }
        Err("--keep does not go with this --rustc, which cannot link the crates that Cargo builds; drop one of them".into())
    }

    pub fn compile(&self, submission: &Submission, scratch: &Scratch) -> Result<Program> {
        let file = scratch.file(&format!("{}.rs", submission.name), &submission.text)?;
        self.compile_file(&file, &submission.edition, &submission.provided, scratch)
            .map_err(|errors| format!("in edition {}:\n{errors}", submission.edition))
    }

    /// Like [`Compiler::compile`], but the last program of each binary is kept and used again.
    pub fn compile_once(
        &self,
        submission: &Submission,
        workspace: &Workspace,
        scratch: &Scratch,
    ) -> Result<Program> {
        let Submission { name, text, edition, provided, .. } = submission;
        // A script that stands in for rustc, or the environment, can change without our seeing it.
        if !rustc::is_a_toolchains(&self.rustc) || text.contains("env!") {
            return self.compile(submission, scratch);
        }
        let build = if self.checks_overflow { "checked" } else { "plain" };
        let folder = workspace.folder(&format!("judge/programs/{name}/{build}"))?;
        let compiler = memo::compiler_key(&self.rustc, provided)?;
        let key = text::digest(format!("{compiler}{edition}{text}").as_bytes());
        memo::program(&folder.join(key), scratch, || self.compile(submission, scratch))
    }

    /// Compiles into `scratch`, with `libraries`.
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
        command.args(["-O", "--edition", edition]).args(libraries.flags());
        if self.checks_overflow {
            command.args(WITH_CHECKS);
        }
        let output = command
            .arg(file)
            .arg("-o")
            .arg(&executable)
            .output()
            .map_err(failed("run", &self.rustc))?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        Ok(Program::built(executable))
    }
}
