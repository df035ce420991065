//! One binary's settings and helpers, and the verdict on one input.

use super::helpers::HelperFiles;
use super::role::Role;
use super::verdict::{Judgement, Verdict};
use crate::cases::Case;
use crate::files::{self, failed, Result};
use crate::process::{self, End, Limits, Program, Request, Run, Worker};
use crate::workspace::{Binary, Profile, Protocol, Settings, Workspace};
use std::collections::HashMap;
use std::path::{absolute, Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use text::difference;

/// Only a `Problem` makes one.
#[derive(Clone)]
pub struct Judge<'w> {
    pub(super) workspace: &'w Workspace,
    pub(super) binary: Binary<'w>,
    /// The one that `binary` practises, or else itself. The helpers serve that one.
    pub(super) original: Binary<'w>,
    /// With the checker and the interactor that were found by name.
    pub(super) settings: Settings,
    /// Those of `settings` that the command line gave.
    pub(super) flags: Settings,
    /// Or why there is none.
    pub(super) generator: Result<Program>,
    /// That of `original`, for its cases.
    pub(super) lent_generator: Result<Program>,
    pub(super) naive_role: Role<'w>,
    /// It is built when it is first needed, unless it was built with the rest.
    pub(super) naive: Arc<OnceLock<Result<Program>>>,
    /// The inputs that it has put in the store, by their digests.
    pub(super) made: Arc<Mutex<HashMap<String, PathBuf>>>,
    /// Those of its helpers' files, which are megabytes long and are this command's own copies.
    pub(super) digests: Arc<Mutex<HashMap<PathBuf, String>>>,
    pub(super) slack: Slack,
    /// A few cases with answers, on which the checker can be tried.
    pub(super) samples: Vec<Case>,
    /// Set once the checker has been seen to reject an empty output.
    pub(super) rejects_silence: OnceLock<()>,
    /// Set once the interactor has been seen to wait for a solution.
    pub(super) is_interactor_sound: OnceLock<()>,
}

/// How much more a program gets than the problem allows.
#[derive(Clone, Copy, PartialEq)]
pub enum Slack {
    None,
    /// Ten times the time, for a build that is hardly optimised.
    Time,
    /// Ten times the time and the stack, and at least twice the memory, for a run that only looks for a fault.
    Everything,
    /// What a naive solution gets. It also has the standard streams in place of named files.
    Helper,
    /// Less: only this much time, for a run that asks whether it ever ends.
    Hurried(Duration),
}

