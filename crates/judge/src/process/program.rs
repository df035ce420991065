//! What to run.

use super::{system, MEASURE};
use crate::Result;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fmt};

/// The user's own `LD_LIBRARY_PATH`. With the folders that Cargo and rustup add for this tool, every
/// program that we time would start with a hundred failed searches.
static LIBRARY_PATH: LazyLock<Option<OsString>> = LazyLock::new(|| {
    let (path, tool) = (env::var_os("LD_LIBRARY_PATH")?, env::current_exe().ok()?);
    let added = [tool.parent().map(PathBuf::from), env::var_os("RUSTUP_HOME").map(PathBuf::from)];
    let is_own = |folder: &PathBuf| {
        !added.iter().flatten().any(|root| folder.starts_with(root))
            && !folder.iter().any(|part| part == "rustlib")
    };
    env::join_paths(env::split_paths(&path).filter(is_own)).ok()
});

#[derive(Clone, Default)]
pub struct Program {
    /// An executable, or a command line for the shell.
    start: OsString,
    is_shell: bool,
    arguments: Vec<OsString>,
    folder: Option<PathBuf>,
    /// The binary that a generator or a naive solution is to serve.
    serving: Option<String>,
}

impl Program {
    pub fn file(executable: impl AsRef<OsStr>) -> Program {
        Program { start: executable.as_ref().into(), ..Program::default() }
    }

    pub fn shell(command: &str) -> Program {
        Program { is_shell: true, ..Program::file(command.trim()) }
    }

    /// With further arguments. A shell passes them on as they are, and never reads them as code.
    pub fn with(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Program {
        let mut program = self.clone();
        program.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().into()));
        program
    }

    pub fn in_folder(self, folder: Option<&Path>) -> Program {
        Program { folder: folder.map(PathBuf::from), ..self }
    }

    pub fn serving(self, binary: &str) -> Program {
        Program { serving: Some(binary.into()), ..self }
    }

    /// The same executable, with its standard input passed on to it through a pipe.
    pub fn behind_a_pipe(&self) -> Program {
        Program::shell(if cfg!(unix) { "cat |" } else { "more |" })
            .with([&self.start])
            .with(&self.arguments)
    }

    pub(super) fn is_shell(&self) -> bool {
        self.is_shell
    }

    /// The command, behind our measuring process if there is a `report` for that to write.
    pub(super) fn command(&self, report: Option<&Path>) -> Result<Command> {
        let mut command = if self.is_shell {
            system::shell(&self.start, &self.arguments)
        } else {
            let mut command = Command::new(&self.start);
            command.args(&self.arguments);
            command
        };
        if let Some(report) = report {
            let mut outer = Command::new(
                env::current_exe().map_err(|cause| format!("cannot find this program: {cause}"))?,
            );
            outer.arg(MEASURE).arg(report).arg(command.get_program()).args(command.get_args());
            command = outer;
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if let Some(folders) = &*LIBRARY_PATH {
            command.env("LD_LIBRARY_PATH", folders);
        }
        // A backtrace would bury the message of a panic.
        command
            .env_remove("RUST_BACKTRACE")
            .envs(self.serving.iter().map(|binary| ("RINGSIDE_BINARY", binary)));
        Ok(command)
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.start)
    }
}
