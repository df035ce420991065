//! Calling checkers and interactors, in the protocols of testlib and of Kattis.

use super::verdict::{Judgement, Verdict};
use crate::files::Result;
use crate::process::{End, Limits, Program, Request, Scratch, Worker};
use crate::workspace::{Protocol, Settings};
use std::path::{Path, PathBuf};
use text::ending;

/// The files that a helper is told of.
pub(super) struct HelperFiles<'p> {
    protocol: Protocol,
    limits: Limits,
    input: &'p Path,
    expected: PathBuf,
    /// Kattis's folder for feedback, or the file for a testlib interactor's own output.
    pub(super) notes: PathBuf,
}

impl<'p> HelperFiles<'p> {
    pub(super) fn new(
        settings: &Settings,
        input: &'p Path,
        expected: Option<&[u8]>,
        scratch: &Scratch,
    ) -> Result<Self> {
        let protocol = settings.protocol();
        let notes = match protocol {
            Protocol::Testlib => scratch.file("notes", "")?,
            Protocol::Kattis => scratch.folder("feedback")?.join(""),
        };
        Ok(HelperFiles {
            protocol,
            limits: settings.limits().of_a_helper(),
            input,
            expected: scratch.file("expected", expected.unwrap_or_default())?,
            notes,
        })
    }

    pub(super) fn interactor(&self, interactor: &Program) -> Program {
        interactor.with(match self.protocol {
            Protocol::Testlib => [self.input, &self.notes, &self.expected],
            Protocol::Kattis => [self.input, &self.expected, &self.notes],
        })
    }

    /// The checker's own failure is the verdict `Faulty`.
    pub(super) fn check(
        &self,
        checker: &Program,
        actual: &[u8],
        worker: &mut Worker,
    ) -> Result<Judgement> {
        let actual = worker.scratch.file("actual", actual)?;
        let run = worker.run(&match self.protocol {
            Protocol::Testlib => Request::new(
                &checker.with([self.input, &actual, &self.expected]),
                self.limits,
                None,
            ),
            Protocol::Kattis => Request::new(
                &checker.with([self.input, &self.expected, &self.notes]),
                self.limits,
                Some(&actual),
            ),
        })?;
        self.opinion("the checker", run.end, &[run.errors, run.output].concat())
    }

    pub(super) fn opinion(&self, who: &str, end: End, said: &[u8]) -> Result<Judgement> {
        let feedback = |file: &str| std::fs::read(self.notes.join(file)).ok();
        let message = feedback("judgemessage.txt").unwrap_or_default();
        let summary =
            format!("{end}\n{}", ending(&[said, &message].concat(), 8)).trim_end().to_string();
        let score = feedback("score.txt").or_else(|| feedback("score_multiplier.txt"));
        let (verdict, points) = match (self.protocol, end.code()) {
            (Protocol::Kattis, Some(42)) if feedback("nextpass.in").is_some() => {
                return Err(format!(
                    "{who} asks for a second pass, in nextpass.in, which is not supported"
                ))
            }
            (Protocol::Kattis, Some(42)) if score.is_some() => {
                (Verdict::Points, score.as_deref().and_then(first_number))
            }
            (Protocol::Testlib, Some(7)) => (Verdict::Points, first_number(said)),
            (Protocol::Testlib, Some(0)) | (Protocol::Kattis, Some(42)) => {
                (Verdict::Accepted, None)
            }
            (Protocol::Testlib, Some(1 | 2)) | (Protocol::Kattis, Some(43)) => {
                (Verdict::WrongAnswer, None)
            }
            (Protocol::Testlib, Some(42 | 43)) => {
                let why =
                    format!("{who} itself failed, unless it needs --protocol kattis: {summary}");
                return Ok(Judgement::faulty(why));
            }
            _ => return Ok(Judgement::faulty(format!("{who} itself failed: {summary}"))),
        };
        if verdict == Verdict::Points && points.is_none() {
            let why = "its score is not a number, or is infinite";
            return Ok(Judgement::faulty(format!("{who} itself failed: {why}: {summary}")));
        }
        Ok(Judgement { points, ..Judgement::new(verdict, format!("{who} gave {summary}")) })
    }
}

/// The number after the word `points` or, if that is not there, the one that `text` starts with.
fn first_number(text: &[u8]) -> Option<f64> {
    let text = String::from_utf8_lossy(text);
    let rest = text.split_once("points ").map_or(&text[..], |(_, rest)| rest);
    rest.split_whitespace().next()?.parse().ok().filter(|points: &f64| points.is_finite())
}
