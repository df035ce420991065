//! Verdicts on the screen, and their count.

use super::listing::Listing;
use crate::cli::terminal::{megabytes, milliseconds, note, paint, say};
use harness::cases::Case;
use harness::judging::{Judge, Judgement, Problem, Verdict};
use harness::process::{Program, Run};
use harness::{files, Result};
use text::{clip, excerpt};

/// How many characters of its reason a later failure gets.
const WIDTH: usize = 100;

#[derive(Default)]
pub struct Report {
    pub passed: usize,
    pub failed: usize,
    /// The sum over the cases that got a score.
    pub points: Option<f64>,
    /// The cases that are unfair to this program, and those that need flags.
    pub unfair: usize,
    pub flagged: usize,
    /// Whether every case is shown whole, even one that passed.
    pub is_full: bool,
    /// A case on which the program wrote to standard error.
    pub noisy_case: Option<String>,
    /// Whether a case with no answer need only end well, and those that did.
    pub allows_unanswered: bool,
    pub unanswered: Vec<String>,
    pub has_a_wrong_answer: bool,
    /// Each goes on from "not judged:".
    pub omissions: Vec<String>,
}

pub fn code(code: &str, is_good: bool) -> String {
    paint(&format!("{code:<4}"), is_good)
}

/// The start of a reason, without the marks under a difference.
fn in_one_line(why: &str) -> String {
    let lines =
        why.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('^'));
    clip(&Vec::from_iter(lines.take(3)).join("; ").replace("found    ", "found "), WIDTH)
}

impl Report {
    /// A failure that stands for `cases` cases, or for one if there are none.
    pub fn fail(&mut self, verdict: &str, label: &str, why: &str, cases: usize) {
        say!("{} {label}\n    {why}", code(verdict, false));
        self.failed += cases.max(1);
    }

    pub fn compile_error(&mut self, name: &str, errors: &str, cases: usize) {
        self.fail("CE", name, excerpt(errors.as_bytes(), 40).trim_start(), cases);
    }

    /// Runs and prints a problem's cases. After its first failure, the rest get a line each.
    pub fn run_cases(&mut self, problem: &Problem, judge: &Judge, program: &Program) -> Result<()> {
        if let Some(caveat) = problem.caveat() {
            say!("note: {caveat}");
        }
        if problem.cases.iter().any(Case::has_a_weak_digest) {
            note!(
                "note: {} has .gen cases with old digests. Unless the naive solution confirms an \
                 output, they can miss a small difference; check --record upgrades them",
                problem.name()
            );
        }
        let mut has_shown_one = false;
        for case in &problem.cases {
            if judge.is_within_bounds(case)? {
                let judgement = judge.judge_case(program, case, self.is_full);
                let judgement = judgement.map_err(|why| format!("{why}\n    on {}", case.label))?;
                self.add(&case.label, &judgement, &mut has_shown_one);
            } else {
                self.unfair += 1;
            }
        }
        Ok(())
    }

    /// Leaves `problem` only the cases that its judge could send.
    pub fn keep_fair(&mut self, problem: &mut Problem) {
        self.unfair += problem.cases.extract_if(.., |case| !case.is_fair()).count();
    }

    fn add(&mut self, label: &str, judgement: &Judgement, has_shown_a_failure: &mut bool) {
        self.has_a_wrong_answer |= judgement.verdict == Verdict::WrongAnswer;
        let Some(run) = &judgement.run else {
            return self.fail(judgement.verdict.code(), label, &judgement.why, 1);
        };
        let line = format!("{:>10} {:>9}  {label}", milliseconds(run.time), megabytes(run.memory));
        if !run.errors.is_empty() && !judgement.fails() {
            self.noisy_case.get_or_insert(label.into());
        }
        if judgement.passes() {
            self.pass(&line, judgement, run);
        } else if judgement.verdict == Verdict::Unanswered && self.allows_unanswered {
            say!("{} {line}", code("RAN", true));
            // After its first line, the reason has what a checker said.
            if let Some((_, opinion)) = judgement.why.split_once('\n') {
                say!("{opinion}");
            }
            self.unanswered.push(label.into());
        } else if *has_shown_a_failure && !self.is_full {
            say!(
                "{} {line}: {}",
                code(judgement.verdict.code(), false),
                in_one_line(&judgement.why)
            );
            self.failed += 1;
        } else {
            self.fail(judgement.verdict.code(), &line, &judgement.why, 1);
            self.show(judgement);
            *has_shown_a_failure = true;
        }
    }

    fn pass(&mut self, line: &str, judgement: &Judgement, run: &Run) {
        let score = judgement.points.map(|points| format!(": {points} points")).unwrap_or_default();
        say!("{} {line}{score}", code(judgement.verdict.code(), true));
        self.passed += 1;
        if let Some(points) = judgement.points {
            *self.points.get_or_insert(0.0) += points;
        }
        if self.is_full {
            if !judgement.why.is_empty() {
                say!("    {}", judgement.why);
            }
            self.show(judgement);
        } else if let Some(warning) = run.warning() {
            say!("{}", excerpt(warning.as_bytes(), 1));
        }
    }

    fn show(&self, judgement: &Judgement) {
        let input = judgement.input.as_ref().and_then(|file| files::read(file).ok());
        let listing = if self.is_full { Listing::Whole } else { Listing::Brief };
        listing.show(&text::to_utf8(&input.unwrap_or_default()), judgement);
    }

    pub fn print_omissions(&self, indent: &str) {
        for omission in &self.omissions {
            say!("{indent}not judged: {omission}");
        }
    }

    pub fn is_empty(&self) -> bool {
        self.passed + self.failed + self.unanswered.len() == 0
    }

    /// Prints the totals, and returns whether all is well.
    pub fn close(&mut self) -> bool {
        if self.unfair > 0 {
            say!("{} left out, since they have flags or are beyond the judge", self.unfair);
        }
        if self.flagged > 0 {
            say!("{} left out, since they need flags, which a submission lacks", self.flagged);
        }
        if let Some(points) = self.points {
            // Rounding hides what adding decimals leaves in the last places.
            say!("{} points in all", (points * 1e9).round() / 1e9);
        }
        if self.is_empty() {
            self.fail("FAIL", "testdata", "there are no cases to run", 1);
        }
        say!(
            "{}",
            paint(&format!("{} passed, {} failed", self.passed, self.failed), self.failed == 0)
        );
        self.failed == 0
    }
}
