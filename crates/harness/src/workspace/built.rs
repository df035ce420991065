//! What Cargo said of a build.

use super::packages::{text, Binary};
use crate::files::Result;
use crate::process::Program;
use json::Json;
use std::path::Path;
use std::process::Output;

/// Rust lets only a plain import by name replace a macro of its prelude.
const IMPORT_HINT: &str = "hint: write `use fastio::short::{print, println};` in each module that \
    prints, without #[rustfmt::skip]\n";

#[derive(Default)]
pub struct Built {
    messages: Vec<Json>,
    refusals: Vec<Refusal>,
}

/// Why Cargo would not build a program.
struct Refusal {
    package: String,
    name: String,
    reason: String,
}

impl Built {
    /// The messages, and Cargo's own reason if it failed.
    pub(super) fn new(output: &Output) -> (Built, Option<String>) {
        let lines = String::from_utf8_lossy(&output.stdout);
        let messages = lines.lines().filter_map(|line| json::parse(line).ok()).collect();
        let reason = String::from_utf8_lossy(&output.stderr).trim_end().to_string();
        let reason = if reason.is_empty() { output.status.to_string() } else { reason };
        (Built { messages, refusals: Vec::new() }, (!output.status.success()).then_some(reason))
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

    /// The compiler's warnings about the user's own code. Cargo shows none for a public crate.
    pub fn warnings(&self) -> Vec<String> {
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
        let warnings = self.diagnostics("warning").filter(is_wanted);
        warnings.map(|warning| text(&warning["message"]["rendered"])).collect()
    }

    /// All that was built, and the folders of what build scripts made.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let compiled = self.artifacts().flat_map(|artifact| artifact["filenames"].items());
        let made = self.with_reason("build-script-executed").map(|script| &script["out_dir"]);
        compiled.chain(made).filter_map(Json::text)
    }

    pub fn libraries(&self) -> impl Iterator<Item = &Json> {
        let is_program =
            |kind: &Json| matches!(kind.text(), Some("bin" | "example" | "custom-build"));
        self.artifacts()
            .filter(move |artifact| !artifact["target"]["kind"].items().iter().any(is_program))
    }

    /// What the build script of an artifact's package asked for, when it ran for that artifact. The
    /// build must have named its target, which sets that run apart from one for the host.
    pub fn build_script(&self, artifact: &Json) -> Option<&Json> {
        let file = artifact["filenames"].items().first().map(text).unwrap_or_default();
        let profile = Path::new(&file).ancestors().nth(2).unwrap_or(Path::new(""));
        let scripts = self.with_reason("build-script-executed");
        let mut own = scripts.filter(|script| script["package_id"] == artifact["package_id"]);
        own.find(|script| Path::new(&text(&script["out_dir"])).starts_with(profile))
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
        Ok(Program::built(text(&self.artifact(binary)?["executable"])))
    }
}

fn is_of_its_package(message: &Json, binary: Binary) -> bool {
    Path::new(&text(&message["manifest_path"])).parent() == Some(&binary.package.folder)
}
