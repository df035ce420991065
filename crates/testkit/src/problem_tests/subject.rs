//! A binary under test, with its generator and its naive solution.

use crate::programs::{generated, named};
use crate::{Generator, Naive, Size};
use fastio::{Reader, Writer};
use harness::cases::{self, Case};
use harness::judging::{self, Judge, Named, Role, Slack};
use harness::process::{Limits, Program, Request, Run};
use harness::workspace::{Settings, Workspace};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Damaged input can send a naive solution into a long search.
const NAIVE_PATIENCE: Limits = Limits::of_time(Duration::from_secs(1));

const _: () = assert!(Size::LARGEST.0 as u64 == harness::cases::LARGEST);
const _: () = assert!(crate::random::CORNERS == harness::cases::CORNERS);

/// A problem's crate, as its tests see it.
pub struct Problem {
    pub folder: &'static str,
    /// A path.
    pub default_binary: &'static str,
    pub generators: &'static [(&'static str, Generator)],
    pub shapes: &'static [(&'static str, Generator)],
    pub solutions: &'static [(&'static str, Naive)],
}

impl Problem {
    /// The path of the binary `name`.
    pub fn binary(&self, name: &str) -> PathBuf {
        // A Cargo that does not say puts all binaries in one folder.
        let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        let reported = std::env::var_os(format!("CARGO_BIN_EXE_{name}"));
        reported.map_or(Path::new(self.default_binary).with_file_name(file), PathBuf::from)
    }

    pub(super) fn workspace(&self) -> Workspace {
        ok(Workspace::for_tests(Path::new(self.folder)))
    }
}

#[track_caller]
pub(super) fn ok<T>(result: Result<T, impl ToString>) -> T {
    result.unwrap_or_else(|why| panic!("{}", why.to_string()))
}

/// Text after the end of the input is an error, as it is for the binary.
fn solve(naive: Naive, input: &[u8]) -> fastio::Result<Vec<u8>> {
    let mut text = Vec::new();
    let (mut input, mut output) = (Reader::new(input), Writer::new(&mut text));
    naive(&mut input, &mut output)?;
    input.finish()?;
    output.flush()?;
    drop(output);
    Ok(text)
}

pub(super) struct Subject<'w> {
    pub(super) judge: Judge<'w>,
    pub(super) cases: Vec<Case>,
    pub(super) program: Program,
    pub(super) naive: Program,
}

impl<'w> Subject<'w> {
    pub(super) fn new(
        problem: &'static Problem,
        workspace: &'w Workspace,
        name: &'static str,
    ) -> Self {
        let mut binaries = workspace.binaries().into_iter();
        let binary =
            binaries.find(|it| it.name == name && it.package.folder == Path::new(problem.folder));
        let binary = binary.unwrap_or_else(|| panic!("this crate has no binary {name}"));
        let folder = workspace.root.join("testdata").join(name);
        let cases = if folder.exists() { ok(cases::within(&folder, name)) } else { Vec::new() };
        let (flags, templates) = (Settings::default(), workspace.root.join("scripts/templates"));
        let mut prepared =
            ok(judging::Problem::prepare(workspace, Named::of(binary), &flags, cases, &templates));

        let this = ok(std::env::current_exe());
        let solution = ok(named(problem.solutions, name));
        let naive = Program::function(&this, move |_, input| {
            solve(solution, input).map_err(|why| why.to_string())
        });
        prepared.naive = Role::Given(naive.clone());
        prepared.generator = Role::Given(Program::function(&this, move |arguments, _| {
            generated(arguments, || named(problem.generators, name), problem.shapes, None)
                .map(|(input, _)| input.into())
                .map_err(|why| why.to_string())
        }));
        let built = ok(judging::Problem::build(workspace, &prepared.helpers(false)));
        let judge = ok(prepared.judge(&built)).relaxed(Slack::Time);
        Subject {
            judge,
            cases: prepared.cases,
            program: Program::built(problem.binary(name)),
            naive,
        }
    }

    fn run_program(&self, program: &Program, limits: Limits, input: &[u8]) -> Run {
        let worker = &mut *ok(self.judge.workspace().worker());
        let file = ok(worker.scratch.file("input", input));
        ok(worker.run(&Request::new(program, limits, Some(&file))))
    }

    pub(super) fn run(&self, flags: &[&str], input: &[u8]) -> Run {
        self.run_program(&self.program.with(flags), Limits::HELPER, input)
    }

    /// The standard output of a run that must succeed.
    pub(super) fn answer(&self, flags: &[&str], input: &[u8]) -> String {
        let run = self.run(flags, input);
        assert!(
            run.succeeded(),
            "{} failed on\n{}\n{}",
            self.judge.name(),
            String::from_utf8_lossy(input),
            run.summary()
        );
        String::from_utf8_lossy(&run.output).into()
    }

    /// None if the naive solution refuses the input.
    pub(super) fn naive_answer(&self, input: &[u8]) -> Option<Vec<u8>> {
        let run = self.run_program(&self.naive, NAIVE_PATIENCE, input);
        run.succeeded().then_some(run.output)
    }

    pub(super) fn assert_accepts(&self, input: &[u8], expected: &[u8]) {
        let worker = &mut *ok(self.judge.workspace().worker());
        let file = ok(worker.scratch.file("input", input));
        let judgement = ok(self.judge.judge_input(&self.program, &file, Some(expected), worker));
        assert!(
            judgement.passes(),
            "{} on\n{}\n{}",
            self.judge.name(),
            String::from_utf8_lossy(input),
            judgement.why
        );
    }
}