impl<'w> Judge<'w> {
    pub fn workspace(&self) -> &'w Workspace {
        self.workspace
    }

    /// That of its binary.
    pub fn name(&self) -> &'w str {
        self.binary.name
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn relaxed(&self, slack: Slack) -> Judge<'w> {
        Judge { slack, ..self.clone() }
    }

    pub(super) fn limits(&self) -> Limits {
        let limits @ Limits { time, stack, memory, .. } = self.settings.limits();
        match self.slack {
            Slack::None => limits,
            Slack::Time => Limits { time: 10 * time, ..limits },
            Slack::Everything => Limits {
                time: 10 * time,
                stack: 10 * stack,
                memory: (2 * memory).max(Limits::DEFAULT_MEMORY),
                ..limits
            },
            Slack::Helper => limits.of_a_helper(),
            Slack::Hurried(short) => Limits { time: time.min(short), ..limits },
        }
    }

    /// For a generator, a naive solution or a checker.
    pub(super) fn helper_limits(&self) -> Limits {
        self.settings.limits().of_a_helper()
    }

    /// The naive solution, or why there is none.
    pub fn naive(&self) -> Result<Program> {
        let build = || {
            let lack = self.naive_role.remark("the naive solution");
            let lack = lack.unwrap_or("there is no naive solution".into());
            let example = self.naive_role.written().ok_or(lack)?;
            Ok(self
                .workspace
                .program(Profile::WithAssertions, example)?
                .serving(self.original.name))
        };
        self.naive.get_or_init(build).clone()
    }

    /// Runs `program` as its judge would, but does not look at its output.
    pub(super) fn run(
        &self,
        program: &Program,
        input: &Path,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        if self.settings.interactor.is_some() {
            return self.judge_input(program, input, None, worker);
        }
        let run = self.run_alone(program, input, worker)?;
        let judgement = Verdict::of_a_failure(&run, self.settings.memory.is_some())
            .unwrap_or(Judgement::new(Verdict::Accepted, ""));
        Ok(Judgement { run: Some(run), input: Some(input.into()), ..judgement })
    }

    /// A checker or an interactor can do without an `expected` output.
    pub fn judge_input(
        &self,
        program: &Program,
        input: &Path,
        expected: Option<&[u8]>,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let input = absolute(input).map_err(failed("find", input))?;
        if self.settings.interactor.is_none() {
            let judgement = self.run(program, &input, worker)?;
            return self.judge_output(judgement, expected, worker);
        }
        let helper_files = HelperFiles::new(&self.settings, &input, expected, &worker.scratch)?;
        let judgement =
            self.run_dialogue(&Request::new(program, self.limits(), None), &helper_files, worker)?;
        if self.may_be_a_crash(&judgement) {
            self.try_the_interactor(&helper_files, worker)?;
        }
        Ok(Judgement { input: Some(input), expected: expected.map(Vec::from), ..judgement })
    }

    /// Decides on the output of a run that ended well.
    pub(super) fn judge_output(
        &self,
        ran: Judgement,
        expected: Option<&[u8]>,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let ran = Judgement { expected: expected.map(Vec::from), ..ran };
        let (Verdict::Accepted, Some(run), Some(input)) = (ran.verdict, &ran.run, &ran.input)
        else {
            return Ok(ran);
        };
        let Some(checker) = &self.settings.checker else {
            let comparison = self.settings.comparison();
            let Some(why) = difference(expected.unwrap_or_default(), &run.output, comparison)
            else {
                return Ok(ran);
            };
            let why = why + &self.hint_about_files(run);
            return Ok(Judgement { verdict: Verdict::WrongAnswer, why, ..ran });
        };
        let helper_files = HelperFiles::new(&self.settings, input, expected, &worker.scratch)?;
        let judgement = helper_files.check(checker, &run.output, worker)?.or_own_failure()?;
        let expected = expected.unwrap_or_default();
        if self.may_be_a_crash(&judgement) && !expected.is_empty() {
            let control = helper_files.check(checker, expected, worker)?.or_own_failure()?;
            if control.verdict == Verdict::WrongAnswer {
                return Err(format!(
                    "the checker itself failed, as it rejects the expected output too: {}",
                    control.why
                ));
            }
        }
        Ok(ran.with_opinion(judgement))
    }

    /// Under testlib, a helper rejects with the very statuses with which a script dies.
    fn may_be_a_crash(&self, judgement: &Judgement) -> bool {
        self.settings.protocol() == Protocol::Testlib && judgement.verdict == Verdict::WrongAnswer
    }

    /// A sound interactor cannot reject a solution that is still running and has said nothing.
    fn try_the_interactor(&self, helper_files: &HelperFiles, worker: &mut Worker) -> Result<()> {
        if self.is_interactor_sound.get().is_some() {
            return Ok(());
        }
        let request = Request::new(
            &Program::listener(),
            Limits { time: Duration::from_secs(1), ..self.limits() },
            None,
        );
        // What it makes of a solution that is then stopped is of no interest.
        if let Ok(Judgement { verdict: Verdict::WrongAnswer, why, .. }) =
            self.run_dialogue(&request, helper_files, worker)
        {
            return Err(format!(
                "the interactor itself failed, as it rejects a solution that has printed nothing yet: {why}"
            ));
        }
        self.is_interactor_sound.get_or_init(|| ());
        Ok(())
    }

    fn hint_about_files(&self, run: &Run) -> String {
        match &self.settings.output_file {
            Some(name) if run.output.is_empty() => {
                format!("\n    nothing was written to {name}; fastio::run_files writes it")
            }
            _ => String::new(),
        }
    }

    /// When both sides fail, the first of these decides, as on Kattis and DOMjudge: the interactor's
    /// own failure, its rejection before the solution ended, the solution's end, its verdict.
    pub(super) fn run_dialogue(
        &self,
        request: &Request,
        helper_files: &HelperFiles,
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let interactor =
            self.settings.interactor.as_ref().map(|program| helper_files.interactor(program));
        let run = worker.run(&Request { interactor, ..request.clone() })?;
        let other = run.interactor.as_ref().ok_or("the interactor did not start")?;
        let failure = match Verdict::of_a_failure(&run, self.settings.memory.is_some()) {
            Some(failure) if matches!(other.end, End::CutShort) => {
                return Ok(Judgement { run: Some(run), ..failure })
            }
            failure => failure,
        };
        let opinion =
            helper_files.opinion("the interactor", other.end, &other.errors)?.or_own_failure()?;
        let has_notes = opinion.is_accepted() && self.settings.protocol() == Protocol::Testlib;
        let judgement = match (failure, &self.settings.checker) {
            _ if opinion.verdict == Verdict::WrongAnswer && other.was_first => opinion,
            (Some(failure), _) => failure,
            (None, Some(checker)) if has_notes => helper_files
                .check(checker, &files::read(&helper_files.notes)?, worker)?
                .or_own_failure()?,
            (None, _) => opinion,
        };
        Ok(Judgement { run: Some(run), ..judgement })
    }

    /// With named files, each run has a folder of its own.
    fn run_alone(&self, program: &Program, input: &Path, worker: &mut Worker) -> Result<Run> {
        let Settings { input_file, output_file, .. } = &self.settings;
        if input_file.is_none() && output_file.is_none() || self.slack == Slack::Helper {
            return worker.run(&Request::new(program, self.limits(), Some(input)));
        }
        let folder = worker.scratch.folder("files")?;
        if let Some(name) = input_file {
            files::create(&folder.join(name), files::read(input)?)?;
        }
        // A command such as `python3 a.py` still finds what is where the user is.
        if program.is_shell() {
            for path in files::list(&absolute(".").unwrap_or_default())? {
                let name = files::name(&path);
                // Most file systems of Windows and macOS ignore case.
                let is_it = |own: &String| own.to_lowercase() == name.to_lowercase();
                if !input_file.iter().chain(output_file).any(is_it) {
                    process::link(&path, &folder.join(name)).ok();
                }
            }
        }
        let program = program.clone().in_folder(Some(&folder));
        let input = if input_file.is_some() { None } else { Some(input) };
        let limits = self.limits();
        let mut run = worker.run(&Request::new(&program, limits, input))?;
        if let Some(file) = output_file.as_ref().map(|name| folder.join(name)) {
            run.output = match file.metadata().map(|data| data.len()) {
                Ok(len) if len > limits.output => {
                    return Ok(Run { end: End::Flooded(limits.output), ..run })
                }
                Ok(_) => files::read(&file)?,
                Err(_) => Vec::new(),
            };
        }
        Ok(run)
    }
}
