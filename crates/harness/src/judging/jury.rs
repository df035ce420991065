//! One binary's settings and helpers, and the verdict on one input.

use super::compare::difference;
use super::helpers::Papers;
use super::verdict::{Ruling, Verdict};
use crate::files::{self, failed, Result};
use crate::process::{self, End, Limits, Program, Request, Run, Worker, MAX_OUTPUT};
use crate::workspace::{Binary, Built, Protocol, Settings, Workspace};
use std::path::{absolute, Path};
use std::sync::OnceLock;
use std::time::Duration;

#[derive(Clone)]
pub struct Jury<'w> {
    pub workspace: &'w Workspace,
    pub binary: Binary<'w>,
    /// With the checker and the interactor that were found by name.
    pub settings: Settings,
    /// If it was built.
    pub generator: Option<Program>,
    /// Whether a dialogue is shown whole, and for a case that passes too.
    pub tells_all: bool,
    /// Set once the interactor has been seen to wait for a solution.
    is_interactor_sound: OnceLock<()>,
}

/// The examples that Cargo must build for a [`Jury`].
#[derive(Clone, Copy)]
pub struct Helpers<'w> {
    pub checker: Option<Binary<'w>>,
    pub interactor: Option<Binary<'w>>,
    pub generator: Option<Binary<'w>>,
}

impl<'w> Helpers<'w> {
    /// Those that are found by name, unless `settings` name a command.
    pub fn of(binary: Binary<'w>, settings: &Settings) -> Self {
        Helpers {
            checker: if settings.checker.is_some() { None } else { binary.example("check") },
            interactor: if settings.interactor.is_some() {
                None
            } else {
                binary.example("interact")
            },
            generator: binary.example("generate"),
        }
    }

    pub fn all(self) -> Vec<Binary<'w>> {
        [self.checker, self.interactor, self.generator].into_iter().flatten().collect()
    }
}

impl<'w> Jury<'w> {
    /// An error says which helper does not compile.
    pub fn new(
        workspace: &'w Workspace,
        binary: Binary<'w>,
        mut settings: Settings,
        helpers: Helpers,
        built: &Built,
    ) -> Result<Self> {
        let program = |helper: Option<Binary>| -> Result<Option<Program>> {
            let Some(helper) = helper else { return Ok(None) };
            Ok(Some(built.program(helper)?.serving(binary.name)))
        };
        settings.checker = program(helpers.checker)?.or(settings.checker);
        settings.interactor = program(helpers.interactor)?.or(settings.interactor);
        Ok(Jury {
            workspace,
            binary,
            settings,
            generator: program(helpers.generator)?,
            tells_all: false,
            is_interactor_sound: OnceLock::new(),
        })
    }

    /// Runs `program` as its judge would, but does not look at its output.
    pub fn run(&self, program: &Program, input: &Path, worker: &mut Worker) -> Result<Ruling> {
        if self.settings.interactor.is_some() {
            return self.judge(program, input, None, worker);
        }
        let run = self.run_alone(program, input, worker)?;
        let ruling = Verdict::of_a_failure(&run).unwrap_or(Ruling::new(Verdict::Accepted, ""));
        Ok(Ruling { run: Some(run), input: Some(input.into()), ..ruling })
    }

    /// A checker or an interactor can do without an `expected` output.
    pub fn judge(
        &self,
        program: &Program,
        input: &Path,
        expected: Option<&[u8]>,
        worker: &mut Worker,
    ) -> Result<Ruling> {
        let input = absolute(input).map_err(failed("find", input))?;
        if self.settings.interactor.is_none() {
            let ruling = self.run(program, &input, worker)?;
            return self.weigh(ruling, expected, worker);
        }
        let papers = Papers::new(self.settings.protocol, &input, expected, &worker.scratch)?;
        let ruling =
            self.converse(&Request::new(program, self.settings.limits(), None), &papers, worker)?;
        if self.may_be_a_crash(&ruling) {
            self.try_the_interactor(&papers, worker)?;
        }
        Ok(Ruling { input: Some(input), ..ruling })
    }

