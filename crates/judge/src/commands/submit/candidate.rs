//! The file, and every program that its steps run.
//!
//! They are all compiled here, at the same time. So no compiler runs beside a run that is timed.

use crate::cli::terminal::{progress, show_warnings};
use crate::submission::{Compiler, Error, Submission, TIGHTEST_SOURCE_LIMIT};
use harness::judging::Problem;
use harness::process::Program;
use harness::workspace::Built;
use harness::Result;
use std::thread::{scope, ScopedJoinHandle};

/// A file that a judge would compile.
pub struct Candidate {
    pub submission: Submission,
    pub program: Program,
    /// The same with overflow checks, if a generator can give it inputs.
    pub checked: Option<Result<Program>>,
    pub helpers: Built,
}

impl Candidate {
    pub fn new(problem: &Problem, compiler: &Compiler) -> std::result::Result<Candidate, Error> {
        let Problem { workspace, settings, .. } = problem;
        let submission = Submission::new(workspace, problem.named.binary, settings)?;
        show_warnings(&submission.warnings);
        submission.fit(settings.source_limit().unwrap_or(TIGHTEST_SOURCE_LIMIT))?;

        progress("compiling");
        let makes_inputs = problem.generator.is_filled();
        let naive = problem.naive.written().filter(|_| makes_inputs);
        let helpers = [problem.helpers(makes_inputs), Vec::from_iter(naive)].concat();
        let with_checks = || Ok(compiler.with_overflow_checks().compile(&submission, workspace)?);
        let (program, checked, helpers) = scope(|scope| {
            let checked = makes_inputs.then(|| scope.spawn(with_checks));
            let helpers = scope.spawn(|| Problem::build(workspace, &helpers));
            (compiler.compile(&submission, workspace), checked.map(join), join(helpers))
        });
        Ok(Candidate { program: program?, checked, helpers: helpers?, submission })
    }
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().expect("it does not panic")
}
