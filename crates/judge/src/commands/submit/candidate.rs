//! Everything that a file is tried on before it is handed over.

use crate::cli::terminal::{note, progress, say};
use crate::cli::typed;
use crate::judging::largest::{self, Input, Largest};
use crate::judging::report::{code, Report};
use crate::judging::test_set::TestSet;
use crate::judging::usage::Usage;
use crate::problems::Example;
use crate::submission::{Compiler, Submission};
use harness::cases::{Case, LARGEST};
use harness::judging::{Judge, Judgement, Plan, Stress};
use harness::process::{Limits, Program};
use harness::workspace::{Profile, Workspace};
use harness::Result;
use std::sync::Mutex;
use std::time::Duration;
use text::excerpt;

/// The first cases of `stress`: sizes 1 to 4, with eight corners.
const SMALL_INPUTS: Plan =
    Plan { seed: 1, cases: 40, size: 25, limits: Limits::of_time(Duration::from_secs(2)) };
/// A build with overflow checks gets this many times the time and the stack.
const SLACK_FOR_CHECKS: u32 = 10;
/// How many lines are shown of a small input and of each output.
const LINES: usize = 12;

/// A file that a judge would compile.
pub struct Candidate {
    pub submission: Submission,
    pub compiler: Compiler,
    pub program: Program,
}

impl Candidate {
    /// Its failures go into `report`. Returns what it could not be tried on, and why.
    pub fn judge(
        &self,
        workspace: &Workspace,
        test_set: &mut TestSet,
        report: &mut Report,
    ) -> Result<Vec<String>> {
        let binary = test_set.problem.binary;
        if let Some(danger) = &self.submission.danger {
            report.fail("FAIL", "input and output", danger, 1);
            return Ok(Vec::new());
        }
        if let Some(obstacle) = test_set.examples.obstacle() {
            // Cases with answers suggest that it is not interactive, and they might fail.
            if test_set.cases.iter().any(|case| case.expected.is_some()) {
                let why = format!("they cannot be judged: {obstacle}; write it or delete it");
                report.fail("FAIL", "the cases", &why, 1);
            }
            return Ok(vec![format!("any input, as {obstacle}")]);
        }

        test_set.keep_fair(report);
        let generator = test_set.examples.generator;
        progress("building");
        let naive = generator.written().and(test_set.examples.naive.written());
        let helpers = test_set.helpers(generator.written().is_some()).all();
        let built =
            workspace.build(Profile::WithAssertions, &[helpers, Vec::from_iter(naive)].concat())?;
        test_set.run(&test_set.judge(&built)?, &self.program, report)?;
        let unanswered = report.unanswered.iter();
        let mut omissions = Vec::from_iter(
            unanswered.map(|case| format!("the output on {case}, which has no answer")),
        );
        if report.is_empty() {
            let name = binary.name;
            omissions.push(format!(
                "any case, as there are no cases in testdata/{name} that a judge could send"
            ));
        } else if !report.close() {
            return Ok(omissions);
        }
        if let Some(case) = &report.noisy_case {
            note!("warning: it still prints to standard error, as on {case}");
        }

        let Example::Written(written) = generator else {
            let absent = format!("there is no example {}_generate", binary.package.name);
            let why = generator.remark("the generator").unwrap_or(absent);
            omissions.push(format!("the largest input and small ones, as {why}"));
            return Ok(omissions);
        };
        let tried = test_set.judge_for_new_inputs(&built).and_then(|judge| {
            let naive = naive.filter(|_| judge.settings.interactor.is_none());
            let naive = naive.map(|naive| Ok(built.program(naive)?.serving(binary.name)));
            omissions.extend(self.try_small_inputs(&judge, naive, &test_set.cases, report)?);
            if report.failed == 0 {
                omissions.extend(self.try_the_largest(&judge, report)?);
            }
            Ok(())
        });
        if let Err(why) = tried {
            report.fail("FAIL", "a generated input", &format!("it could not be tried: {why}"), 1);
        } else if report.failed > 0 {
            let source = written.target.source.display();
            say!("  if no judge would send that input, fix the generator: {source}");
        }
        Ok(omissions)
    }

