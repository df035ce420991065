//! Compiling one file as a judge would.

use super::places::{Places, FOLDER};
use super::source::Submission;
use super::{rustc, Error};
use bundle::Libraries;
use harness::files::{self, failed};
use harness::process::Program;
use harness::workspace::{blames_the_source, text, Settings, Workspace};
use harness::Result;
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

/// That program's time is not judged. Two units that are optimised apart are a fifth less work to
/// compile, and can still share two processors with the plain build.
const WITH_CHECKS: [&str; 4] =
    ["-Coverflow-checks", "-Ccodegen-units=2", "-Clto=off", "--cap-lints=allow"];

#[derive(Clone)]
pub struct Compiler {
    rustc: PathBuf,
    /// Only the compiler that built a library can link it.
    links_cargos_crates: bool,
    checks_overflow: bool,
}

impl Compiler {
    /// The one that `--rustc` has `chosen`, or else Cargo's.
    pub fn new(workspace: &Workspace, chosen: Option<&Path>) -> Result<Compiler> {
        let usual = rustc::usual(&workspace.root);
        let rustc = chosen.map_or(usual.clone(), PathBuf::from);
        let links_cargos_crates = rustc::version(&rustc)? == rustc::version(&usual)?;
        Ok(Compiler { rustc, links_cargos_crates, checks_overflow: false })
    }

    /// The second number of its version.
    pub fn rust(&self) -> Option<u32> {
        rustc::version(&self.rustc).ok()?.split('.').nth(1)?.parse().ok()
    }

    /// The same, making programs that stop at an overflow, which at a judge would wrap in silence.
    pub fn with_overflow_checks(&self) -> Compiler {
        Compiler { checks_overflow: true, ..self.clone() }
    }

    /// One that cannot link the judge's crates gets them bundled.
    pub fn fit(&self, settings: &mut Settings) -> Result<()> {
        if self.links_cargos_crates {
            return Ok(());
        } else if settings.kept().next().is_none() {
            settings.kept = Some(Vec::new());
            return Ok(());
        }
        Err("--keep does not go with this --rustc, which cannot link the crates that Cargo builds; drop one of them".into())
    }

    /// The last program of each binary is kept, and used again.
    pub fn compile(
        &self,
        submission: &Submission,
        workspace: &Workspace,
    ) -> std::result::Result<Program, Error> {
        let Submission { name, text, edition, provided, .. } = submission;
        let build = if self.checks_overflow { "checked" } else { "plain" };
        // `env!` and `option_env!` can read any variable.
        let variables = text.contains("env!").then(|| Vec::from_iter(std::env::vars_os()));
        let key = (rustc::key(&self.rustc, provided)?, edition, text, variables);
        let source = format!("{name}.rs");
        let kind = format!("programs/{name}/{build}");
        let entry = workspace.store()?.get_or_make(&kind, key, |folder| {
            files::create(&folder.join(&source), text)?;
            self.run(&folder.join(&source), edition, provided, folder).map_err(
                |error| match error {
                    Error::Refused(why) => Error::Refused(format!("in edition {edition}:\n{why}")),
                    other => other,
                },
            )
        })?;
        let program = Program::own(entry.file(&source).with_extension(EXE_EXTENSION), entry.copy);
        let places = Places::new(submission, &workspace.root);
        Ok(program.with_errors_rewritten(move |errors| places.in_the_sources(errors)))
    }

    /// Compiles any file, with `libraries`.
    pub fn compile_file(
        &self,
        file: &Path,
        edition: &str,
        libraries: &Libraries,
        workspace: &Workspace,
    ) -> std::result::Result<Program, Error> {
        let home = workspace.scratch()?;
        self.run(file, edition, libraries, home.path())?;
        Ok(Program::own(executable(file, home.path()), home))
    }

    fn run(
        &self,
        file: &Path,
        edition: &str,
        libraries: &Libraries,
        folder: &Path,
    ) -> std::result::Result<(), Error> {
        let mut command = Command::new(&self.rustc);
        command.args(["-O", "--error-format=json", "--edition", edition]).args(libraries.flags());
        if self.checks_overflow {
            command.args(WITH_CHECKS);
        }
        command.arg(format!("--remap-path-prefix={}={FOLDER}", folder.display()));
        command.arg(file).arg("-o").arg(executable(file, folder));
        let output = command.output().map_err(failed("run", &self.rustc))?;
        if output.status.success() {
            return Ok(());
        }
        let lines = String::from_utf8_lossy(&output.stderr);
        let in_words =
            |line: &str| json::parse(line).map_or(format!("{line}\n"), |it| text(&it["rendered"]));
        let said = String::from_iter(lines.lines().map(in_words));
        if lines.lines().flat_map(json::parse).any(|message| blames_the_source(&message)) {
            return Err(Error::Refused(said));
        }
        Err(format!("rustc failed ({}):\n{}", output.status, said.trim_end()).into())
    }
}

fn executable(source: &Path, folder: &Path) -> PathBuf {
    folder.join(files::name(source)).with_extension(EXE_EXTENSION)
}
