//! The tool's side of a supervisor.

use super::function;
use super::program::Program;
use super::run::{End, Limits, Request, Run};
use super::scratch::Scratch;
use super::supervisor::SUPERVISE;
use super::watch::{Host, Watch};
use super::wire::Message;
use crate::files::{self, failed, Result};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// A supervisor, and a folder for the files of its runs. It does one run at a time.
pub struct Worker {
    supervisor: Option<Child>,
    pub scratch: Scratch,
}

impl Worker {
    /// With no `tool` to be the supervisor, it watches each run from this process.
    pub fn start(tool: Option<&Path>, scratch: Scratch) -> Result<Worker> {
        Ok(Worker { supervisor: tool.map(start_supervisor).transpose()?, scratch })
    }

    pub fn run(&mut self, request: &Request) -> Result<Run> {
        if let Some((function, arguments)) = request.program.as_call() {
            return function::call(function, arguments, request);
        }
        let captured = self.scratch.fresh("captured");
        let program = request.program.with_stack(request.limits.stack, &self.scratch)?;
        let interactor = request.interactor.as_ref();
        let interactor = interactor.map(|own| own.with_stack(Limits::HELPER.stack, &self.scratch));
        let prepared = Request { program, interactor: interactor.transpose()?, ..request.clone() };
        let mut run = match &mut self.supervisor {
            Some(supervisor) => ask_supervisor(supervisor, &prepared, &captured)?,
            None => Watch::new(&prepared, Host::Test).run(&captured)?,
        };
        if !matches!(run.end, End::Flooded(_)) && captured.exists() {
            run.output = files::read(&captured)?;
        }
        if let Some(rewrite) = &request.program.rewrite {
            run.errors = rewrite(&String::from_utf8_lossy(&run.errors)).into();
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
    pub fn ask(
        &mut self,
        who: &str,
        helper: &Program,
        limits: Limits,
        input: Option<&Path>,
    ) -> Result<Run> {
        self.run(&Request::new(helper, limits, input))?.or_failure_of(who)
    }

    /// Runs a generator, which must succeed, with its output in a file.
    pub fn fill(
        &mut self,
        who: &str,
        generator: &Program,
        limits: Limits,
        file: &Path,
    ) -> Result<Run> {
        let limits = Limits { output: Limits::LARGEST_INPUT, ..limits };
        let request =
            Request { output: Some(file.into()), ..Request::new(generator, limits, None) };
        self.run(&request)?.or_failure_of(who)
    }
}

fn start_supervisor(tool: &Path) -> Result<Child> {
    let mut command = Command::new(tool);
    command.arg(SUPERVISE).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.spawn().map_err(failed("run", tool))
}

fn ask_supervisor(supervisor: &mut Child, request: &Request, captured: &Path) -> Result<Run> {
    let mut message = Message::default();
    request.write(message.put_text(captured));
    let (Some(requests), Some(replies)) = (&mut supervisor.stdin, &mut supervisor.stdout) else {
        unreachable!("both were piped")
    };
    let reply = message.send(requests).and_then(|()| Message::receive(replies));
    let mut reply =
        reply.map_err(|cause| format!("lost the supervisor of {}: {cause}", request.program))?;
    let why = reply.text().to_string_lossy().into_owned();
    Run::read(&mut reply).ok_or(why)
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
        self.supervisor.as_mut().map(Child::wait);
    }
}
