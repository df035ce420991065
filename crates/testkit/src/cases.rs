//! Runs a crate's real binaries from its tests.

use crate::{Generator, Naive, Rng, Size};
use fastio::{Reader, Writer};
use harness::judging::{Helpers, Jury};
use harness::process::{Limits, Program, Request, Run};
use harness::workspace::{Settings, Workspace};
use harness::{cases, files};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

/// Damaged input can send a naive solution into a long search.
const NAIVE_PATIENCE: Limits = Limits::of_time(Duration::from_secs(1));

/// Asserts that every binary in `solutions` passes each of its cases in `testdata`, and that its
/// naive twin does too unless the case has flags, is generated, or is named `beyond-…` or
/// `large-…`. `default_binary` is the path of the crate's default binary.
pub fn check_cases(default_binary: &str, solutions: &[(&str, Naive)]) {
    for &(name, _) in solutions {
        let Subject { jury, program, naive } = Subject::new(default_binary, name);
        let cases = ok(cases::within(&jury.workspace.root.join("testdata").join(name), name));
        assert!(!cases.is_empty(), "{name} has no cases");
        let mut patient = jury.clone();
        (patient.settings.time, patient.settings.memory) = (Some(Limits::HELPER.time), None);
        for case in cases.iter().filter(|case| ok(jury.is_within_bounds(case))) {
            let ruling = ok(jury.judge_case(&program, case));
            assert!(ruling.passes(), "{} {}: {}", ruling.verdict.code(), case.label, ruling.why);
            let is_small = !case.is_generated() && !files::name(&case.file).starts_with("large-");
            if let Some(naive) = naive.as_ref().filter(|_| case.is_fair() && is_small) {
                let ruling = ok(patient.judge_case(naive, case));
                assert!(ruling.passes(), "the naive twin on {}: {}", case.label, ruling.why);
            }
        }
    }
}

/// Asserts that every binary agrees with its naive twin on 150 seeded inputs of growing size.
pub fn compare(
    default_binary: &str,
    generators: &[(&str, Generator)],
    solutions: &[(&str, Naive)],
) {
    assert_eq!(generators.len(), solutions.len());
    for (&(name, generator), &(twin, naive)) in generators.iter().zip(solutions) {
        assert_eq!(name, twin, "generators and naive solutions are listed in one order");
        let subject = Subject::new(default_binary, name);
        for seed in 0..150 {
            let input = generator(&mut Rng::new(seed), Size(1 + seed as usize / 6));
            subject.assert_accepts(input.as_bytes(), &run_naive(naive, input.as_bytes()));
        }
    }
}

/// The path of the binary `name`, which was built beside `default_binary`.
pub fn sibling(default_binary: &str, name: &str) -> PathBuf {
    Path::new(default_binary).with_file_name(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

#[track_caller]
fn ok<T>(result: harness::Result<T>) -> T {
    result.unwrap_or_else(|why| panic!("{why}"))
}

/// A binary under test, in the workspace from which the test is being run.
pub(crate) struct Subject {
    jury: Jury<'static>,
    program: Program,
    naive: Option<Program>,
}

impl Subject {
    pub(crate) fn new(default_binary: &str, name: &str) -> Subject {
        static WORKSPACE: OnceLock<Workspace> = OnceLock::new();
        let workspace = WORKSPACE.get_or_init(|| {
            let mut workspace = ok(Workspace::find());
            // A relative CARGO_TARGET_DIR counts from a folder that a test cannot know.
            workspace.target =
                Path::new(default_binary).ancestors().nth(2).expect("a profile's folder").into();
            workspace
        });
        let binary = workspace
            .binaries()
            .into_iter()
            .find(|binary| binary.name == name)
            .expect("a binary of that name");
        let (settings, naive) = (ok(Settings::stored(binary, None)), binary.example("naive"));
        let helpers = Helpers::of(binary, &settings);
        let built = ok(workspace.build(&[helpers.all(), Vec::from_iter(naive)].concat()));
        Subject {
            jury: ok(Jury::new(workspace, binary, settings, helpers, &built)),
            program: Program::file(sibling(default_binary, name)),
            naive: naive.map(|naive| ok(built.program(naive)).serving(name)),
        }
    }

    fn run_program(&self, program: &Program, limits: Limits, input: &[u8]) -> Run {
        let worker = &mut *ok(self.jury.workspace.worker());
        let file = ok(worker.scratch.file("input", input));
        ok(worker.run(&Request::new(program, limits, Some(&file))))
    }

    pub(crate) fn run(&self, flags: &[&str], input: &[u8]) -> Run {
        self.run_program(&self.program.with(flags), Limits::HELPER, input)
    }

    /// The standard output of a run that must succeed.
    pub(crate) fn answer(&self, flags: &[&str], input: &[u8]) -> String {
        let run = self.run(flags, input);
        assert!(
            run.succeeded(),
            "{} failed on\n{}\n{}",
            self.jury.binary.name,
            String::from_utf8_lossy(input),
            run.story()
        );
        String::from_utf8_lossy(&run.output).into()
    }

    /// None if the naive solution refuses the input, or has a warning about it.
    pub(crate) fn naive_answer(&self, input: &[u8]) -> Option<Vec<u8>> {
        let run = self.run_program(self.naive.as_ref()?, NAIVE_PATIENCE, input);
        (run.succeeded() && run.errors.is_empty()).then_some(run.output)
    }

    pub(crate) fn assert_accepts(&self, input: &[u8], expected: &[u8]) {
        let worker = &mut *ok(self.jury.workspace.worker());
        let file = ok(worker.scratch.file("input", input));
        let ruling = ok(self.jury.judge(&self.program, &file, Some(expected), worker));
        assert!(
            ruling.passes(),
            "{} on\n{}\n{}",
            self.jury.binary.name,
            String::from_utf8_lossy(input),
            ruling.why
        );
    }
}

fn run_naive(naive: Naive, input: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    let (mut reader, mut writer) = (Reader::new(input), Writer::new(&mut text));
    let result = naive(&mut reader, &mut writer)
        .and_then(|()| reader.expect_end("the end of input"))
        .and_then(|()| writer.flush());
    if let Err(error) = result {
        panic!("the naive twin refused\n{}\n{error}", String::from_utf8_lossy(input));
    }
    drop(writer);
    text
}
