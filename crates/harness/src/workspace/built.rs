//! What Cargo said of a build.

use super::packages::{text, Binary};
use crate::files::Result;
use crate::process::Program;
use json::Json;
use std::path::Path;
use std::process::Output;

#[derive(Default)]
pub struct Built(Vec<Json>);

impl Built {
    /// A failure with no compiler's error behind it is Cargo's own, and so is one of the disk.
    pub(super) fn new(output: &Output) -> Result<Built> {
        let lines = String::from_utf8_lossy(&output.stdout);
        let built = Built(lines.lines().filter_map(|line| json::parse(line).ok()).collect());
        let said: String =
            built.errors().map(|error| text(&error["message"]["rendered"])).collect();
        if !output.status.success() && (said.is_empty() || said.contains("No space left on device"))
        {
            return Err(format!(
                "Cargo could not build:\n{said}{}",
                String::from_utf8_lossy(&output.stderr).trim_end()
            ));
        }
        Ok(built)
    }

    fn with_reason<'b>(&'b self, reason: &'b str) -> impl Iterator<Item = &'b Json> {
        self.0.iter().filter(move |message| message["reason"].text() == Some(reason))
    }

    fn errors(&self) -> impl Iterator<Item = &Json> {
        self.0.iter().filter(|message| message["message"]["level"].text() == Some("error"))
    }

    pub fn libraries(&self) -> impl Iterator<Item = &Json> {
        let is_program =
            |kind: &Json| matches!(kind.text(), Some("bin" | "example" | "custom-build"));
        self.with_reason("compiler-artifact")
            .filter(move |artifact| !artifact["target"]["kind"].items().iter().any(is_program))
    }

    /// What the build script of an artifact's package asked for.
    pub fn build_script(&self, artifact: &Json) -> Option<&Json> {
        self.with_reason("build-script-executed")
            .find(|script| script["package_id"] == artifact["package_id"])
    }

    /// What became of a target, or the compiler's errors: the package's own if it has any.
    pub fn artifact(&self, Binary { package, target, .. }: Binary) -> Result<&Json> {
        let is_it =
            |artifact: &&Json| Path::new(&text(&artifact["target"]["src_path"])) == target.source;
        self.with_reason("compiler-artifact").find(is_it).ok_or_else(|| {
            let is_own = |error: &&Json| {
                Path::new(&text(&error["manifest_path"])).starts_with(&package.folder)
            };
            let has_own = self.errors().any(|error| is_own(&error));
            let shown = self.errors().filter(|error| !has_own || is_own(error));
            let errors: String = shown.map(|error| text(&error["message"]["rendered"])).collect();
            format!("{} does not compile:\n{}", target.name, errors.trim_end())
        })
    }

    pub fn program(&self, binary: Binary) -> Result<Program> {
        Ok(Program::file(text(&self.artifact(binary)?["executable"])))
    }
}