    /// Returns what was not judged of them. A naive solution that fails is no fault of the file's.
    fn try_small_inputs(
        &self,
        judge: &Judge,
        naive: Option<Result<Program>>,
        cases: &[Case],
        report: &mut Report,
    ) -> Result<Option<String>> {
        progress("trying small inputs");
        let mut stress = Stress::new(judge.clone(), self.program.clone(), None);
        let compare = |naive: Result<Program>| {
            run_small_inputs(
                &Stress { naive: Some(naive?), ..stress.clone() },
                Some("the naive solution"),
                report,
            )
        };
        let lack = match naive.map(compare) {
            Some(Ok(())) => return Ok(None),
            Some(Err(why)) => format!(
                "{}; run stress to see more",
                why.lines().next().unwrap_or_default().trim_end_matches(':')
            ),
            None => "there is no naive solution".into(),
        };
        let referee = if judge.settings.interactor.is_some() {
            Some("the interactor")
        } else if judge.settings.checker.is_some() && self.is_judged_with_no_answer(judge, cases)? {
            Some("the checker")
        } else {
            stress.judge.settings.checker = None;
            None
        };
        run_small_inputs(&stress, referee, report)?;
        Ok(referee.is_none().then(|| format!("the output on small inputs, as {lack}")))
    }

    /// Whether the checker still accepts a case that has passed, when it is given no answer.
    fn is_judged_with_no_answer(&self, judge: &Judge, cases: &[Case]) -> Result<bool> {
        let Some(case) = cases.iter().find(|case| case.expected.is_some() && !case.is_generated())
        else {
            return Ok(true);
        };
        let worker = &mut *judge.workspace.worker()?;
        let judgement = judge.judge_input(&self.program, &case.input(worker)?, None, worker);
        Ok(judgement.is_ok_and(|judgement| judgement.passes()))
    }

    /// Returns the corners that were skipped. An overflow is silent at a judge, so a build with checks
    /// gets these inputs too. That is slower, and gets wider limits.
    fn try_the_largest(&self, judge: &Judge, report: &mut Report) -> Result<Option<String>> {
        let Largest { inputs, omission, .. } = &Largest::generate(judge, LARGEST)?;
        let (corners, random): (Vec<&Input>, Vec<&Input>) =
            inputs.iter().partition(|input| input.is_a_corner());
        let different = format!("{} corner(s) of the largest input", corners.len());
        for (inputs, title) in [(random, "the largest input, at random"), (corners, &different)] {
            if inputs.is_empty() {
                continue;
            }
            let (usage, failure) = largest::worst(judge, &self.program, inputs)?;
            if let Some((input, Judgement { verdict, why, .. })) = failure {
                report.fail(verdict.code(), &input.label(), &why, 1);
                return Ok(omission.clone());
            }
            say!("{} {}  {title}", code("OK", true), usage.columns());
            if let Some(warning) = usage.warning() {
                note!("warning: {warning}");
            }
        }

        let limits = judge.settings.limits();
        let mut patient = judge.clone();
        patient.settings.time = Some(SLACK_FOR_CHECKS * limits.time);
        patient.settings.stack = Some(u64::from(SLACK_FOR_CHECKS) * limits.stack);
        patient.settings.memory = None;
        progress("compiling with overflow checks");
        let compiler = self.compiler.with_overflow_checks();
        let checked = compiler.compile(&self.submission, judge.workspace)?;
        match largest::worst(&patient, &checked, inputs)? {
            (_, Some((input, Judgement { verdict, why, .. }))) => report.fail(
                verdict.code(),
                &input.label(),
                &format!("with overflow checks: {why}"),
                1,
            ),
            (usage, None) => say!(
                "{} {}  the same, with overflow checks",
                code("OK", true),
                usage.without_limits().columns()
            ),
        }
        Ok(omission.clone())
    }
}

/// With no `referee`, a run need only end well.
fn run_small_inputs(stress: &Stress, referee: Option<&str>, report: &mut Report) -> Result<()> {
    let judge = &stress.judge;
    let usage = Mutex::new(Usage::default());
    let failure = stress.first_failure(SMALL_INPUTS, |_, _, judgement| {
        usage.lock().expect("nothing fails under the lock").add(judge, judgement)
    })?;
    let Some((_, failure)) = failure else {
        let usage = usage.into_inner().expect("nothing fails under the lock");
        let against = referee.map(|who| format!(", against {who}")).unwrap_or_default();
        say!(
            "{} {}  {} small inputs{against}",
            code("OK", true),
            usage.columns(),
            SMALL_INPUTS.cases
        );
        return Ok(());
    };
    let Judgement { verdict, why, expected, run, .. } = failure.judgement;
    report.fail(verdict.code(), "a small input", &why, 1);
    let found = run.filter(|run| run.interactor.is_none()).map(|run| run.output);
    for (title, text) in [("input", Some(failure.input)), ("expected", expected), ("found", found)]
    {
        if let Some(text) = text {
            say!("  {title}:\n{}", excerpt(&text, LINES));
        }
    }
    if referee.is_some() {
        let command = typed("stress", &judge.workspace.root);
        say!("  to shrink it and keep it: {command} {} --save", judge.binary.name);
    }
    Ok(())
}
