//! The real tool, on workspaces made for the purpose. The programs that it judges are shell lines.
#![cfg(unix)]

mod bundle;
mod check;
mod contests;
mod dependencies;
mod examples;
mod generated;
mod interactive;
mod libraries;
mod limits;
mod new;
mod packages;
mod random_libraries;
mod short_form;
mod stress;
mod submit;
mod verdicts;

use assert_cmd::assert::Assert;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A workspace with this one's manifest and libraries, at a path that needs quoting.
struct Sandbox(PathBuf);

impl Sandbox {
    fn new(name: &str) -> Sandbox {
        let sandbox =
            Sandbox(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name} 'it\"s' $한글")));
        // The build folder stays, so that a second run is quick.
        for folder in ["problems", "testdata", "crates", "files", "scripts"] {
            fs::remove_dir_all(sandbox.0.join(folder)).ok();
            fs::create_dir_all(sandbox.0.join(folder)).unwrap();
        }
        let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for library in ["fastio", "grid", "harness", "json", "testkit"] {
            let mut copy = Command::new("cp");
            assert!(copy
                .arg("-Rp")
                .arg(home.join("crates").join(library))
                .arg(sandbox.0.join("crates"))
                .status()
                .unwrap()
                .success());
        }
        let manifest = fs::read_to_string(home.join("Cargo.toml")).unwrap();
        let manifest = manifest.split("[profile").next().unwrap();
        sandbox.write("Cargo.toml", manifest);
        let templates = sandbox.0.join("scripts");
        assert!(Command::new("cp")
            .arg("-R")
            .arg(home.join("scripts/templates"))
            .arg(templates)
            .status()
            .unwrap()
            .success());
        sandbox.problem(
            "echo",
            "",
            "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }",
        );
        sandbox
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.join(path)).unwrap()
    }

    /// Makes one of a problem's examples count as the user's own.
    fn adopt(&self, name: &str, role: &str) {
        let path = format!("problems/{name}/examples/{name}_{role}.rs");
        self.write(&path, &(self.read(&path) + "// Edited.\n"));
    }

    fn package(&self, folder: &str, more: &str) {
        let name = folder.rsplit('/').next().unwrap();
        self.write(
            &format!("{folder}/Cargo.toml"),
            &format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n{more}"),
        );
    }

    fn problem(&self, name: &str, more: &str, main: &str) {
        self.package(&format!("problems/{name}"), more);
        self.write(&format!("problems/{name}/src/main.rs"), main);
    }

    fn case(&self, name: &str, input: &str, output: &str) {
        self.write(&format!("testdata/{name}.in"), input);
        self.write(&format!("testdata/{name}.out"), output);
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ringside"));
        command.args(arguments).current_dir(self.0.join("files"));
        command.env_remove("CARGO_MANIFEST_DIR").env_remove("CARGO_TARGET_DIR");
        command.env("RINGSIDE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("home"));
        command
    }

    /// Asserts the status, and that each of `texts` is in the output or the errors.
    #[track_caller]
    fn expect(&self, arguments: &[&str], status: i32, texts: &[&str]) -> String {
        expect(&mut self.command(arguments), status, texts)
    }
}

/// Returns the output.
#[track_caller]
fn expect(command: &mut Command, status: i32, texts: &[&str]) -> String {
    let run = Assert::new(command.output().unwrap()).code(status);
    let output = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
    let all = output.clone() + &String::from_utf8_lossy(&run.get_output().stderr);
    for text in texts {
        assert!(all.contains(text), "{text:?} is not in\n{all}");
    }
    output
}

/// Waits up to a minute for something that must come about.
fn wait_for(what: &str, holds: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..6000).any(|_| holds() || (pause(), false).1), "waited in vain for {what}");
}

#[test]
fn every_command_has_help_and_refuses_unknown_flags() {
    for command in ["check", "bundle", "stress", "new", "submit", "bench"] {
        let run = |flag| {
            assert_cmd::Command::new(env!("CARGO_BIN_EXE_ringside")).args([command, flag]).assert()
        };
        run("--help")
            .success()
            .stdout(predicates::str::starts_with(format!("Usage: scripts/{command}")));
        run("--nonsense").code(2).stderr(predicates::str::contains("unknown flag"));
    }
}
