//! A problem that starts as a copy of another, as the hard version does of the easy one.

use super::placing::Draft;
use harness::files::{self, copy_folder, failed};
use harness::workspace::{Binary, Workspace};
use harness::Result;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

/// Folders whose files name the original.
const LEFT_OUT: [&str; 3] = ["target", "tests", "wrong"];
/// The settings that say which problem the original is.
const OWN_KEYS: [&str; 2] = ["title", "links"];

pub fn create(workspace: &Workspace, name: &str, original: Binary) -> Result<()> {
    let package = original.package;
    if package.programs("bin").count() > 1 || package.name != original.name {
        return Err(format!(
            "--like copies a package whose one binary has its name, unlike {}",
            package.name
        ));
    }
    let draft = Draft::new(&workspace.root)?;
    let origin = package.folder.join("Cargo.toml");
    let is_left_out = |path: &Path| LEFT_OUT.iter().any(|own| path == package.folder.join(own));
    copy_folder(&package.folder, &draft.package, &|path| !is_left_out(path) && path != origin)?;
    let cases = workspace.root.join("testdata").join(original.name);
    if cases.is_dir() {
        copy_folder(&cases, &draft.cases, &|_| true)?;
    }

    let mut manifest = renamed(&files::read_text(&origin)?, original.name, name);
    if let Some(library) = package.programs("lib").next() {
        if manifest.contains("lib = {") {
            manifest =
                manifest.replacen("lib = {", &format!("lib = {{ name = \"{}\",", library.name), 1);
        } else if !manifest.contains("[lib]") {
            manifest += &format!("\n[lib]\nname = \"{}\"\n", library.name);
        }
    }
    files::create(&draft.package.join("Cargo.toml"), manifest)?;

    let examples = draft.package.join("examples");
    for example in package.programs("example") {
        let Some(role) = example.name.strip_prefix(&format!("{}_", original.name)) else {
            continue;
        };
        let copy = examples.join(format!("{}.rs", example.name));
        let own = examples.join(format!("{name}_{role}.rs"));
        fs::rename(&copy, &own).map_err(failed("rename", &example.target.source))?;
    }
    // Cargo would take a build of an earlier problem of this name for newer than these.
    for path in files::walk(&draft.package, &|_| true)? {
        let file = fs::File::options().write(true).open(&path);
        file.and_then(|file| file.set_modified(SystemTime::now()))
            .map_err(failed("write", &path))?;
    }
    draft.place(name, &origin)
}

/// `manifest` for a package called `new`, without what would send it to the original's judge.
fn renamed(manifest: &str, old: &str, new: &str) -> String {
    let mut lines = Vec::new();
    let mut table = "";
    let mut is_dropping = false;
    for line in manifest.lines() {
        let key = line.split_once('=').map_or("", |(key, _)| key.trim());
        let is_item = line.trim_start().starts_with(['"', '\'', ']', '#']);
        if line.trim_start().starts_with('[') {
            table = line.trim();
        }
        let is_judges = table.starts_with("[package.metadata.judge");
        is_dropping = is_judges && OWN_KEYS.contains(&key)
            || is_dropping && is_item && !line.starts_with('#');
        if is_dropping {
            lines.extend((key == "links").then(|| "links = []".to_string()));
        } else if is_judges {
            lines.push(line.replacen(&format!("bin.{old}"), &format!("bin.{new}"), 1));
        } else if ["name", "default-run", "bin", "binary"].contains(&key) && table != "[lib]" {
            lines.push(line.replace(&format!("\"{old}\""), &format!("\"{new}\"")));
        } else {
            lines.push(line.into());
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn a_copy_keeps_all_but_the_name_and_the_links() {
    let manifest = "[package]\nname = \"a\"\n[package.metadata.judge]\ntitle = \"a\"\n\
        links = [\n  \"x?y=z\",\n]\n# more\ntime-limit = 2\n[dependencies]\nb = \"a\"\n";
    let copy = "[package]\nname = \"b\"\n[package.metadata.judge]\n\
        links = []\n# more\ntime-limit = 2\n[dependencies]\nb = \"a\"\n";
    assert_eq!(renamed(manifest, "a", "b"), copy);
}
