//! What to run.

use super::system;
use super::wire::Message;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Default)]
pub struct Program {
    /// An executable, or a command line for the shell.
    start: OsString,
    is_shell: bool,
    arguments: Vec<OsString>,
    /// How many of those stay last, whatever is added.
    closing: usize,
    folder: Option<PathBuf>,
    variables: Vec<(OsString, OsString)>,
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
        let closing = program.arguments.split_off(self.arguments.len() - self.closing);
        program.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().into()));
        program.arguments.extend(closing);
        program
    }

    /// With `flags` after all other arguments, even those that are added later.
    pub fn followed_by(&self, flags: &[String]) -> Program {
        Program { closing: self.closing + flags.len(), ..self.with(flags) }
    }

    pub fn in_folder(self, folder: Option<&Path>) -> Program {
        Program { folder: folder.map(PathBuf::from), ..self }
    }

    pub fn with_variable(mut self, name: &str, value: &str) -> Program {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// Tells a helper which of its crate's binaries it is to serve.
    pub fn serving(self, binary: &str) -> Program {
        self.with_variable("RINGSIDE_BINARY", binary)
    }

    /// The same executable, with its standard input passed on to it through a pipe.
    pub fn behind_a_pipe(&self) -> Program {
        Program::shell(if cfg!(unix) { "cat |" } else { "more |" })
            .with([&self.start])
            .with(&self.arguments)
    }

    /// One that reads all its input and says nothing.
    pub fn listener() -> Program {
        Program::shell(if cfg!(unix) { "exec cat > /dev/null" } else { "more > nul" })
    }

    pub fn is_shell(&self) -> bool {
        self.is_shell
    }

    /// The executable, if it is one.
    pub fn path(&self) -> &Path {
        self.start.as_ref()
    }

    pub fn command(&self) -> Command {
        let mut command = if self.is_shell {
            system::shell(&self.start, &self.arguments)
        } else {
            let mut command = Command::new(&self.start);
            command.args(&self.arguments);
            command
        };
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command.envs(self.variables.iter().cloned());
        command
    }

    pub(super) fn write(&self, message: &mut Message) {
        message
            .put_text(&self.start)
            .put(Some(self.is_shell))
            .put_text(self.folder.clone().unwrap_or_default());
        self.arguments.iter().fold(message.put(Some(self.arguments.len())), Message::put_text);
        message.put(Some(self.variables.len()));
        for (name, value) in &self.variables {
            message.put_text(name).put_text(value);
        }
    }

    pub(super) fn read(message: &mut Message) -> Option<Program> {
        Some(Program {
            start: message.text(),
            is_shell: message.value()?,
            closing: 0,
            folder: message.path(),
            arguments: (0..message.value()?).map(|_: usize| message.text()).collect(),
            variables: (0..message.value()?)
                .map(|_: usize| (message.text(), message.text()))
                .collect(),
        })
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.start)
    }
}
