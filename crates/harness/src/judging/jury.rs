//! One binary's settings and helpers, and the verdict on one input.

use super::compare::difference;
use super::helpers::{Opinion, Papers};
use super::verdict::{Ruling, Verdict};
use crate::files::{self, failed, Result};
use crate::process::{self, End, Program, Request, Run, Worker, MAX_OUTPUT};
use crate::text::ending;
use crate::workspace::{Binary, Built, Protocol, Settings, Workspace};
use std::path::{absolute, Path};

/// How many of a dialogue's last lines are shown.
const DIALOGUE_LINES: usize = 10;

pub struct Jury<'w> {
    pub workspace: &'w Workspace,
    pub binary: Binary<'w>,
    /// With the checker and the interactor that were found by name.
    pub settings: Settings,
    /// If it was built.
    pub generator: Option<Program>,
}

impl<'w> Jury<'w> {
    /// The examples that must be built for [`Jury::new`].
    pub fn helpers(binary: Binary<'w>, settings: &Settings, generates: bool) -> Vec<Binary<'w>> {
        let roles = [
            ("check", settings.checker.is_none()),
            ("interact", settings.interactor.is_none()),
            ("generate", generates),
        ];
        roles.into_iter().filter(|role| role.1).filter_map(|role| binary.example(role.0)).collect()
    }

    /// An error says which helper does not compile.
    pub fn new(
        workspace: &'w Workspace,
        binary: Binary<'w>,
        mut settings: Settings,
        generates: bool,
        built: &Built,
    ) -> Result<Self> {
        let find = |role: &str, is_wanted: bool| {
            let example = binary.example(role).filter(|_| is_wanted);
            example
                .map(|example| built.program(example).map(|program| program.serving(binary.name)))
                .transpose()
        };
        settings.checker = find("check", settings.checker.is_none())?.or(settings.checker);
        settings.interactor =
            find("interact", settings.interactor.is_none())?.or(settings.interactor);
        Ok(Jury { workspace, binary, settings, generator: find("generate", generates)? })
    }

    /// Runs `program` as its judge would, but does not look at its output.
    pub fn run(&self, program: &Program, input: &Path, worker: &mut Worker) -> Result<Ruling> {
        if self.settings.interactor.is_some() {
            return self.judge(program, input, &[], worker);
        }
        let run = self.run_alone(program, input, worker)?;
        let (verdict, why) =
            Verdict::of_a_failure(&run).unwrap_or((Verdict::Accepted, String::new()));
        Ok(Ruling { verdict, why, run: Some(run), input: Some(input.into()), expected: None })
    }

    pub fn judge(
        &self,
        program: &Program,
        input: &Path,
        expected: &[u8],
        worker: &mut Worker,
    ) -> Result<Ruling> {
        let input = absolute(input).map_err(failed("find", input))?;
        let Some(interactor) = &self.settings.interactor else {
            let ruling = self.run(program, &input, worker)?;
            return self.weigh(ruling, expected, worker);
        };
        let (run, (verdict, why)) =
            self.converse(program, interactor, &input, expected, false, worker)?;
        Ok(Ruling { verdict, why, run: Some(run), input: Some(input), expected: None })
    }

    /// Decides on the output of a run that ended well.
    pub(super) fn weigh(
        &self,
        mut ruling: Ruling,
        expected: &[u8],
        worker: &mut Worker,
    ) -> Result<Ruling> {
        if let (Verdict::Accepted, Some(run), Some(input)) =
            (ruling.verdict, &ruling.run, &ruling.input)
        {
            (ruling.verdict, ruling.why) =
                match &self.settings.checker {
                    Some(checker) => {
                        Papers::new(self.settings.protocol, input, expected, &worker.scratch)?
                            .check(checker, &run.output, worker)?
                    }
                    None => match difference(expected, &run.output, self.settings.comparison) {
                        Some(why) => (Verdict::WrongAnswer, why + &self.hint_about_files(run)),
                        None => (Verdict::Accepted, String::new()),
                    },
                };
        }
        Ok(Ruling { expected: Some(expected.into()), ..ruling })
    }

    fn hint_about_files(&self, run: &Run) -> String {
        let name = self.settings.output_file.as_ref().filter(|_| run.output.is_empty());
        name.map_or(String::new(), |name| {
            format!("\n    nothing was written to {name}; fastio::run_files writes it")
        })
    }

    /// The end of the dialogue of a failed case. Recording slows it, so this is a second run.
    pub fn dialogue(
        &self,
        program: &Program,
        ruling: &Ruling,
        expected: &[u8],
        worker: &mut Worker,
    ) -> Option<String> {
        let (interactor, input) = (self.settings.interactor.as_ref()?, ruling.input.as_ref()?);
        let (run, (verdict, _)) =
            self.converse(program, interactor, input, expected, true, worker).ok()?;
        let caveat = if verdict == ruling.verdict {
            String::new()
        } else {
            format!(", of a second run that gave {}", verdict.code())
        };
        Some(format!(
            "the end of the dialogue{caveat}:\n{}",
            ending(&run.interactor?.dialogue, DIALOGUE_LINES)
        ))
    }

    /// When both sides fail, the first of these decides, as on Kattis and DOMjudge: the interactor's
    /// own failure, its rejection before the solution ended, the solution's end, its verdict.
    fn converse(
        &self,
        program: &Program,
        interactor: &Program,
        input: &Path,
        expected: &[u8],
        records_dialogue: bool,
        worker: &mut Worker,
    ) -> Result<(Run, (Verdict, String))> {
        let papers = Papers::new(self.settings.protocol, input, expected, &worker.scratch)?;
        let alone = Request::new(program, self.settings.limits(), None);
        let run = worker.run(&Request {
            interactor: Some(papers.interactor(interactor)),
            records_dialogue,
            ..alone
        })?;
        let other = run.interactor.as_ref().ok_or("the interactor did not start")?;
        let opinion = papers.opinion("the interactor", other.end, &other.errors)?;
        let decided: Opinion = match (opinion, Verdict::of_a_failure(&run), &self.settings.checker)
        {
            (rejection @ (Verdict::WrongAnswer, _), ..) if other.was_first => Ok(rejection),
            (_, Some(failure), _) => Ok(failure),
            ((Verdict::Accepted, _), None, Some(checker))
                if self.settings.protocol == Protocol::Testlib =>
            {
                papers.check(checker, &files::read(&papers.notes)?, worker)
            }
            (opinion, None, _) => Ok(opinion),
        };
        Ok((run, decided?))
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
