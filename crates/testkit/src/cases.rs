//! Runs a crate's real binaries from its tests.

use crate::{Generator, Naive};
use harness::judging::{Helpers, Judge, Plan, Stress};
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
        let Subject { judge, program, naive } = Subject::new(default_binary, name);
        let cases = ok(cases::within(&judge.workspace.root.join("testdata").join(name), name));
        assert!(!cases.is_empty(), "{name} has no cases");
        let mut patient = judge.clone();
        patient.settings.time = Some(Limits::HELPER.time);
        patient.settings.memory = None;
        for case in cases.iter().filter(|case| ok(judge.is_within_bounds(case))) {
            let judgement = ok(judge.judge_case(&program, case));
            assert!(
                judgement.passes(),
                "{} {}: {}",
                judgement.verdict.code(),
                case.label,
                judgement.why
            );
            let is_small = !case.is_generated() && !files::name(&case.file).starts_with("large-");
            if let (Some(naive), true) = (&naive, case.is_fair() && is_small) {
                let judgement = ok(patient.judge_case(naive, case));
                assert!(judgement.passes(), "the naive twin on {}: {}", case.label, judgement.why);
            }
        }
    }
}

/// Asserts that every binary in `generators` agrees with its naive twin, as `scripts/stress` would.
pub fn compare(default_binary: &str, generators: &[(&str, Generator)]) {
    const CASES: usize = 150;
    const LAST_SIZE: usize = 25;
    let plan = Plan { seed: 0, cases: CASES, size: LAST_SIZE * Plan::CYCLE / CASES };
    for &(name, _) in generators {
        let Subject { judge, program, naive } = Subject::new(default_binary, name);
        assert!(naive.is_some(), "{name} has no naive solution");
        let stress = Stress { judge, solution: program, naive };
        if let Some((_, failure)) = ok(stress.first_failure(plan, |_, _| {})) {
            panic!(
                "{name} on\n{}\n{}",
                String::from_utf8_lossy(&failure.input),
                failure.judgement.why
            );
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

fn workspace_of(default_binary: &str) -> Workspace {
    let mut workspace = ok(Workspace::find());
    // A relative CARGO_TARGET_DIR counts from a folder that a test cannot know.
    workspace.target =
        Path::new(default_binary).ancestors().nth(2).expect("a profile's folder").into();
    let tools = workspace.packages.iter().find(|package| package.name == "ringside-judge");
    let tool = tools.and_then(|package| package.programs("bin").next());
    let tool = ok(workspace.program(tool.expect("these tests need crates/judge in the workspace")));
    workspace.tool = tool.path().into();
    workspace
}

/// A binary under test, in the workspace from which the test is being run.
pub(crate) struct Subject {
    judge: Judge<'static>,
    program: Program,
    naive: Option<Program>,
}

impl Subject {
    pub(crate) fn new(default_binary: &str, name: &str) -> Subject {
        static WORKSPACE: OnceLock<Workspace> = OnceLock::new();
        let workspace = WORKSPACE.get_or_init(|| workspace_of(default_binary));
        let binary = workspace
            .binaries()
            .into_iter()
            .find(|binary| binary.name == name)
            .expect("a binary of that name");
        let settings = ok(Settings::stored(binary, None));
        let naive = binary.example("naive");
        let helpers = Helpers::of(binary, &settings);
        let built = ok(workspace.build(&[helpers.all(), Vec::from_iter(naive)].concat()));
        Subject {
            judge: ok(Judge::new(workspace, binary, settings, helpers, &built)),
            program: Program::file(sibling(default_binary, name)),
            naive: naive.map(|naive| ok(built.program(naive)).serving(name)),
        }
    }

    fn run_program(&self, program: &Program, limits: Limits, input: &[u8]) -> Run {
        let worker = &mut *ok(self.judge.workspace.worker());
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
            self.judge.binary.name,
            String::from_utf8_lossy(input),
            run.summary()
        );
        String::from_utf8_lossy(&run.output).into()
    }

    /// None if the naive solution refuses the input, or has a warning about it.
    pub(crate) fn naive_answer(&self, input: &[u8]) -> Option<Vec<u8>> {
        let run = self.run_program(self.naive.as_ref()?, NAIVE_PATIENCE, input);
        (run.succeeded() && run.errors.is_empty()).then_some(run.output)
    }

    pub(crate) fn assert_accepts(&self, input: &[u8], expected: &[u8]) {
        let worker = &mut *ok(self.judge.workspace.worker());
        let file = ok(worker.scratch.file("input", input));
        let judgement = ok(self.judge.judge_input(&self.program, &file, Some(expected), worker));
        assert!(
            judgement.passes(),
            "{} on\n{}\n{}",
            self.judge.binary.name,
            String::from_utf8_lossy(input),
            judgement.why
        );
    }
}
