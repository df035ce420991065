//! What Cargo said of a build.

use super::packages::{text, Binary};
use crate::files::Result;
use crate::process::Program;
use json::Json;
use std::path::Path;
use std::process::Output;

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

    /// What the compiler said at `level` of a package, or of all.
    pub fn said(&self, level: &str, binary: Option<Binary>) -> String {
        let messages = self.with_reason("compiler-message").filter(|message| {
            message["message"]["level"].text() == Some(level)
                && binary.is_none_or(|binary| is_of_its_package(message, binary))
        });
        messages.map(|message| text(&message["message"]["rendered"])).collect()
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
        let failure =
            || format!("{} does not compile:\n{}", binary.name, self.why_not(binary).trim_end());
        self.artifacts().find(is_it).ok_or_else(failure)
    }

    fn why_not(&self, binary: Binary) -> String {
        let own_errors = self.said("error", Some(binary));
        let is_its_own = |refusal: &&Refusal| {
            refusal.package == binary.package.name && refusal.name == binary.name
        };
        match self.refusals.iter().find(is_its_own) {
            _ if !own_errors.is_empty() => own_errors,
            Some(refusal) => refusal.reason.clone(),
            None => self.said("error", None),
        }
    }

    pub fn program(&self, binary: Binary) -> Result<Program> {
        Ok(Program::built(text(&self.artifact(binary)?["executable"])))
    }
}

fn is_of_its_package(message: &Json, binary: Binary) -> bool {
    Path::new(&text(&message["manifest_path"])).parent() == Some(&binary.package.folder)
}
