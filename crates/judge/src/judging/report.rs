//! Verdicts on the screen, and their count.

use crate::cli::terminal::{megabytes, milliseconds, paint, say};
use harness::judging::{Ruling, Verdict};
use harness::text::{ending, excerpt, whole};

/// How many failures of one run are shown with their input and outputs.
const DETAILED_FAILURES: usize = 3;
/// How many lines of each of those.
const LINES: usize = 8;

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
}

pub fn code(code: &str, is_good: bool) -> String {
    paint(&format!("{code:<4}"), is_good)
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

    pub fn ruling(&mut self, label: &str, ruling: &Ruling) {
        let Some(run) = &ruling.run else {
            return self.fail(ruling.verdict.code(), label, &ruling.why, 1);
        };
        let line = format!("{:>10} {:>9}  {label}", milliseconds(run.time), megabytes(run.memory));
        if ruling.passes() {
            let points =
                ruling.points.map(|points| format!(": {points} points")).unwrap_or_default();
            say!("{} {line}{points}", code(ruling.verdict.code(), true));
            self.passed += 1;
            if let Some(points) = ruling.points {
                *self.points.get_or_insert(0.0) += points;
            }
            let said = String::from_utf8_lossy(&run.errors);
            match said.lines().find(|line| line.starts_with("warning")) {
                _ if self.is_full && !ruling.why.is_empty() => say!("    {}", ruling.why),
                Some(warning) if !self.is_full => say!("{}", excerpt(warning.as_bytes(), 1)),
                _ => {}
            }
        } else {
            self.fail(ruling.verdict.code(), &line, &ruling.why, 1);
        }
        if !run.errors.is_empty() {
            self.noisy_case.get_or_insert(label.into());
        }
        if self.is_full || !ruling.passes() && self.failed <= DETAILED_FAILURES {
            let show = |text: &[u8]| if self.is_full { whole(text) } else { excerpt(text, LINES) };
            let input = ruling
                .input
                .as_ref()
                .and_then(|file| std::fs::read(file).ok())
                .map(|input| harness::files::to_utf8(&input));
            let found = run.interactor.is_none().then_some(&run.output);
            for (title, text) in [
                ("input", input.as_ref()),
                ("expected", ruling.expected.as_ref()),
                ("found", found),
            ] {
                match text {
                    Some(text) if text.is_empty() => say!("  {title}: nothing"),
                    Some(text) => say!("  {title}:\n{}", show(text)),
                    None => {}
                }
            }
            // The reason for any other verdict has it already.
            if !run.errors.is_empty()
                && (self.is_full
                    || matches!(ruling.verdict, Verdict::WrongAnswer | Verdict::Points)
                    || ruling.verdict == Verdict::Faulty && run.succeeded())
            {
                say!(
                    "  standard error:\n{}",
                    if self.is_full { whole(&run.errors) } else { ending(&run.errors, LINES) }
                );
            }
        }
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
        if self.passed + self.failed == 0 {
            self.fail("FAIL", "testdata", "there are no cases to run", 1);
        }
        say!(
            "{}",
            paint(&format!("{} passed, {} failed", self.passed, self.failed), self.failed == 0)
        );
        self.failed == 0
    }
}
