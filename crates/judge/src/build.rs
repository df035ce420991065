//! Building with Cargo. One target that fails does not stop the others.

use crate::process::Program;
use crate::workspace::{cargo, text, Package, Target, Workspace};
use crate::Result;
use json::Json;
use std::collections::BTreeSet;
use std::path::Path;

/// What Cargo said.
pub struct Built(Vec<Json>);

/// Builds `targets`, and only what they need.
pub fn build(
    workspace: &Workspace,
    targets: &[(&Package, &Target)],
    release: bool,
) -> Result<Built> {
    crate::terminal::progress("building");
    compile(workspace, if release { &["build", "--release"] } else { &["build"] }, targets)
}

pub fn compile(
    workspace: &Workspace,
    command: &[&str],
    targets: &[(&Package, &Target)],
) -> Result<Built> {
    if targets.is_empty() {
        return Ok(Built(Vec::new()));
    }
    let selectors = targets.iter().flat_map(|(package, target)| {
        [format!("--package={}", package.name), format!("--{}={}", target.kind, target.name)]
    });
    let output = cargo(&workspace.root)
        .args(command)
        .args(["--quiet", "--keep-going", "--message-format=json"])
        .args(selectors.collect::<BTreeSet<_>>())
        .output()
        .map_err(|cause| format!("cannot run cargo: {cause}"))?;
    let lines = String::from_utf8_lossy(&output.stdout);
    let built = Built(lines.lines().filter_map(|line| json::parse(line).ok()).collect());
    if !output.status.success() && built.errors().next().is_none() {
        return Err(format!(
            "Cargo could not build:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        ));
    }
    Ok(built)
}

impl Built {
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
    pub fn artifact(&self, package: &Package, target: &Target) -> Result<&Json> {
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

    pub fn program(&self, package: &Package, target: &Target) -> Result<Program> {
        Ok(Program::file(text(&self.artifact(package, target)?["executable"])))
    }
}
