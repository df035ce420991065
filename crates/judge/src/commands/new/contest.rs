//! A contest: a small workspace of its own, in any folder.

use super::toml::escaped;
use crate::cli::checkout;
use crate::problems::carried;
use crate::problems::templates::Templates;
use harness::files::{self, failed};
use harness::workspace::Workspace;
use harness::Result;
use std::path::{absolute, Path, PathBuf};
use text::digest;

/// The root of the contest in `folder`, which is made if there is none.
pub fn open(folder: &Path) -> Result<PathBuf> {
    if folder.join("Cargo.toml").exists() && !Workspace::is_at(folder) {
        return Err(format!("{} is another Cargo project, and is left alone", folder.display()));
    }
    let root = resolved(folder)?;
    if Workspace::is_at(&root) {
        return Ok(root);
    }
    let real = root.canonicalize().unwrap_or(root.clone());
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    if home.is_some_and(|home| home.starts_with(real)) {
        return Err(format!(
            "a contest in {} would take in every Cargo project below your home folder; \
            give it a folder of its own, such as ~/contest",
            root.display()
        ));
    }
    let problems = files::list(&root.join("problems")).unwrap_or_default();
    if let Some(other) =
        problems.iter().find(|path| path.is_dir() && !path.join("Cargo.toml").exists())
    {
        return Err(format!(
            "{} is not a Cargo package, and would break a contest",
            other.display()
        ));
    }
    let is_taken = |up: &&Path| up.parent().is_some_and(Workspace::is_at) && is_reserved(up);
    if let Some(taken) = root.ancestors().find(is_taken) {
        return Err(format!(
            "a contest in {} would break the workspace around it",
            taken.display()
        ));
    }

    let templates = Templates::of(&root)?;
    let template = |name: &str| files::read_text(&templates.find(&[name])?);
    let libraries = carried::folder()?.join("crates");
    let manifest = template("contest/manifest.toml")?
        .replace("@MARK@", &digest(root.as_os_str().as_encoded_bytes()))
        .replace("@LIBRARIES@", &escaped(&libraries.to_string_lossy()));
    let contents = [
        (".gitignore", "/target\n".to_string()),
        (".cargo/config.toml", cargo_settings(&root)?),
        (".cargo/quiet/Cargo.toml", template("contest/quiet.toml")?),
        (".cargo/quiet/empty.rs", "\n".into()),
        ("problems/README.md", template("contest/README.md")?),
        ("Cargo.toml", manifest),
    ];
    for (name, text) in contents {
        if !root.join(name).exists() {
            files::create(&root.join(name), text)?;
        }
    }
    std::fs::create_dir_all(root.join("testdata")).map_err(failed("create", &root))?;
    Ok(root)
}

/// An absolute path with no `..` in it, so that its ancestors are the folders above it.
fn resolved(folder: &Path) -> Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in &absolute(folder).map_err(failed("find", folder))? {
        if part == ".." {
            resolved.pop();
        } else {
            resolved.push(part);
        }
    }
    Ok(resolved)
}

fn is_reserved(folder: &Path) -> bool {
    ["problems", "crates", "testdata"].iter().any(|name| folder.ends_with(name))
}

/// Ours, which give a solution its stack, with `cargo judge` leading back to the checkout if there
/// is one.
fn cargo_settings(root: &Path) -> Result<String> {
    let ours = files::read_text(&carried::folder()?.join("config.toml"))?;
    let (stacks, _) = ours.split_once("[alias]").unwrap_or((&ours, ""));
    // Within another workspace, Cargo would join this alias to that one's.
    let is_nested = root.ancestors().any(Workspace::is_at);
    let (Some(checkout), false) = (checkout(), is_nested) else { return Ok(stacks.into()) };
    let manifest = escaped(&checkout.join("Cargo.toml").to_string_lossy());
    let alias = format!(r#"["run", "--quiet", "--manifest-path", "{manifest}", "--"]"#);
    Ok(format!("{stacks}[alias]\njudge = {alias}\n"))
}
