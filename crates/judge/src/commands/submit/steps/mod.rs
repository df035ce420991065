//! Everything that a file is tried on before it is handed over. Every step runs, whatever came of
//! those before it.

mod cases;
mod largest;
mod overflows;
mod small;
mod streams;
mod system;

use super::candidate::Candidate;
use crate::cli::typed;
use crate::judging::largest::Largest;
use crate::judging::outcome::{Outcome, State};
use crate::judging::report::Report;
use harness::judging::{Judge, Problem, Role, Verdict};
use harness::{files, Result};

type Step = fn(&mut Trial) -> Result<Outcome>;

const STEPS: [(&str, Step); 6] = [
    ("the streams", streams::run),
    ("the judge's system", system::run),
    ("the cases", cases::run),
    ("small inputs", |trial| trial.with_the_generator(small::run)),
    ("the largest inputs", |trial| trial.with_the_generator(largest::run)),
    ("overflow checks", |trial| trial.with_the_generator(overflows::run)),
];

/// What the steps share.
pub struct Trial<'t, 'w> {
    candidate: &'t Candidate,
    problem: &'t Problem<'w>,
    /// The largest inputs on which the file did well.
    largest: Option<Largest>,
    pub report: Report,
    /// The names of the steps that failed.
    pub failed: Vec<&'static str>,
    /// What the user can do about those.
    pub advice: Vec<String>,
    /// Why the cases could not be judged, as when the checker itself fails.
    pub trouble: Option<String>,
}

impl<'t, 'w> Trial<'t, 'w> {
    pub fn run(candidate: &'t Candidate, problem: &'t Problem<'w>, report: Report) -> Result<Self> {
        let (failed, advice, trouble) = Default::default();
        let mut trial =
            Trial { candidate, problem, largest: None, report, failed, advice, trouble };
        let mut last_error = String::new();
        for (name, step) in STEPS {
            // A helper that fails is no pass for the file.
            let outcome = match step(&mut trial) {
                Ok(outcome) => outcome,
                Err(why) if files::is_the_systems(&why) => return Err(why),
                Err(why) if why == last_error => Outcome::of(State::FailedAbove),
                Err(why) => {
                    last_error = why;
                    Outcome::failed(name, format!("it could not be tried: {last_error}"))
                }
            };
            outcome.print(&mut trial.report);
            if outcome.has_failed() {
                trial.failed.push(name);
            }
        }
        let is_compared_as_text =
            matches!((&problem.checker, &problem.interactor), (Role::Absent, Role::Absent))
                && problem.cases.iter().all(|case| case.rules.is_none() && !case.is_borrowed);
        if trial.report.has_a_wrong_answer
            && is_compared_as_text
            && !matches!(candidate.submission.finding, Some(bundle::Finding::Fault(_)))
        {
            let (new, name) = (typed("new", &problem.workspace.root), problem.named.binary.name);
            trial.advise(format!(
                "if several answers are right, add a checker: {new} {name} --checker"
            ));
        }
        Ok(trial)
    }

    fn advise(&mut self, advice: String) {
        if !self.advice.contains(&advice) {
            self.advice.push(advice);
        }
    }

    fn with_the_generator(
        &mut self,
        step: fn(&mut Self, &Judge<'w>) -> Result<Outcome>,
    ) -> Result<Outcome> {
        let Problem { generator, named, .. } = self.problem;
        if let Some(obstacle) = self.problem.obstacle() {
            return Ok(Outcome::skipped(format!("any input, as {obstacle}")));
        }
        let Some(written) = generator.written() else {
            let absent = format!("there is no example {}_generate", named.binary.package.name);
            let why = generator.remark("the generator").unwrap_or(absent);
            return Ok(Outcome::skipped(format!("the largest input and small ones, as {why}")));
        };
        let judge = self.problem.judge_for_new_inputs(&self.candidate.helpers)?;
        let outcome = step(self, &judge)?;
        if let (State::Failed(_, judgement, _), Some(referee)) = (&outcome.state, judge.referee()) {
            if judgement.verdict == Verdict::WrongAnswer {
                self.advise(format!("if the solution is right, fix {referee}"));
            }
        }
        if outcome.has_failed() {
            let source = written.target.source.display();
            self.advise(format!("if no judge would send that input, fix the generator: {source}"));
        }
        Ok(outcome)
    }
}
