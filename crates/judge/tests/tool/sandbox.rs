//! A workspace for one test. All of them share one build of the libraries and of `act`.

use assert_cmd::assert::Assert;
use harness::files::{copy_folder, walk};
use std::any::Any;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, PoisonError, RwLock};
use std::time::{Duration, Instant};

pub const RINGSIDE: &str = env!("CARGO_BIN_EXE_ringside");
pub const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// What needs quoting. Windows allows no double quote in a name.
const AWKWARD: &str = if cfg!(windows) { " 'it's' $한글" } else { " 'it\"s' $한글" };

/// The folder that has `act`.
pub static PROGRAMS: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = temporary("programs");
    fs::create_dir_all(&folder).unwrap();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/act/act.rs");
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2021", "-Dwarnings", "-Copt-level=1", source, "-o"]);
    expect(rustc.arg(folder.join(format!("act{EXE_SUFFIX}"))), 0, &[]);
    folder
});

/// A build of the libraries that a new problem needs.
static LIBRARIES: LazyLock<PathBuf> = LazyLock::new(|| {
    let sandbox = Sandbox::new("shared build");
    sandbox.expect(&["new", "first"], 0, &[]);
    expect(&mut sandbox.cargo(&["build", "-p", "first", "--bins", "--examples"]), 0, &[]);
    expect(&mut sandbox.cargo(&["check", "-p", "first"]), 0, &[]);
    expect(&mut sandbox.cargo(&["clean", "-p", "first"]), 0, &[]);
    fs::remove_dir_all(sandbox.path("target/judge")).ok();
    sandbox.path("target")
});

/// Tests share the machine, but one that keeps every processor busy has it alone. Beside it, others
/// would miss the tool's deadlines, such as that for shrinking.
static MACHINE: RwLock<()> = RwLock::new(());

/// Lasts until it is dropped.
pub type Turn = Box<dyn Any>;

pub fn shared_turn() -> Turn {
    Box::new(MACHINE.read().unwrap_or_else(PoisonError::into_inner))
}

