//! Building the programs that ours are timed against.

use crate::files::Scratch;
use crate::process::{self, Limits, Program, Setup};
use crate::submission::Compiler;
use crate::workspace::{Binary, Workspace};
use crate::{build, Result};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Peer {
    /// A label, and a file in `scripts/peers` that solves the same problem.
    Solution(&'static str, &'static str),
    /// A file there that only moves as many bytes.
    Floor(&'static str),
    /// Our binary as a judge builds it.
    Bundled,
    /// Our binary as plain `cargo run` builds it.
    Unreleased,
}

impl Peer {
    pub fn label(self) -> &'static str {
        match self {
            Peer::Solution(label, _) => label,
            Peer::Floor(_) => "only moving the bytes",
            Peer::Bundled => "ours, bundled",
            Peer::Unreleased => "ours, no --release",
        }
    }
}

pub struct Peers<'a> {
    workspace: &'a Workspace,
    scratch: &'a Scratch,
    rustc: Compiler,
    built: HashMap<(Peer, String), Result<Program>>,
}

impl<'a> Peers<'a> {
    pub fn new(workspace: &'a Workspace, scratch: &'a Scratch) -> Result<Peers<'a>> {
        Ok(Peers { workspace, scratch, rustc: Compiler::new(None, None)?, built: HashMap::new() })
    }

    /// The peer of `binary`, or why it cannot be built.
    pub fn program(&mut self, peer: Peer, binary: Binary) -> Result<Program> {
        let key = (peer, binary.name.to_string());
        if !self.built.contains_key(&key) {
            self.built.insert(key.clone(), self.build(peer, binary));
        }
        self.built[&key].clone()
    }

    fn build(&self, peer: Peer, binary: Binary) -> Result<Program> {
        let (package, target) = (binary.package, binary.target);
        let name = match peer {
            Peer::Solution(_, name) | Peer::Floor(name) => name,
            Peer::Bundled => return self.rustc.compile(self.workspace, binary, self.scratch),
            Peer::Unreleased => {
                return build::build(self.workspace, &[(package, target)], false)?
                    .program(package, target)
            }
        };
        let source = self.workspace.root.join("scripts/peers").join(name);
        if name.ends_with(".rs") {
            return self.rustc.compile_file(&source, "2021", self.scratch);
        }
        let executable =
            self.scratch.path().join(name).with_extension(std::env::consts::EXE_EXTENSION);
        let compiler =
            Program::file(std::env::var_os("CC").unwrap_or("cc".into())).with(["-O2", "-o"]);
        let compiler =
            compiler.with([&executable, &source]).with(name.contains("gmp").then_some("-lgmp"));
        process::run(&compiler, Limits::HELPER, Setup::default())?.or_blame("the C compiler")?;
        Ok(Program::file(executable))
    }
}
