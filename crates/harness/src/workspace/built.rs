//! What Cargo said of a build.

use super::packages::{text, Binary};
use crate::files::{self, Result};
use crate::process::{Program, Scratch};
use json::Json;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::process::Output;

/// Rust lets only a plain import by name replace a macro of its prelude.
const IMPORT_HINT: &str = "hint: write `use fastio::short::{print, println};` in each module that \
    prints, without #[rustfmt::skip]\n";

#[derive(Default)]
pub struct Built {
    messages: Vec<Json>,
    refusals: Vec<Refusal>,
    /// This command's own copy of each program, by the path that Cargo gave.
    copies: HashMap<String, Program>,
}

/// Why Cargo would not build a program.
struct Refusal {
    package: String,
    name: String,
    reason: String,
}

impl Built {
    /// The messages, and Cargo's own reason if it failed. A failure that is no fault of the code, such
    /// as a full disk, is an error.
    pub(super) fn new(output: &Output) -> Result<(Built, Option<String>)> {
        let lines = String::from_utf8_lossy(&output.stdout);
        let messages = lines.lines().filter_map(|line| json::parse(line).ok()).collect();
        let built = Built { messages, ..Built::default() };
        if output.status.success() {
            return Ok((built, None));
        }
        let reason = String::from_utf8_lossy(&output.stderr).trim_end().to_string();
        let reason = if reason.is_empty() { output.status.to_string() } else { reason };
        // If rustc failed and gave no error of its own, it crashed or was killed.
        let was_cut_short = reason.contains("could not compile") && built.errors(None).is_empty();
        let errors = || built.diagnostics("error");
        let is_explained = |error: &Json| {
            errors().any(|it| it["target"] == error["target"] && blames_the_source(&it["message"]))
        };
        if was_cut_short || files::is_the_systems(&reason) || !errors().all(is_explained) {
            return Err(format!("Cargo could not build:\n{}{reason}", built.errors(None)));
        }
        Ok((built, Some(reason)))
    }

    pub(super) fn take_copies(&mut self, scratch: impl Fn() -> Result<Scratch>) -> Result<()> {
        let mut copies = HashMap::new();
        for artifact in self.artifacts() {
            let Some(file) = artifact["executable"].text() else { continue };
            let home = scratch()?;
            let copy = home.path().join(files::name(Path::new(file)));
            files::link_or_copy(Path::new(file), &copy)?;
            copies.insert(file.into(), Program::own(copy, home));
        }
        self.copies = copies;
        Ok(())
    }

    /// Whether Cargo got as far as compiling.
    pub(super) fn has_started(&self) -> bool {
        self.artifacts().next().is_some()
    }

    pub(super) fn absorb(&mut self, other: Built) {
        self.messages.extend(other.messages);
    }

    pub(super) fn refuse(&mut self, binary: Binary, reason: String) {
        let package = binary.package.name.clone();
        self.refusals.push(Refusal { package, name: binary.name.into(), reason });
    }

    fn with_reason<'b>(&'b self, reason: &'b str) -> impl Iterator<Item = &'b Json> {
        self.messages.iter().filter(move |message| message["reason"].text() == Some(reason))
    }

    pub fn artifacts(&self) -> impl Iterator<Item = &Json> {
        self.with_reason("compiler-artifact")
    }

    fn diagnostics<'b>(&'b self, level: &'b str) -> impl Iterator<Item = &'b Json> {
        let messages = self.with_reason("compiler-message");
        messages.filter(move |message| message["message"]["level"].text() == Some(level))
    }

    /// The compiler's errors for a package, or for all.
    pub(super) fn errors(&self, binary: Option<Binary>) -> String {
        let is_wanted =
            |error: &&Json| binary.is_none_or(|binary| is_of_its_package(error, binary));
        let errors = self.diagnostics("error").filter(is_wanted);
        errors.map(|error| text(&error["message"]["rendered"])).collect()
    }

    /// The compiler's warnings about the problems of the workspace at `root`, and before them a line
    /// for each library of the user's that has some. Cargo shows none for a public crate.
    pub fn warnings(&self, root: &Path) -> Vec<String> {
        let is_wanted = |warning: &&Json| {
            let is_about_code = !warning["message"]["spans"].items().is_empty();
            let is_ours = text(&warning["package_id"]).contains("#ringside-");
            let message = text(&warning["message"]["message"]);
            // Cargo does not know that a submission sets this option.
            let is_about_the_judge = message.contains("ONLINE_JUDGE");
            // The short form asks for that import, so that a later `print!` is not std's.
            let is_about_print = message == "unused import: `print`";
            is_about_code && !is_ours && !is_about_the_judge && !is_about_print
        };
        let (mut own, mut of_libraries) = (Vec::new(), BTreeMap::<_, BTreeSet<_>>::new());
        for warning in self.diagnostics("warning").filter(is_wanted) {
            let (manifest, said) =
                (text(&warning["manifest_path"]), text(&warning["message"]["rendered"]));
            if Path::new(&manifest).starts_with(root.join("problems")) {
                own.push(said);
            } else {
                of_libraries.entry(identity(warning).name).or_default().insert(said);
            }
        }
        let counts = of_libraries.iter().map(|(name, all)| {
            format!(
                "warning: the library {name} has {} warning(s); to see them: cargo check -p {name}",
                all.len()
            )
        });
        counts.chain(own).collect()
    }

