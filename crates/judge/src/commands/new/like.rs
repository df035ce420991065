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

pub fn create(workspace: &Workspace, name: &str, original: Binary) -> Result<Workspace> {
    let package = original.package;
    if package.programs("bin").count() > 1 || package.name != original.name {
        return Err(format!(
            "--like cannot copy {}: it needs a package with one binary, named like the package",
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
    // Its sources know the library by the old name.
    if let Some(library) = package.programs("lib").next() {
        if !manifest.contains("[lib]") {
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

/// `manifest` for a package called `new`, without what would send it to the original's judge. What
/// stands above the first table goes too: there our problems switch off tests within their sources.
fn renamed(manifest: &str, old: &str, new: &str) -> String {
    let mut copy = String::new();
    let mut table = "";
    let mut lines = manifest.lines().skip_while(|line| !is_a_header(line)).peekable();
    while let Some(line) = lines.next() {
        if is_a_header(line) {
            table = line.trim();
        }
        let is_judges = table.starts_with("[package.metadata.judge");
        let kept = match line.split_once('=').map_or("", |(key, _)| key.trim()) {
            _ if table.starts_with("[package.metadata.judge.site") => continue,
            key if is_judges
                && ["title", "site"].contains(&key.split('.').next().unwrap_or(key)) =>
            {
                continue
            }
            "links" if is_judges => {
                while lines.next_if(|line| continues_a_list(line)).is_some() {}
                "links = []".into()
            }
            _ if is_judges => line.replacen(&format!("bin.{old}"), &format!("bin.{new}"), 1),
            "name" | "default-run" | "binary" if table != "[lib]" => {
                line.replace(&format!("\"{old}\""), &format!("\"{new}\""))
            }
            _ => line.into(),
        };
        copy += &(kept + "\n");
    }
    copy
}

fn is_a_header(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

fn continues_a_list(line: &str) -> bool {
    line.trim_start().starts_with(['"', '\'', ']', '#']) && !line.starts_with('#')
}

#[test]
fn a_copy_keeps_all_but_the_name_and_the_links() {
    let manifest = "lib = { test = false }\n[package]\nname = \"a\"\n[package.metadata.judge]\ntitle = \"a\"\n\
        links = [\n  \"x?y=z\",\n]\n# more\ntime-limit = 2\nsite.x.title = \"\"\n\
        [package.metadata.judge.site.y]\nat-most = [1]\n[dependencies]\nb = \"a\"\n";
    let copy = "[package]\nname = \"b\"\n[package.metadata.judge]\n\
        links = []\n# more\ntime-limit = 2\n[dependencies]\nb = \"a\"\n";
    assert_eq!(renamed(manifest, "a", "b"), copy);
}
