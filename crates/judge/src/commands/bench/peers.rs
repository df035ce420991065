//! Building the programs that ours are timed against.

use crate::submission::{Compiler, Submission};
use bundle::Libraries;
use harness::process::{Limits, Program};
use harness::workspace::{Binary, Profile, Settings, Workspace};
use harness::Result;

/// A file in `scripts/peers`, or one of the other builds of our own program.
pub struct Peer {
    pub name: String,
}

/// The submission, without fastio's tuned layer and with it.
const BUNDLED: &str = "bundled";
const TUNED: &str = "tuned";
const UNRELEASED: &str = "unreleased";
/// For the example `short_NAME`, the example `NAME`, built in the same way.
pub const LONG_FORM: &str = "long-form";
const FLOOR: &str = "_floor.c";

/// What a peer is called, by the end of its name.
const LABELS: [(&str, &str); 11] = [
    ("_tuned.c", "leaderboard-style C"),
    ("_std.rs", "std idiom"),
    ("_scanf.c", "scanf"),
    ("_printf.c", "textbook recursion"),
    ("_deque.rs", "plain VecDeque"),
    ("_gmp.c", "GMP"),
    (FLOOR, "only moving the bytes"),
    (BUNDLED, "ours, bundled"),
    (TUNED, "ours, bundled --tuned"),
    (UNRELEASED, "ours, no --release"),
    (LONG_FORM, "the long form"),
];

impl Peer {
    pub fn label(&self) -> &str {
        LABELS
            .iter()
            .find(|(end, _)| self.name.ends_with(end))
            .map_or(&self.name, |(_, label)| label)
    }

    /// Whether it is another build of our own program.
    pub fn is_ours(&self) -> bool {
        [BUNDLED, TUNED, UNRELEASED].contains(&&self.name[..])
    }

    /// Whether it gives the answer, and does not only move as many bytes.
    pub fn solves(&self) -> bool {
        !self.name.ends_with(FLOOR)
    }
}

pub struct Peers<'w> {
    workspace: &'w Workspace,
    rustc: Compiler,
}

impl<'w> Peers<'w> {
    pub fn new(workspace: &'w Workspace) -> Result<Self> {
        Ok(Peers { workspace, rustc: Compiler::new(workspace, None)? })
    }

    /// The peer of `binary`, or why it cannot be built.
    pub fn program(&self, Peer { name }: &Peer, binary: Binary) -> Result<Program> {
        let source = self.workspace.root.join("scripts/peers").join(name);
        match &name[..] {
            BUNDLED | TUNED => {
                let settings = Settings { is_tuned: Some(name == TUNED), ..Settings::default() };
                let submission = Submission::new(self.workspace, binary, &settings)?;
                Ok(self.rustc.compile(&submission, self.workspace)?)
            }
            UNRELEASED => self.workspace.program(Profile::Plain, binary),
            _ if name.ends_with(".rs") => Ok(self.rustc.compile_file(
                &source,
                "2021",
                &Libraries::default(),
                self.workspace,
            )?),
            _ => {
                let scratch = self.workspace.scratch()?;
                let executable =
                    scratch.path().join(name).with_extension(std::env::consts::EXE_EXTENSION);
                let compiler = Program::file(std::env::var_os("CC").unwrap_or("cc".into()))
                    .with(["-O2", "-o"]);
                let compiler = compiler
                    .with([&executable, &source])
                    .with(name.contains("gmp").then_some("-lgmp"));
                self.workspace.worker()?.ask("the C compiler", &compiler, Limits::HELPER, None)?;
                Ok(Program::own(executable, scratch))
            }
        }
    }
}
