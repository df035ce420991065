//! A crate's binaries on their stored cases and on seeded ones.

use super::subject::{ok, Problem, Subject};
use harness::files;
use harness::judging::{Plan, Slack, Stress};
use harness::process::Limits;

/// Asserts that every binary passes each of its cases in `testdata`, and that its naive twin does
/// too unless the case has flags, is generated, or is named `beyond-…` or `large-…`.
pub fn check_cases(problem: &'static Problem) {
    let workspace = problem.workspace();
    for &(name, _) in problem.solutions {
        let Subject { judge, cases, program, naive } = Subject::new(problem, &workspace, name);
        assert!(!cases.is_empty(), "{name} has no cases");
        let patient = judge.relaxed(Slack::Helper);
        for case in cases.iter().filter(|case| ok(judge.is_within_bounds(case))) {
            let judgement = ok(judge.judge_case(&program, case, false));
            let verdict = judgement.verdict.code();
            assert!(judgement.passes(), "{verdict} {}: {}", case.label, judgement.why);
            let is_small = !case.is_generated() && !files::name(&case.file).starts_with("large-");
            if case.is_fair() && is_small {
                let judgement = ok(patient.judge_case(&naive, case, false));
                assert!(judgement.passes(), "the naive twin on {}: {}", case.label, judgement.why);
            }
        }
    }
}

/// Asserts that every binary agrees with its naive twin, as `scripts/stress` would.
pub fn compare(problem: &'static Problem) {
    // A fifth of them are corners.
    const CASES: usize = 190;
    const LAST_SIZE: usize = 25;
    let plan = Plan {
        seed: 0,
        cases: CASES,
        size: LAST_SIZE * Plan::CYCLE / CASES,
        quick: Limits::HELPER.time,
        patience: Limits::HELPER.time,
    };
    let workspace = problem.workspace();
    for &(name, _) in problem.generators {
        let Subject { judge, program, naive, .. } = Subject::new(problem, &workspace, name);
        let stress = Stress { judge, solution: program, naive: Some(naive), has_choices: true };
        let tally = ok(stress.run(plan, |_, _, _| {}));
        assert_eq!(tally.plan.size, plan.size, "the naive twin of {name} is too slow");
        if let Some((_, failure)) = tally.failure {
            let input = String::from_utf8_lossy(&failure.input);
            panic!("{name} on\n{input}\n{}", failure.judgement.why);
        }
    }
}
