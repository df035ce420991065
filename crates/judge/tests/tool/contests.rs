//! Contests in folders of their own, with no checkout above them.

use crate::sandbox::{expect, quick_manifest, shared_turn, Turn, RINGSIDE};
use harness::files::copy_folder;
use harness::process::Scratch;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// A folder of contests, as a user has one.
struct Rounds {
    folder: Scratch,
    _turn: Turn,
}

impl Rounds {
    fn new() -> Rounds {
        Rounds { folder: Scratch::within(&std::env::temp_dir()).unwrap(), _turn: shared_turn() }
    }

    fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    fn command(&self, program: &str, folder: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.path(folder));
        command.env_remove("CARGO_MANIFEST_DIR").env_remove("CARGO_TARGET_DIR");
        command.env_remove("CARGO_BUILD_BUILD_DIR");
        command.env("RINGSIDE_HOME", self.path("home"));
        command
    }

    #[track_caller]
    fn ringside(&self, folder: &str, arguments: &[&str], status: i32, texts: &[&str]) {
        expect(&mut self.command(RINGSIDE, folder, arguments), status, texts);
    }

    #[track_caller]
    fn cargo_runs_a(&self, folder: &str, output: &str) {
        let mut run = self.command(env!("CARGO"), folder, &["run", "-p", "a"]);
        assert_eq!(expect(&mut run, 0, &[]).output, output);
    }
}

