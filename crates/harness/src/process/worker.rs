//! The tool's side of a supervisor.

use super::program::Program;
use super::run::{End, Limits, Request, Run};
use super::supervisor::SUPERVISE;
use super::wire::Message;
use crate::files::{self, failed, Result, Scratch};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// A supervisor, and a folder for the files of its runs. It does one run at a time.
pub struct Worker {
    supervisor: Child,
    pub scratch: Scratch,
}

impl Worker {
    pub fn start(tool: &Path, scratch: Scratch) -> Result<Worker> {
        let mut command = Command::new(tool);
        command.arg(SUPERVISE);
        // A backtrace's time and memory would count against a program, so it gets a run of its own.
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).env_remove("RUST_BACKTRACE");
        command.envs(own_library_path().map(|folders| ("LD_LIBRARY_PATH", folders)));
        let supervisor = command.spawn().map_err(failed("run", tool))?;
        Ok(Worker { supervisor, scratch })
    }

    pub fn run(&mut self, request: &Request) -> Result<Run> {
        let captured = self.scratch.fresh("captured");
        let mut message = Message::default();
        let program = request.program.with_stack(request.limits.stack, &self.scratch)?;
        let interactor = request.interactor.as_ref();
        let interactor = interactor.map(|own| own.with_stack(Limits::HELPER.stack, &self.scratch));
        Request { program, interactor: interactor.transpose()?, ..request.clone() }
            .write(message.put_text(&captured));
        let (Some(requests), Some(replies)) =
            (&mut self.supervisor.stdin, &mut self.supervisor.stdout)
        else {
            unreachable!("both were piped")
        };
        let reply = message.send(requests).and_then(|()| Message::receive(replies));
        let mut reply = reply
            .map_err(|cause| format!("lost the supervisor of {}: {cause}", request.program))?;
        let why = reply.text().to_string_lossy().into_owned();
        let mut run = Run::read(&mut reply).ok_or(why)?;
        if run.end != End::Flooded && captured.exists() {
            run.output = files::read(&captured)?;
        }
        if run.output.is_empty() {
            refuse_if_missing(&request.program, run.end, &run.errors)?;
        }
        if let (Some(program), Some(interactor)) = (&request.interactor, &run.interactor) {
            refuse_if_missing(program, interactor.end, &interactor.errors)?;
        }
        Ok(run)
    }

    /// Runs a helper, which must succeed.
    pub fn ask(&mut self, who: &str, helper: &Program, input: Option<&Path>) -> Result<Run> {
        self.run(&Request::new(helper, Limits::HELPER, input))?.or_failure_of(who)
    }

    /// Runs a helper, which must succeed, with its output in a file.
    pub fn fill(&mut self, who: &str, helper: &Program, file: &Path) -> Result<()> {
        let request =
            Request { output: Some(file.into()), ..Request::new(helper, Limits::HELPER, None) };
        self.run(&request)?.or_failure_of(who).map(drop)
    }
}

/// A program that is not there gets no verdict, and gives none.
fn refuse_if_missing(program: &Program, end: End, errors: &[u8]) -> Result<()> {
    if end.code().is_some_and(|status| program.is_missing(status)) {
        return Err(format!(
            "cannot run {program}: {}",
            String::from_utf8_lossy(errors).trim_end()
        ));
    }
    Ok(())
}

impl Drop for Worker {
    /// Waiting closes its input first, which ends it.
    fn drop(&mut self) {
        self.supervisor.wait().ok();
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
