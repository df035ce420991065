//! Building with Cargo. One target that fails does not stop the others.

use crate::process::Program;
use crate::workspace::{cargo, text, Package, Target, Workspace};
use crate::Result;
use std::collections::BTreeSet;
use std::path::PathBuf;

pub struct Built {
    /// The source and the executable of each target that compiled.
    executables: Vec<(PathBuf, PathBuf)>,
    /// The manifest and the text of each error.
    errors: Vec<(PathBuf, String)>,
}

/// Builds `targets`, and only what they need.
pub fn build(
    workspace: &Workspace,
    targets: &[(&Package, &Target)],
    release: bool,
) -> Result<Built> {
    let mut built = Built { executables: Vec::new(), errors: Vec::new() };
    if targets.is_empty() {
        return Ok(built);
    }
    crate::terminal::progress("building");
    let selectors = targets.iter().flat_map(|(package, target)| {
        [format!("--package={}", package.name), format!("--{}={}", target.kind, target.name)]
    });
    let mut command = cargo(&workspace.root);
    command
        .args(["build", "--quiet", "--keep-going", "--message-format=json"])
        .args(release.then_some("--release"));
    let output = command
        .args(selectors.collect::<BTreeSet<_>>())
        .output()
        .map_err(|cause| format!("cannot run cargo: {cause}"))?;
    for message in
        String::from_utf8_lossy(&output.stdout).lines().filter_map(|line| json::parse(line).ok())
    {
        if let Some(executable) = message["executable"].text() {
            built
                .executables
                .push((text(&message["target"]["src_path"]).into(), executable.into()));
        } else if message["message"]["level"].text() == Some("error") {
            built.errors.push((
                text(&message["manifest_path"]).into(),
                text(&message["message"]["rendered"]),
            ));
        }
    }
    if !output.status.success() && built.errors.is_empty() {
        return Err(format!(
            "Cargo could not build:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        ));
    }
    Ok(built)
}

impl Built {
    /// The executable, or the compiler's errors: the package's own if it has any.
    pub fn program(&self, package: &Package, target: &Target) -> Result<Program> {
        if let Some((_, executable)) = self.executables.iter().find(|pair| pair.0 == target.source)
        {
            return Ok(Program::file(executable));
        }
        let is_own = |error: &&(PathBuf, String)| error.0.starts_with(&package.folder);
        let has_own = self.errors.iter().any(|error| is_own(&error));
        let errors: String = self
            .errors
            .iter()
            .filter(|error| !has_own || is_own(error))
            .map(|error| &error.1[..])
            .collect();
        Err(format!("{} does not compile:\n{}", target.name, errors.trim_end()))
    }
}
