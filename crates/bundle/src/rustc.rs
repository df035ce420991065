//! Running the compiler, and reading what it says.

use crate::plan::Plan;
use json::Json;
use std::collections::{BTreeSet, HashMap};
use std::ffi::{OsStr, OsString};
use std::ops::Range;
use std::path::PathBuf;
use std::process::{Command, Output};

const FILE: &str = "bundle.rs";

/// The lints for code that compiles before and from an edition, but not to the same program.
pub(crate) const CHANGES_OF_MEANING: [(&str, &str); 7] = [
    ("2021", "array_into_iter"),
    ("2021", "non_fmt_panics"),
    ("2021", "rust_2021_incompatible_closure_captures"),
    ("2024", "boxed_slice_into_iter"),
    ("2024", "dependency_on_unit_never_type_fallback"),
    ("2024", "if_let_rescope"),
    ("2024", "tail_expr_drop_order"),
];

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
    pub(crate) fn messages(&self, command: &mut Command) -> Result<Vec<Json>, String> {
        let flags = ["--error-format=json", "--cap-lints=warn", "-Cdebug-assertions=off"];
        let output = self.run(command.args(flags))?;
        let report = String::from_utf8_lossy(&output.stderr);
        let messages: Vec<Json> =
            report.lines().filter_map(|line| json::parse(line).ok()).collect();
        let is_explained =
            |message: &Json| Diagnostic::new(message).is_some_and(|found| found.is_error);
        if !output.status.success() && !messages.iter().any(is_explained) {
            return Err(format!("rustc failed:\n{report}"));
        }
        Ok(messages)
    }

    fn run(&self, command: &mut Command) -> Result<Output, String> {
        command.output().map_err(|cause| format!("cannot run {}: {cause}", self.program.display()))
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

/// A function that rustc made code for.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Instance {
    /// With its types, as in `<i64 as bundle::fastio::Printable>::print`.
    pub(crate) symbol: String,
    /// Its plain name and its line, if it is written in the bundle.
    pub(crate) written: Option<(String, usize)>,
}

#[derive(Default)]
pub(crate) struct Report {
    pub(crate) errors: Vec<Diagnostic>,
    /// The warnings in each configuration.
    pub(crate) warnings: Vec<Vec<Diagnostic>>,
    pub(crate) instances: BTreeSet<Instance>,
}

/// Compiles versions of one program.
pub(crate) struct Compiler<'r> {
    rustc: &'r Rustc,
    flags: Vec<OsString>,
    /// The `cfg` options that hold on this machine.
    options: Vec<String>,
    edition: &'r str,
}

impl<'r> Compiler<'r> {
    pub(crate) fn new(rustc: &'r Rustc, plan: &'r Plan) -> Result<Self, String> {
        let printed = rustc.run(rustc.command().args(["--print=cfg", "-O"]))?.stdout;
        let options = String::from_utf8_lossy(&printed).lines().map(String::from).collect();
        Ok(Compiler { rustc, flags: plan.provided().flags(), options, edition: plan.edition() })
    }

    /// Whether a `cfg` option holds.
    pub(crate) fn holds(&self, option: &str) -> Option<bool> {
        Some(self.options.iter().any(|known| known == option))
    }

    /// The errors and warnings for `text`, with `lints` on.
    pub(crate) fn check(&self, text: &str, lints: &[&str]) -> Result<Report, String> {
        let lints = lints.iter().map(|lint| format!("--force-warn={lint}"));
        self.compile(text, &Vec::from_iter(lints.chain(["--emit=metadata".into()])), false)
    }

    /// Compiles `text` as far as LLVM's input, which has every function that `main` can reach.
    pub(crate) fn instantiate(&self, text: &str) -> Result<Report, String> {
        let flags = [
            "--emit=llvm-ir",
            "-Cno-prepopulate-passes",
            "-Ccodegen-units=1",
            "-Cdebuginfo=line-tables-only",
            "-Csymbol-mangling-version=v0",
        ];
        self.compile(text, &flags, true)
    }

    fn compile(
        &self,
        text: &str,
        flags: &[impl AsRef<OsStr>],
        makes_code: bool,
    ) -> Result<Report, String> {
        let (file, mut report) = (self.rustc.scratch.join(FILE), Report::default());
        let failed = |cause| format!("cannot work on {}: {cause}", file.display());
        std::fs::write(&file, text).map_err(failed)?;
        {
            let mut command = self.rustc.command();
            command.args(["--edition", self.edition, FILE]).args(flags).args(&self.flags);
            let messages = self.rustc.messages(&mut command)?;
            let (errors, warnings): (Vec<_>, _) =
                messages.iter().filter_map(Diagnostic::new).partition(|found| found.is_error);
            report.errors.extend(errors);
            report.warnings.push(warnings);
            if makes_code && report.errors.is_empty() {
                let code = std::fs::read(file.with_extension("ll")).map_err(failed)?;
                report.instances.extend(instances(&String::from_utf8_lossy(&code)));
            }
        }
        Ok(report)
    }
}

/// The functions that LLVM's text defines:
///
/// ```text
/// ; <i64 as bundle::Show>::show
/// define internal i8 @_RNvX...(ptr %self) !dbg !92 {
/// !69 = !DIFile(filename: "bundle.rs", ...)
/// !92 = distinct !DISubprogram(name: "show", ..., file: !69, line: 5, ...)
/// ```
fn instances(code: &str) -> Vec<Instance> {
    let metadata = code.lines().filter(|line| line.starts_with('!'));
    let nodes: HashMap<&str, &str> = metadata.filter_map(|line| line.split_once(" = ")).collect();
    let written = |definition: &str| {
        let node = nodes.get(field(definition, " !dbg ", &[' '])?)?;
        let file = nodes.get(field(node, ", file: ", &[','])?)?;
        let name = field(node, "(name: \"", &['"', '<'])?.to_string();
        let line = field(node, ", line: ", &[',', ')'])?.parse().ok()?;
        (field(file, "filename: \"", &['"'])? == FILE).then_some((name, line))
    };
    let (mut symbol, mut found) = ("", Vec::new());
    for line in code.lines() {
        if line.starts_with("define ") {
            found.push(Instance { symbol: symbol.into(), written: written(line) });
        } else if line.is_empty() || line.starts_with("; ") && !line.starts_with("; Function Attrs")
        {
            symbol = line.trim_start_matches("; ");
        }
    }
    found
}

fn field<'t>(text: &'t str, label: &str, ends: &[char]) -> Option<&'t str> {
    text.split_once(label)?.1.split(ends).next()
}
