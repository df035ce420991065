//! A problem's tests must read the same settings from a manifest as Cargo does.

#![cfg(feature = "problem-tests")]

use std::path::Path;
use std::process::Command;
use testkit::problem_tests::parse_manifest;

const AWKWARD: &str = r##"
lib = { path = "lib.rs" } # a comment, with "quotes" and [brackets]
[workspace]
[[bin]]
name = "a"
path = "a.rs"
[ package ]
name = 'a'
description = """
Two "lines", \"""
[package.metadata.judge]"""
metadata.judge.title = "한 \"#\" \\ \u00e9"
metadata.judge.tolerance = 1e-6
[package.metadata.judge.bin."a"]
checker = 'python3 C:\new\check.py' # literal
time-limit=+2.5
memory-limit = 1_024#
links = [
    "https://x.example/1#a", # the first
    """https://x.example/2""",
]
[package.metadata.judge.site]
one = { at-most = [1, 20], ignore-case = true, keep = [] }
"##;

/// Cargo sorts the keys of a table.
fn sorted(value: &json::Json) -> json::Json {
    let json::Json::Object(members) = value else { return value.clone() };
    let mut members =
        Vec::from_iter(members.iter().map(|(key, value)| (key.clone(), sorted(value))));
    members.sort_by(|(a, _), (b, _)| a.cmp(b));
    json::Json::Object(members)
}

/// Returns how many packages have settings.
fn compare_with_cargo(folder: &Path) -> usize {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(folder);
    let metadata =
        json::parse(&String::from_utf8(cargo.output().unwrap().stdout).unwrap()).unwrap();
    let packages = metadata["packages"].items();
    for package in packages {
        let path = package["manifest_path"].text().unwrap();
        let ours = parse_manifest(&std::fs::read_to_string(path).unwrap());
        let judge = sorted(&ours["package"]["metadata"]["judge"]);
        let benchmarks = |package: &json::Json| {
            Vec::from_iter(package["metadata"]["bench"].items().iter().map(sorted))
        };
        assert_eq!(benchmarks(&ours["package"]), benchmarks(package), "{path}");
        assert_eq!(judge, sorted(&package["metadata"]["judge"]), "{path}");
    }
    packages.iter().filter(|package| !package["metadata"]["judge"].members().is_empty()).count()
}

#[test]
fn every_manifest_of_this_workspace_reads_as_under_cargo() {
    assert!(compare_with_cargo(Path::new(env!("CARGO_MANIFEST_DIR"))) > 0);
}

#[test]
fn every_spelling_reads_as_under_cargo() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("awkward manifest");
    std::fs::create_dir_all(&folder).unwrap();
    for text in [AWKWARD.to_string(), AWKWARD.replace('\n', "\r\n")] {
        std::fs::write(folder.join("Cargo.toml"), text).unwrap();
        assert_eq!(compare_with_cargo(&folder), 1);
    }
}