#[test]
fn contests_start_warm_and_never_mix() {
    let rounds = Rounds::new();
    rounds.write("templates/main.rs", "fn main() { print!(\"WHO\") } // mine, for @NAME@");
    rounds.write("templates/contest/manifest.toml", &quick_manifest("@LIBRARIES@"));
    rounds.ringside("", &["check", "a"], 2, &["in no contest"]);
    for name in ["day one", "day two"] {
        rounds.ringside("", &["new", "--contest", name, "a", "b"], 0, &["ringside check a"]);
        let tag = fs::read_to_string(rounds.path(&format!("{name}/target/CACHEDIR.TAG"))).unwrap();
        assert!(tag.starts_with("Signature: 8a477f597d28d172789f06886806bc55"));
        let main = format!("{name}/problems/a/src/main.rs");
        let template = fs::read_to_string(rounds.path(&main)).unwrap();
        assert!(template.ends_with("mine, for a"));
        rounds.write(&main, &template.replace("WHO", name));
        rounds.write(&format!("{name}/testdata/a/1.in"), "");
        rounds.write(&format!("{name}/testdata/a/1.out"), name);
    }
    let build = ["build", "-v", "-p", "b", "--examples"];
    let fresh = ["Fresh ringside-fastio", "Fresh ringside-testkit"];
    expect(&mut rounds.command(env!("CARGO"), "day two", &build), 0, &[]).notes(&fresh);
    assert!(!fs::read_to_string(rounds.path("day two/Cargo.lock")).unwrap().contains("harness"));

    // Every source is older than every build that follows.
    copy_folder(&rounds.path("day one"), &rounds.path("copy"), &|_| true).unwrap();
    rounds.write("copy/problems/a/src/main.rs", "fn main() { print!(\"copy\") }");
    for name in ["day one", "copy", "day two", "day one"] {
        rounds.cargo_runs_a(name, name);
    }
    rounds.ringside("day one/problems/b/src", &["check", "a"], 0, &["1 passed"]);
    rounds.ringside("day two/problems/a/src", &["submit", "."], 0, &["Ready"]);
    rounds.write("day two/testdata/b/1.in", "");
    rounds.ringside("day two/problems/a", &["check"], 0, &["1 passed, 0 failed"]);
    rounds.ringside("day two/testdata/a", &["submit"], 0, &["Ready"]);
    rounds.ringside("day two/problems/a", &["stress"], 2, &["a_naive.rs"]);
    rounds.ringside("day two", &["check"], 1, &["1 passed, 1 failed"]);
    fs::remove_file(rounds.path("day two/testdata/b/1.in")).unwrap();
    rounds.ringside("day two", &["check", "../day one/problems/a"], 2, &["in no problem's folder"]);

    rounds.write("day one/problems/b/Cargo.toml", "[package");
    rounds.ringside("day one", &["check", "a"], 2, &["Cargo cannot read"]);
    rounds.ringside("day two", &["check", "a"], 0, &["1 passed"]);

    for (file, title, link) in [
        ("c.json", "C2. Hard", "https://codeforces.com/contest/9/problem/C2"),
        ("d.json", "No index", "https://cses.fi/470/task/D"),
        ("a.json", "A - Taken", "https://atcoder.jp/contests/abc1/tasks/abc1_a"),
    ] {
        rounds.write(file, &format!(r#"{{"name":"{title}","url":"{link}","tests":[]}}"#));
    }
    let import =
        ["new", "--contest", "day two", "--from", "c.json", "--from", "d.json", "--from", "a.json"];
    rounds.ringside("", &import, 0, &["problems/c2,", "problems/d,", "problems/atcoder_abc1_a,"]);
}

#[test]
fn a_contest_takes_over_nobodys_files() {
    let rounds = Rounds::new();
    rounds.write("project/Cargo.toml", "mine");
    rounds.ringside("", &["new", "--contest", "project", "a"], 2, &["another Cargo project"]);
    rounds.ringside("", &["new", "--contest", "typo", "A"], 2, &["try a"]);
    assert!(!rounds.path("typo").exists() && !rounds.path("project/problems").exists());

    let mut at_home = rounds.command(RINGSIDE, "", &["new", "--contest", ".", "a"]);
    at_home.env("HOME", rounds.path("")).env("USERPROFILE", rounds.path(""));
    expect(&mut at_home, 2, &["home folder"]);
    assert!(!rounds.path("Cargo.toml").exists());

    rounds.write("round/.gitignore", "mine");
    rounds.ringside("round", &["new", "--contest", "."], 0, &[]);
    assert_eq!(fs::read_to_string(rounds.path("round/.gitignore")).unwrap(), "mine");
    rounds.ringside("round", &["new", "--contest", "problems/old"], 2, &["would break"]);
    rounds.ringside("round", &["check", "a"], 2, &["no problems here yet"]);
}

#[test]
fn deleted_libraries_come_back_and_lost_ones_get_their_lines() {
    let rounds = Rounds::new();
    rounds.write("templates/contest/manifest.toml", &quick_manifest("@LIBRARIES@"));
    rounds.ringside("", &["new", "--contest", "round", "a"], 0, &[]);
    rounds.write("round/testdata/a/1.in", "2 3 4");
    rounds.write("round/testdata/a/1.out", "7");
    fs::remove_dir_all(rounds.path("home")).unwrap();
    rounds.ringside("round", &["check", "a"], 0, &["1 passed"]);

    let manifest = fs::read_to_string(rounds.path("round/Cargo.toml")).unwrap();
    rounds.write(
        "round/Cargo.toml",
        &manifest
            .replace("path = \"", "path = \"/elsewhere")
            .replace("fastio\" }", "fastio\", features = [] }"),
    );
    let said = expect(&mut rounds.command(RINGSIDE, "round", &["check", "a"]), 2, &["are missing"]);
    let (start, rest) = manifest.split_once("[workspace.dependencies]").unwrap();
    let (lines, end) = (said.errors.split_once("Cargo.toml:").unwrap().1, rest.split_once("\n\n"));
    rounds.write(
        "round/Cargo.toml",
        &format!("{start}[workspace.dependencies]{lines}{}", end.unwrap().1),
    );
    rounds.ringside("round", &["check", "a"], 0, &["1 passed"]);
}

#[test]
fn a_template_brings_its_modules_and_only_its_own_builds() {
    let rounds = Rounds::new();
    rounds.write("templates/contest/manifest.toml", &quick_manifest("@LIBRARIES@"));
    rounds.write("extra/Cargo.toml", "[package]\nname = \"extra\"\nedition = \"2021\"");
    rounds.write("extra/src/lib.rs", "");
    let needs = format!("[dependencies]\nextra.path = {:?}", rounds.path("extra"));
    let manifest = include_str!("../../../../scripts/templates/manifest.toml");
    rounds.write("rich/templates/manifest.toml", &manifest.replace("[dependencies]", &needs));
    let main = "mod check; mod deep; fn main() { print!(\"{}{}\", check::A, deep::B) }";
    rounds.write("rich/templates/main.rs", main);
    rounds.write("rich/templates/check.rs", "the nearer one wins");
    rounds.write("rich/round/templates/check.rs", "pub const A: &str = \"@NAME@\";");
    rounds.write("rich/templates/deep/mod.rs", "pub const B: u8 = 1;");
    rounds.write("rich/templates/interactive/deep/mod.rs", "for another kind");
    rounds.write("rich/templates/notes.txt", "");
    rounds.ringside(
        "",
        &["new", "--contest", "rich/round", "a"],
        0,
        &["notes.txt is not a template"],
    );
    rounds.ringside("", &["new", "--contest", "plain", "a"], 0, &[]);

    for (contest, is_there) in [("rich/round", true), ("plain", false)] {
        let built = harness::files::walk(&rounds.path(contest).join("target"), &|_| true).unwrap();
        let has = |name| built.iter().any(|file| harness::files::name(file).starts_with(name));
        assert_eq!((has("libfastio"), has("libextra")), (true, is_there), "{contest}");
    }
    rounds.cargo_runs_a("rich/round", "a1");
}

#[test]
fn the_installed_tool_has_a_version_and_no_bench() {
    let rounds = Rounds::new();
    rounds.ringside("", &["--version"], 0, &[concat!("ringside ", env!("CARGO_PKG_VERSION"))]);
    let help = expect(&mut rounds.command(RINGSIDE, "", &["--help"]), 0, &["submit"]).output;
    assert!(!help.contains("bench"), "{help}");
    rounds.ringside("", &["bench"], 2, &["only in a checkout"]);
}

#[test]
fn a_contest_is_built_as_this_workspace_is() {
    let ours = include_str!("../../../../Cargo.toml");
    let theirs = include_str!("../../../../scripts/templates/contest/manifest.toml");
    for table in ["[profile.dev]", "[profile.release]"] {
        let keys = |manifest: &'static str| manifest.split(table).nth(1)?.split("\n\n").next();
        assert!(keys(ours).is_some() && keys(ours) == keys(theirs), "{table}");
    }
}

#[test]
fn one_problems_error_does_not_stop_the_others() {
    let rounds = Rounds::new();
    rounds.write("templates/contest/manifest.toml", &quick_manifest("@LIBRARIES@"));
    rounds.ringside("", &["new", "--contest", "round", "a", "b", "c"], 0, &[]);
    for name in ["a", "b", "c"] {
        rounds.write(&format!("round/testdata/{name}/1.in"), "2 3 4");
        rounds.write(&format!("round/testdata/{name}/1.out"), "7");
    }
    rounds.write("round/problems/a/src/main.rs", "fn main() { let _: u8 = \"\"; }");
    for _ in 0..2 {
        rounds.ringside("round", &["check"], 1, &["CE   a", "mismatched", "2 passed, 1 failed"]);
    }

    // Before Rust 1.100, these variables turn Cargo's lints on.
    for verb in ["build", "run"] {
        let mut cargo = rounds.command(env!("CARGO"), "round", &[verb, "-p", "b"]);
        cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_CARGO_LINTS", "true");
        let said = String::from_utf8(cargo.output().unwrap().stderr).unwrap();
        assert!(said.contains("Finished") && !said.contains("warning"), "{said}");
    }
}

#[test]
fn a_users_manifest_needs_no_grid_and_no_submission_names_it() {
    let rounds = Rounds::new();
    rounds.write("templates/contest/manifest.toml", &quick_manifest("@LIBRARIES@"));
    rounds.ringside("", &["new", "--contest", "round", "a"], 0, &[]);
    let manifest = include_str!("../../../../scripts/templates/manifest.toml");
    rounds.write("templates/manifest.toml", &manifest.replace("\ngrid.", "\n# grid."));
    rounds.ringside("round", &["new", "b"], 0, &[]);
    for name in ["a", "b"] {
        let file = expect(&mut rounds.command(RINGSIDE, "round", &["bundle", name]), 0, &[]).output;
        assert!(!file.contains("use grid") && !file.contains("mod grid"), "{file}");
    }
}

#[test]
fn a_contest_starts_with_what_submit_builds() {
    let rounds = Rounds::new();
    rounds.write("kit/Cargo.toml", "[package]\nname = \"kit\"\nedition = \"2021\"");
    rounds.write("kit/src/lib.rs", "");
    // With a build script, `submit` has Cargo link the libraries too.
    rounds.write("kit/build.rs", "fn main() {}");
    let kit = format!("[dependencies]\nkit.path = {:?}", rounds.path("kit"));
    let manifest = include_str!("../../../../scripts/templates/manifest.toml");
    rounds.write("templates/manifest.toml", &manifest.replace("[dependencies]", &kit));
    rounds.write("templates/contest/manifest.toml", &quick_manifest("@LIBRARIES@"));
    let version = expect(Command::new(env!("CARGO")).arg("-vV"), 0, &[]).output;
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    for contest in ["one", "two"] {
        rounds.ringside("", &["new", "--contest", contest, "a"], 0, &[]);
    }
    for command in ["check", "build"] {
        let mut cargo =
            rounds.command(env!("CARGO"), "two", &[command, "-v", "-p", "a", "--target", host]);
        expect(&mut cargo, 0, &[]).notes(&["Fresh ringside-fastio", "Fresh kit"]);
    }
}
