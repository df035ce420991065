//! The files in `scripts/templates`, which are the user's to edit.

use harness::files;
use harness::workspace::{Binary, Workspace};
use harness::Result;
use std::path::{Path, PathBuf};

/// The workspace's own, or else those beside this tool's source.
pub fn folder(workspace: &Workspace) -> PathBuf {
    let own = workspace.root.join("scripts/templates");
    if own.is_dir() {
        return own;
    }
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scripts/templates")
}

/// The text of a template, for the problem `name`.
pub fn fill(template: &Path, name: &str) -> Result<String> {
    Ok(files::read_text(template)?.replace("@NAME@", name))
}

/// Whether a generator is still as `scripts/new` made it.
pub fn is_untouched_generator(workspace: &Workspace, generator: Binary) -> bool {
    let text = files::read_text(&generator.target.source).ok();
    let template = |kind: &str| {
        fill(&folder(workspace).join(kind).join("generate.rs"), &generator.package.name).ok()
    };
    ["", "checker", "interactive"].into_iter().any(|kind| template(kind) == text)
}
