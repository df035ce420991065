//! Verdicts on the screen, and their count.

use crate::cli::terminal::{megabytes, milliseconds, paint, say};
use harness::files;
use harness::judging::{Judgement, Verdict};
use harness::process::Run;
use text::{clip, ending, excerpt, whole};

/// How many lines are shown of a failure's input and of each output.
const LINES: usize = 8;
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
    /// Whether a failure of this problem has been shown, so that the rest get a line each.
    pub has_shown_a_failure: bool,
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

    pub fn add(&mut self, label: &str, judgement: &Judgement) {
        let Some(run) = &judgement.run else {
            return self.fail(judgement.verdict.code(), label, &judgement.why, 1);
        };
        let line = format!("{:>10} {:>9}  {label}", milliseconds(run.time), megabytes(run.memory));
        if !run.errors.is_empty() {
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
        } else if self.has_shown_a_failure && !self.is_full {
            say!(
                "{} {line}: {}",
                code(judgement.verdict.code(), false),
                in_one_line(&judgement.why)
            );
            self.failed += 1;
        } else {
            self.fail(judgement.verdict.code(), &line, &judgement.why, 1);
            self.show(judgement, run);
            self.has_shown_a_failure = true;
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
            self.show(judgement, run);
        } else if let Some(warning) = run.warning() {
            say!("{}", excerpt(warning.as_bytes(), 1));
        }
    }

    /// The input, both outputs and standard error.
    fn show(&self, judgement: &Judgement, run: &Run) {
        let show = |title: &str, text: &[u8]| match text {
            [] => say!("  {title}: nothing"),
            _ if self.is_full => say!("  {title}:\n{}", whole(text)),
            _ => say!("  {title}:\n{}", excerpt(text, LINES)),
        };
        if let Some(input) = judgement.input.as_ref().and_then(|file| files::read(file).ok()) {
            show("input", &text::to_utf8(&input));
        }
        if let Some(expected) = &judgement.expected {
            show("expected", expected);
        }
        if run.interactor.is_none() {
            show("found", &run.output);
        }
        // The reason for any other verdict has the end of it already.
        let is_untold = matches!(
            judgement.verdict,
            Verdict::WrongAnswer | Verdict::Points | Verdict::Unanswered
        );
        if !run.errors.is_empty() && self.is_full {
            say!("  standard error:\n{}", whole(&run.errors));
        } else if !run.errors.is_empty() && is_untold {
            say!("  standard error:\n{}", ending(&run.errors, LINES));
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