    pub fn libraries(&self) -> impl Iterator<Item = &Json> {
        let is_program =
            |kind: &Json| matches!(kind.text(), Some("bin" | "example" | "custom-build"));
        self.artifacts()
            .filter(move |artifact| !artifact["target"]["kind"].items().iter().any(is_program))
    }

    /// What a package's build script asked for, each time that it ran.
    pub fn script_runs<'b>(&'b self, artifact: &'b Json) -> impl Iterator<Item = &'b Json> {
        let runs = self.with_reason("build-script-executed");
        runs.filter(|run| run["package_id"] == artifact["package_id"])
    }

    /// Whether a package of the user's has a build script.
    pub fn has_a_local_script(&self) -> bool {
        self.with_reason("build-script-executed").any(is_local)
    }

    pub(super) fn has(&self, binary: Binary) -> bool {
        self.artifact(binary).is_ok()
    }

    /// What became of a target, or why nothing did: its package's own errors if it has any.
    pub fn artifact(&self, binary: Binary) -> Result<&Json> {
        let is_it = |artifact: &&Json| {
            let target = &artifact["target"];
            is_of_its_package(artifact, binary)
                && text(&target["name"]) == binary.name
                && target["kind"].items().contains(&Json::Text(binary.target.kind.clone()))
        };
        let failure = || {
            let why = self.why_not(binary);
            let is_ambiguous = |name| why.contains(&format!("[E0659]: `{name}` is ambiguous"));
            let hint =
                if is_ambiguous("println") || is_ambiguous("print") { IMPORT_HINT } else { "" };
            format!("{} does not compile:\n{hint}{}", binary.name, why.trim_end())
        };
        self.artifacts().find(is_it).ok_or_else(failure)
    }

    fn why_not(&self, binary: Binary) -> String {
        let own_errors = self.errors(Some(binary));
        let is_its_own = |refusal: &&Refusal| {
            refusal.package == binary.package.name && refusal.name == binary.name
        };
        match self.refusals.iter().find(is_its_own) {
            _ if !own_errors.is_empty() => own_errors,
            Some(refusal) => refusal.reason.clone(),
            None => self.errors(None),
        }
    }

    pub fn program(&self, binary: Binary) -> Result<Program> {
        let copy = self.copies.get(&text(&self.artifact(binary)?["executable"]));
        copy.cloned().ok_or(format!("Cargo made no program of {}", binary.name))
    }
}

/// Of a package.
pub struct Identity {
    pub name: String,
    pub version: String,
}

/// Cargo spells it `URL#NAME@VERSION`, or `URL/NAME#VERSION`.
pub fn identity(artifact: &Json) -> Identity {
    let id = text(&artifact["package_id"]);
    let (address, fragment) = id.rsplit_once('#').unwrap_or_default();
    let last_folder = address.split('?').next().and_then(|path| path.rsplit('/').next());
    let (name, version) =
        fragment.split_once('@').unwrap_or((last_folder.unwrap_or_default(), fragment));
    Identity { name: name.into(), version: version.into() }
}

fn is_of_its_package(message: &Json, binary: Binary) -> bool {
    Path::new(&text(&message["manifest_path"])).parent() == Some(&binary.package.folder)
}

/// Whether its package is in a folder that the user may edit, and not one that Cargo downloaded.
pub(super) fn is_local(message: &Json) -> bool {
    text(&message["package_id"]).starts_with("path+")
}

/// Whether one of rustc's errors is a fault of the code, and not of the machine.
pub fn blames_the_source(error: &Json) -> bool {
    // These have no place: a file that is missing or not UTF-8, a function that nothing defines, and
    // static arrays that are too large.
    const SIGNS: [&str; 6] = [
        "couldn't read",
        "undefined reference",
        "ndefined symbol",
        "unresolved external",
        "relocation ",
        "image size",
    ];
    // A compiled library is damaged.
    const DAMAGE: &str = "E0786";
    let said = text(&error["rendered"]);
    error["level"].text() == Some("error")
        && error["code"]["code"].text() != Some(DAMAGE)
        && (!error["spans"].items().is_empty()
            || error["code"] != Json::Null
            || SIGNS.iter().any(|sign| said.contains(sign)))
}

/// What rustc needs to use a library. Its metadata may be in a file apart.
pub fn files_to_link(library: &Json) -> Vec<PathBuf> {
    let mut files = library["filenames"].items().iter().map(text);
    let first = files.next();
    first
        .into_iter()
        .chain(files.filter(|file| file.ends_with(".rmeta")))
        .map(PathBuf::from)
        .collect()
}