    /// Decides on the output of a run that ended well.
    pub(super) fn weigh(
        &self,
        ran: Ruling,
        expected: Option<&[u8]>,
        worker: &mut Worker,
    ) -> Result<Ruling> {
        let ran = Ruling { expected: expected.map(Vec::from), ..ran };
        let (Verdict::Accepted, Some(run), Some(input)) = (ran.verdict, &ran.run, &ran.input)
        else {
            return Ok(ran);
        };
        let Some(checker) = &self.settings.checker else {
            return Ok(
                match difference(
                    expected.unwrap_or_default(),
                    &run.output,
                    self.settings.comparison,
                ) {
                    Some(why) => Ruling {
                        verdict: Verdict::WrongAnswer,
                        why: why + &self.hint_about_files(run),
                        ..ran
                    },
                    None => ran,
                },
            );
        };
        let papers = Papers::new(self.settings.protocol, input, expected, &worker.scratch)?;
        let ruling = papers.check(checker, &run.output, worker)?;
        let expected = expected.unwrap_or_default();
        if self.may_be_a_crash(&ruling) && !expected.is_empty() {
            let control = papers.check(checker, expected, worker)?;
            if control.verdict == Verdict::WrongAnswer {
                return Err(format!(
                    "the checker itself failed, as it rejects the expected output too: {}",
                    control.why
                ));
            }
        }
        Ok(Ruling { verdict: ruling.verdict, why: ruling.why, points: ruling.points, ..ran })
    }

    /// Under testlib, a helper rejects with the very statuses with which a script dies.
    fn may_be_a_crash(&self, ruling: &Ruling) -> bool {
        self.settings.protocol == Protocol::Testlib && ruling.verdict == Verdict::WrongAnswer
    }

    /// A sound interactor cannot reject a solution that is still running and has said nothing.
    fn try_the_interactor(&self, papers: &Papers, worker: &mut Worker) -> Result<()> {
        if self.is_interactor_sound.get().is_some() {
            return Ok(());
        }
        let request =
            Request::new(&Program::listener(), Limits::of_time(Duration::from_secs(1)), None);
        // What it makes of a solution that is then stopped is of no interest.
        if let Ok(Ruling { verdict: Verdict::WrongAnswer, why, .. }) =
            self.converse(&request, papers, worker)
        {
            return Err(format!(
                "the interactor itself failed, as it rejects before it has heard anything: {why}"
            ));
        }
        self.is_interactor_sound.get_or_init(|| ());
        Ok(())
    }

    fn hint_about_files(&self, run: &Run) -> String {
        let name = self.settings.output_file.as_ref().filter(|_| run.output.is_empty());
        name.map_or(String::new(), |name| {
            format!("\n    nothing was written to {name}; fastio::run_files writes it")
        })
    }

    /// When both sides fail, the first of these decides, as on Kattis and DOMjudge: the interactor's
    /// own failure, its rejection before the solution ended, the solution's end, its verdict.
    pub(super) fn converse(
        &self,
        request: &Request,
        papers: &Papers,
        worker: &mut Worker,
    ) -> Result<Ruling> {
        let interactor =
            self.settings.interactor.as_ref().map(|program| papers.interactor(program));
        let run = worker.run(&Request { interactor, ..request.clone() })?;
        let other = run.interactor.as_ref().ok_or("the interactor did not start")?;
        let opinion = papers.opinion("the interactor", other.end, &other.errors)?;
        let has_notes = opinion.is_accepted() && self.settings.protocol == Protocol::Testlib;
        let ruling = match (Verdict::of_a_failure(&run), &self.settings.checker) {
            _ if opinion.verdict == Verdict::WrongAnswer && other.was_first => opinion,
            (Some(failure), _) => failure,
            (None, Some(checker)) if has_notes => {
                papers.check(checker, &files::read(&papers.notes)?, worker)?
            }
            (None, _) => opinion,
        };
        Ok(Ruling { run: Some(run), ..ruling })
    }

    /// With named files, each run has a folder of its own.
    fn run_alone(&self, program: &Program, input: &Path, worker: &mut Worker) -> Result<Run> {
        let Settings { input_file, output_file, .. } = &self.settings;
        if input_file.is_none() && output_file.is_none() {
            return worker.run(&Request::new(program, self.settings.limits(), Some(input)));
        }
        let folder = worker.scratch.folder("files")?;
        if let Some(name) = input_file {
            files::create(&folder.join(name), files::read(input)?)?;
        }
        // A command such as `python3 a.py` still finds what is where the user is.
        for path in if program.is_shell() {
            files::list(&absolute(".").unwrap_or_default())?
        } else {
            Vec::new()
        } {
            if ![input_file, output_file].contains(&&Some(files::name(&path))) {
                process::link(&path, &folder.join(files::name(&path))).ok();
            }
        }
        let (program, input) =
            (program.clone().in_folder(Some(&folder)), input_file.is_none().then_some(input));
        let mut run = worker.run(&Request::new(&program, self.settings.limits(), input))?;
        if let Some(file) = output_file.as_ref().map(|name| folder.join(name)) {
            run.output = match file.metadata().map(|data| data.len()) {
                Ok(len) if len > MAX_OUTPUT => return Ok(Run { end: End::Flooded, ..run }),
                Ok(_) => files::read(&file)?,
                Err(_) => Vec::new(),
            };
        }
        Ok(run)
    }
}
