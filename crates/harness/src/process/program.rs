//! What to run.

use super::scratch::Scratch;
use super::wire::Message;
use super::{stack, system};
use crate::files::Result;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use text::clip;

/// From its arguments and its input to its output.
pub(super) type Function = Arc<dyn Fn(&[String], &[u8]) -> Result<Vec<u8>> + Send + Sync>;
type Rewrite = Arc<dyn Fn(&str) -> String + Send + Sync>;

#[derive(Clone, Default)]
pub struct Program {
    /// An executable, or a command line for the shell.
    start: OsString,
    is_shell: bool,
    /// What is called in place of starting it.
    function: Option<Function>,
    /// What its standard error goes through before anyone sees it.
    pub(super) rewrite: Option<Rewrite>,
    /// Whether we compiled it, so that it is one file that runs from any folder.
    is_built: bool,
    /// The folder of its executable, which lasts as long as any copy of this.
    _home: Option<Arc<Scratch>>,
    is_one_of_many: bool,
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

    pub fn built(executable: impl AsRef<OsStr>) -> Program {
        Program { is_built: true, ..Program::file(executable) }
    }

    /// One that we compiled, and that has `home` to itself.
    pub fn own(executable: impl AsRef<OsStr>, home: Scratch) -> Program {
        Program { _home: Some(Arc::new(home)), ..Program::built(executable) }
    }

    /// `function` is part of `executable`, which is this process.
    pub fn function(
        executable: &Path,
        function: impl Fn(&[String], &[u8]) -> Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Program {
        Program { function: Some(Arc::new(function)), ..Program::file(executable) }
    }

    /// The function and its arguments, if it is one.
    pub(super) fn as_call(&self) -> Option<(Function, Vec<String>)> {
        let arguments = self.arguments.iter().map(|argument| argument.to_string_lossy().into());
        Some((self.function.clone()?, arguments.collect()))
    }

    pub fn python(script: &Path) -> Program {
        Program::file(if cfg!(windows) { "python" } else { "python3" }).with([script])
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

    pub fn with_variable(mut self, name: &str, value: impl AsRef<OsStr>) -> Program {
        self.variables.push((name.into(), value.as_ref().into()));
        self
    }

    pub fn with_errors_rewritten(
        self,
        by: impl Fn(&str) -> String + Send + Sync + 'static,
    ) -> Program {
        Program { rewrite: Some(Arc::new(by)), ..self }
    }

    /// For one of thousands of small runs, in which the time to start it matters most.
    pub fn as_one_of_many(&self) -> Program {
        Program { is_one_of_many: true, ..self.clone() }
    }

    pub(super) fn is_one_of_many(&self) -> bool {
        self.is_one_of_many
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

    /// If it is a command line that only starts one program, that program takes the shell's place.
    /// A shell that stayed would keep the program's output open after the program has closed it.
    pub(super) fn in_place_of_its_shell(&self) -> Program {
        let line = self.start.to_str().unwrap_or_default();
        let first_word = line.split_whitespace().next().unwrap_or_default();
        let path = env::var_os("PATH").unwrap_or_default();
        let is_a_program = first_word.contains('/')
            || env::split_paths(&path).any(|folder| folder.join(first_word).is_file());
        let is_simple = !first_word.contains('=') && !line.contains([';', '&', '|', '(', '\n']);
        if cfg!(unix) && self.is_shell && is_a_program && is_simple {
            return Program { start: format!("exec {line}").into(), ..self.clone() };
        }
        self.clone()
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

    /// Itself with a stack of `bytes`, on a system where that takes another file.
    pub(super) fn with_stack(&self, bytes: u64, scratch: &Scratch) -> Result<Program> {
        if cfg!(windows) && self.is_built {
            let start = stack::with_stack(self.path(), bytes, scratch)?.into();
            return Ok(Program { start, ..self.clone() });
        }
        Ok(self.clone())
    }

    /// Whether `status` is that of a shell that could not start it.
    pub(super) fn is_missing(&self, status: i32) -> bool {
        let folder = self.folder.as_deref().unwrap_or(Path::new("."));
        self.is_shell && system::is_missing(&self.start, folder, status)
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

    /// As [`Program::command`], without what would count against its time and memory. A backtrace
    /// gets a run of its own, which asks for it.
    pub(super) fn measured_command(&self) -> Command {
        let mut command = self.command();
        command.env_remove("RUST_BACKTRACE").envs(self.variables.iter().cloned());
        command.envs(own_library_path().map(|folders| ("LD_LIBRARY_PATH", folders)));
        command
    }

    pub(super) fn write(&self, message: &mut Message) {
        message
            .put_text(&self.start)
            .put(Some(self.is_shell))
            .put(Some(self.is_one_of_many))
            .put_text(self.folder.clone().unwrap_or_default());
        message.put(Some(self.arguments.len()));
        for argument in &self.arguments {
            message.put_text(argument);
        }
        message.put(Some(self.variables.len()));
        for (name, value) in &self.variables {
            message.put_text(name).put_text(value);
        }
    }

    pub(super) fn read(message: &mut Message) -> Option<Program> {
        Some(Program {
            start: message.text(),
            is_shell: message.value()?,
            is_one_of_many: message.value()?,
            folder: message.path(),
            arguments: (0..message.value()?).map(|_: usize| message.text()).collect(),
            variables: (0..message.value()?)
                .map(|_: usize| (message.text(), message.text()))
                .collect(),
            ..Program::default()
        })
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{}\"", clip(&self.start.to_string_lossy(), usize::MAX))
    }
}

/// The user's own `LD_LIBRARY_PATH`. With the folders that Cargo and rustup add for this tool, every
/// program that we time would start with a hundred failed searches.
fn own_library_path() -> Option<OsString> {
    let (path, tool) = (env::var_os("LD_LIBRARY_PATH")?, env::current_exe().ok()?);
    let added = [tool.parent().map(PathBuf::from), env::var_os("RUSTUP_HOME").map(PathBuf::from)];
    let is_own = |folder: &PathBuf| {
        !added.iter().flatten().any(|root| folder.starts_with(root))
            && !folder.iter().any(|part| part == "rustlib")
    };
    env::join_paths(env::split_paths(&path).filter(is_own)).ok()
}
