//! `scripts/bundle`, and compiling a bundle as a judge would.

mod crates;

use crate::arguments::Arguments;
use crate::files::{self, failed, Scratch};
use crate::process::Program;
use crate::workspace::{Binary, Workspace};
use crate::Result;
use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const HELP: &str = "Usage: scripts/bundle BINARY [-o FILE]

Prints BINARY and the library code that it reaches as one source file, after seeing it compile.

  -o FILE  write it there instead; only an earlier bundle is ever replaced";

/// The tightest limit on a source among the judges.
const SOURCE_LIMIT: usize = 50_000;

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let arguments = Arguments::parse(arguments, &["--lean"], &["-o", "--keep"])?;
    let [name] = &arguments.names[..] else { return Err("expected one BINARY; try --help".into()) };
    let workspace = Workspace::find()?;
    let (binary, destination) = (workspace.binary(name)?, arguments.paths("-o").pop());
    destination.as_deref().map_or(Ok(()), refuse_other_files)?;
    let text = source(
        &workspace,
        binary,
        arguments.has("--lean"),
        &Vec::from_iter(arguments.text("--keep")),
    )?;
    match destination {
        Some(path) => save(&path, &text)?,
        None => match std::io::stdout().write_all(text.as_bytes()) {
            Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
                return Err(format!("cannot write the bundle: {cause}"))
            }
            _ => {}
        },
    }
    note!("{}: {} bytes", binary.name, text.len());
    if text.len() > SOURCE_LIMIT {
        note!("warning: some judges take at most {SOURCE_LIMIT} bytes");
    }
    Ok(true)
}

fn refuse_other_files(path: &Path) -> Result<()> {
    let is_replaceable = |bytes: Vec<u8>| {
        bytes.is_empty() || files::to_utf8(&bytes).starts_with(bundle::MARK.as_bytes())
    };
    match path.symlink_metadata() {
        Ok(found) if !found.is_file() || !is_replaceable(files::read(path)?) => {
            Err(format!("{} exists and is not a bundle, so it is left alone", path.display()))
        }
        _ => Ok(()),
    }
}

/// Writes beside `path` and renames, so that it is never seen half written.
fn save(path: &Path, text: &str) -> Result<()> {
    let staging = Scratch::within(path.parent().unwrap_or(path))?;
    let staged = staging.file("bundle", text)?;
    refuse_other_files(path)?;
    std::fs::rename(staged, path).map_err(failed("write", path))
}

pub fn default_rustc() -> PathBuf {
    std::env::var_os("RUSTC").unwrap_or("rustc".into()).into()
}

fn source(workspace: &Workspace, binary: Binary, is_lean: bool, kept: &[String]) -> Result<String> {
    crate::terminal::progress(&format!("bundling {}", binary.name));
    let scratch = workspace.scratch()?;
    let rustc = bundle::Rustc {
        program: default_rustc(),
        edition: binary.target.edition.clone(),
        scratch: scratch.path().into(),
    };
    let mut plan = bundle::Plan::default();
    let crates;
    (crates, plan.origins) = crates::of(workspace, binary, kept)?;
    plan.is_lean = is_lean;
    let text = bundle::bundle_with(&crates, &plan, &rustc);
    crate::terminal::progress("");
    text
}

/// A judge's compiler.
pub struct Compiler {
    rustc: PathBuf,
    edition: Option<String>,
}

impl Compiler {
    /// By default it is the usual `rustc`, with each binary's own edition.
    pub fn new(rustc: Option<PathBuf>, edition: Option<String>) -> Result<Compiler> {
        let rustc = rustc.unwrap_or_else(default_rustc);
        let mut trial = Command::new(&rustc);
        let trial = trial
            .args(edition.iter().flat_map(|year| ["--edition", year]))
            .arg("--print=sysroot")
            .output();
        match trial.map_err(failed("run", &rustc))? {
            output if output.status.success() => Ok(Compiler { rustc, edition }),
            output => Err(format!(
                "{} says: {}",
                rustc.display(),
                String::from_utf8_lossy(&output.stderr).trim_end()
            )),
        }
    }

    /// Bundles `binary` and compiles that into `scratch`. Warnings are passed on.
    pub fn compile(
        &self,
        workspace: &Workspace,
        binary: Binary,
        scratch: &Scratch,
    ) -> Result<Program> {
        let file =
            scratch.file(&format!("{}.rs", binary.name), source(workspace, binary, false, &[])?)?;
        self.compile_file(&file, &binary.target.edition, scratch)
    }

    pub fn compile_file(&self, file: &Path, edition: &str, scratch: &Scratch) -> Result<Program> {
        let executable =
            scratch.path().join(files::name(file)).with_extension(std::env::consts::EXE_EXTENSION);
        let mut command = Command::new(&self.rustc);
        command
            .args(["-O", "--edition", self.edition.as_deref().unwrap_or(edition)])
            .arg(file)
            .arg("-o")
            .arg(&executable);
        let output = command.output().map_err(failed("run", &self.rustc))?;
        let report = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            return Err(report.into());
        } else if !report.is_empty() {
            note!("{}", report.trim_end());
        }
        Ok(Program::file(executable))
    }
}
