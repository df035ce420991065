//! Lists the files that the tool carries, so that a contest needs no checkout.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const CRATES: [&str; 8] =
    ["bignum", "fastio", "grid", "hackenbush", "harness", "json", "testkit", "text"];
/// The crates inherit from the manifest, and Cargo reads that only if `problems` is not empty.
const OTHERS: [&str; 4] =
    ["Cargo.toml", "problems/README.md", ".cargo/config.toml", "scripts/templates"];

fn main() {
    let root = Path::new("../..");
    let mut paths = Vec::from(OTHERS.map(String::from));
    for name in CRATES {
        paths.extend([format!("crates/{name}/Cargo.toml"), format!("crates/{name}/src")]);
    }
    let mut entries = String::new();
    for path in paths {
        println!("cargo::rerun-if-changed=../../{path}");
        list(root, &path, &mut entries);
    }
    let file = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("carried.rs");
    fs::write(file, format!("&[{entries}]")).expect("the build folder can be written");
}

/// Adds an entry for `path` if it is a file, and otherwise for all that is in it and not hidden.
fn list(root: &Path, path: &str, entries: &mut String) {
    let Ok(folder) = fs::read_dir(root.join(path)) else {
        let source = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../../\", {path:?})");
        writeln!(entries, "({path:?}, include_bytes!({source})),")
            .expect("a string takes any text");
        return;
    };
    let mut names =
        Vec::from_iter(folder.flatten().flat_map(|file| file.file_name().into_string()));
    names.sort();
    for name in names.iter().filter(|name| !name.starts_with('.')) {
        list(root, &format!("{path}/{name}"), entries);
    }
}
