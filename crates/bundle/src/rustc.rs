//! Running the compiler, and reading what it says.

use json::Json;
use std::ops::Range;
use std::path::PathBuf;
use std::process::{Command, Output};

/// The compiler that finds dead code. It must be recent; the bundle may then go to any other.
#[derive(Clone, Debug)]
pub struct Rustc {
    /// The `rustc` program.
    pub program: PathBuf,
    /// The edition of the binary.
    pub edition: String,
    /// An existing folder that nothing else is using.
    pub scratch: PathBuf,
}

pub(crate) struct Diagnostic {
    pub(crate) is_error: bool,
    /// A lint's name or an error's number.
    pub(crate) code: String,
    pub(crate) message: String,
    pub(crate) rendered: String,
    /// The bytes that it is about.
    pub(crate) spans: Vec<Range<usize>>,
}

impl Rustc {
    /// The errors and warnings for `text`. No lint is an error, whatever the text asks for.
    pub(crate) fn check(&self, text: &str) -> Result<Vec<Diagnostic>, String> {
        let lints =
            ["--force-warn=dead_code", "--force-warn=unused_imports", "--force-warn=unused_macros"];
        let flags =
            [&["--emit=metadata", "--error-format=json", "--cap-lints=warn"][..], &lints].concat();
        let output = self.compile(text, &flags)?;
        let report = String::from_utf8_lossy(&output.stderr);
        let messages = report.lines().filter_map(|line| json::parse(line).ok());
        let diagnostics: Vec<Diagnostic> =
            messages.filter_map(|message| diagnostic(&message)).collect();
        if !output.status.success() && !diagnostics.iter().any(|diagnostic| diagnostic.is_error) {
            return Err(format!("rustc failed:\n{report}"));
        }
        Ok(diagnostics)
    }

    /// Compiles `text` as far as LLVM's input, which finds the errors that only code generation
    /// does. LLVM's own work finds no more, and can take as long again.
    pub(crate) fn build(&self, text: &str) -> Result<(), String> {
        let output = self.compile(
            text,
            &["--emit=llvm-bc", "-Cno-prepopulate-passes", "-Cdebug-assertions=off"],
        )?;
        let report = String::from_utf8_lossy(&output.stderr);
        output
            .status
            .success()
            .then_some(())
            .ok_or_else(|| format!("the bundle does not compile:\n{report}"))
    }

    /// The `cfg` options that hold on this machine.
    pub(crate) fn options(&self) -> Result<Vec<String>, String> {
        let output = self.run(&["--print=cfg"])?;
        Ok(String::from_utf8_lossy(&output.stdout).lines().map(String::from).collect())
    }

    fn compile(&self, text: &str, flags: &[&str]) -> Result<Output, String> {
        let file = self.scratch.join("bundle.rs");
        std::fs::write(&file, text)
            .map_err(|cause| format!("cannot write {}: {cause}", file.display()))?;
        self.run(&[flags, &["--edition", &self.edition, "bundle.rs"]].concat())
    }

    fn run(&self, arguments: &[&str]) -> Result<Output, String> {
        let output =
            Command::new(&self.program).args(arguments).current_dir(&self.scratch).output();
        output.map_err(|cause| format!("cannot run {}: {cause}", self.program.display()))
    }
}

fn diagnostic(message: &Json) -> Option<Diagnostic> {
    let is_ours = |span: &&Json| {
        span["is_primary"] == Json::Bool(true) && span["file_name"].text() == Some("bundle.rs")
    };
    let bytes = |span: &Json| {
        Some(span["byte_start"].number()? as usize..span["byte_end"].number()? as usize)
    };
    let is_summary = message["spans"].items().is_empty() && message["code"] == Json::Null;
    (!is_summary).then_some(Diagnostic {
        is_error: message["level"].text()? == "error",
        code: message["code"]["code"].text().unwrap_or_default().into(),
        message: message["message"].text()?.into(),
        rendered: message["rendered"].text()?.into(),
        spans: message["spans"].items().iter().filter(is_ours).filter_map(bytes).collect(),
    })
}
