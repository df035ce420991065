//! A problem's textbook program, beside its default binary.

use super::contract::damage;
use super::subject::{ok, Problem, Subject};
use crate::{Rng, Size};
use harness::judging::Verdict;
use harness::process::Program;

/// From the input to the output, or to the message with which it stops.
type Textbook = fn(&str) -> Result<String, &'static str>;

/// Asserts that it passes every case that a judge could send, the generated ones if it
/// `takes_the_largest`, and seeded inputs. On any other input it may stop, but not differ.
pub fn check_textbook(problem: &'static Problem, solve: Textbook, takes_the_largest: bool) {
    let (workspace, (name, generator)) = (problem.workspace(), problem.generators[0]);
    let subject = Subject::new(problem, &workspace, name);
    let program = Program::function(name.as_ref(), move |_, input| {
        Ok(solve(&String::from_utf8_lossy(input))?.into())
    });
    for case in &subject.cases {
        if !case.has_flags() && (takes_the_largest || !case.is_generated()) {
            let judgement = ok(subject.judge.judge_case(&program, case, false));
            let may_stop = !case.is_fair() && judgement.verdict == Verdict::RuntimeError;
            assert!(judgement.passes() || may_stop, "{}: {}", case.label, judgement.why);
        }
    }
    let rng = &mut Rng::new(1);
    for size in (1..=20).chain(1..=20) {
        let input = generator(rng, Size(size));
        assert_eq!(solve(&input), Ok(subject.answer(&[], input.as_bytes())), "{input}");
        let damaged = damage(&input, rng);
        if let Ok(answer) = solve(&String::from_utf8_lossy(&damaged)) {
            let ours = subject.run(&[], &damaged);
            assert!(!ours.succeeded() || ours.output == answer.as_bytes(), "{damaged:?}");
        }
    }
}