pub fn temporary(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// A contest's manifest for the libraries in `libraries`, but built for a quick start.
pub fn quick_manifest(libraries: &str) -> String {
    let template = include_str!("../../../../scripts/templates/contest/manifest.toml");
    let (shared, _profiles) = template.split_once("[profile").unwrap();
    let quick = "[profile.dev]\ndebug = false\nincremental = false\n\
        [profile.dev.package]\n\"*\" = { debug-assertions = false }";
    shared.replace("@LIBRARIES@", libraries) + quick
}

pub struct Sandbox {
    pub root: PathBuf,
    _turn: Turn,
}

impl Sandbox {
    /// It has the problem `echo`, which prints its input, and commands run in its folder `files`.
    pub fn new(name: &str) -> Sandbox {
        Sandbox::within(shared_turn(), name)
    }

    /// A further one for a test that has its turn.
    pub fn beside(name: &str) -> Sandbox {
        Sandbox::within(Box::new(()), name)
    }

    /// No other test runs while this one exists.
    pub fn alone(name: &str) -> Sandbox {
        Sandbox::within(Box::new(MACHINE.write().unwrap_or_else(PoisonError::into_inner)), name)
    }

    fn within(turn: Turn, name: &str) -> Sandbox {
        let sandbox = Sandbox { root: temporary(&format!("{name}{AWKWARD}")), _turn: turn };
        fs::remove_dir_all(&sandbox.root).ok();
        for folder in ["testdata", "files"] {
            fs::create_dir_all(sandbox.path(folder)).unwrap();
        }
        let manifest = quick_manifest(&format!("{CHECKOUT}/crates").replace('\\', "/"))
            .replace("@MARK@", "test")
            .replace("contest = true", "")
            .replace(", \".cargo/quiet\"", "")
            .replace("members = [", "members = [\"crates/*\", ");
        sandbox.write("Cargo.toml", &manifest);
        sandbox.write("crates/README.md", "");
        let templates = Path::new(CHECKOUT).join("scripts/templates");
        copy_folder(&templates, &sandbox.path("scripts/templates"), &|_| true).unwrap();
        let echo =
            "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
        sandbox.problem("echo", "", echo);
        sandbox
    }

    /// One in which our libraries are built already.
    pub fn warm(name: &str) -> Sandbox {
        let libraries: &Path = &LIBRARIES;
        let sandbox = Sandbox::new(name);
        copy_folder(libraries, &sandbox.path("target"), &|_| true).unwrap();
        sandbox
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// An executable script.
    #[cfg(unix)]
    pub fn script(&self, path: &str, lines: &str) {
        use std::os::unix::fs::PermissionsExt;
        self.write(path, &format!("#!/bin/sh\n{lines}"));
        fs::set_permissions(self.path(path), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// The files that the tools have kept, whose names end in `end`.
    pub fn kept(&self, end: &str) -> Vec<PathBuf> {
        let all = walk(&self.path("target/judge"), &|folder| !folder.ends_with("built")).unwrap();
        all.into_iter().filter(|file| file.to_str().unwrap().ends_with(end)).collect()
    }

    /// Makes one of a problem's examples count as the user's own.
    pub fn adopt(&self, name: &str, role: &str) {
        let path = format!("problems/{name}/examples/{name}_{role}.rs");
        self.write(&path, &(self.read(&path) + "// Edited.\n"));
    }

    /// The problem `name`, with a `solve` of the short form for each program that is given one.
    pub fn round(&self, name: &str, solution: &str, naive: Option<&str>, generator: &str) {
        let needs =
            "[dependencies]\nfastio.workspace = true\n[dev-dependencies]\ntestkit.workspace = true";
        // Buffered output is of no interest here, and std's makes a smaller submission.
        let program = |body: &str| {
            format!("use fastio::short::*;\nfn main() {{\n{body} }}")
                .replace("println!", "std::println!")
        };
        self.problem(
            name,
            &format!("{needs}\n[package.metadata.judge]\ntime-limit = 1"),
            &program(solution),
        );
        let example = |role: &str| format!("problems/{name}/examples/{name}_{role}.rs");
        if let Some(naive) = naive {
            self.write(&example("naive"), &program(naive));
        }
        let main = format!("fn main() {{ generate(&[(\"\", |rng, size| {{\n{generator} }})]) }}");
        self.write(&example("generate"), &format!("use testkit::*;\n{main}"));
    }

    pub fn package(&self, folder: &str, more: &str) {
        let name = folder.rsplit('/').next().unwrap();
        let manifest = format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n{more}");
        self.write(&format!("{folder}/Cargo.toml"), &manifest);
    }

    pub fn problem(&self, name: &str, more: &str, main: &str) {
        self.package(&format!("problems/{name}"), more);
        self.write(&format!("problems/{name}/src/main.rs"), main);
    }

    pub fn case(&self, name: &str, input: &str, output: &str) {
        self.write(&format!("testdata/{name}.in"), input);
        self.write(&format!("testdata/{name}.out"), output);
    }

    /// Any program, as a user would run it here, with `act` and `files/bin` on the path.
    pub fn program(&self, program: &str, arguments: &[&str]) -> Command {
        // rustc is beside Cargo, and starts sooner from there than through rustup.
        let toolchain = Path::new(env!("CARGO")).with_file_name("");
        let mut path = vec![self.path("files/bin"), PROGRAMS.clone(), toolchain];
        path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.path("files"));
        command.env_remove("CARGO_MANIFEST_DIR").env_remove("CARGO_TARGET_DIR");
        command.env_remove("CARGO_BUILD_BUILD_DIR");
        command.env("PATH", env::join_paths(path).unwrap()).env_remove("RUST_BACKTRACE");
        command
    }

    /// A program and its arguments, with a terminal for its streams.
    #[cfg(unix)]
    pub fn on_a_terminal(&self, words: &[&str]) -> Command {
        self.program(
            "python3",
            &[&["-c", "import pty, sys; pty.spawn(sys.argv[1:])"], words].concat(),
        )
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        self.program(env!("CARGO"), arguments)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.program(RINGSIDE, arguments)
    }

    #[track_caller]
    pub fn expect(&self, arguments: &[&str], status: i32, texts: &[&str]) -> Said {
        expect(&mut self.command(arguments), status, texts)
    }
}

/// What a command wrote to each stream.
pub struct Said {
    pub output: String,
    pub errors: String,
}

impl Said {
    /// Asserts that each of `texts` is on standard error.
    #[track_caller]
    pub fn notes(self, texts: &[&str]) -> Said {
        assert_has("standard error", &self.errors, texts);
        self
    }
}

/// Asserts the status, and that each of `texts` is where that status says: the reason for a 2 is on
/// standard error, and all else on standard output.
#[track_caller]
pub fn expect(command: &mut Command, status: i32, texts: &[&str]) -> Said {
    let run = Assert::new(command.output().unwrap()).code(status);
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let said =
        Said { output: text(&run.get_output().stdout), errors: text(&run.get_output().stderr) };
    if status == 2 {
        return said.notes(texts);
    }
    assert_has("standard output", &said.output, texts);
    said
}

#[track_caller]
fn assert_has(stream: &str, all: &str, texts: &[&str]) {
    // Windows spells paths and statuses in its own way.
    let as_on_unix = all.replace('\\', "/").replace("exit code", "exit status");
    for text in texts {
        let is_there = all.contains(text) || cfg!(windows) && as_on_unix.contains(text);
        assert!(is_there, "{text:?} is not on {stream}:\n{all}");
    }
}

/// Waits up to two minutes for something that must come about.
pub fn wait_for(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
