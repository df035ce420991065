//! Calling checkers and interactors, in the protocols of testlib and of Kattis.

use super::verdict::Verdict;
use crate::files::{Result, Scratch};
use crate::process::{End, Limits, Program, Request, Worker};
use crate::text::ending;
use crate::workspace::Protocol;
use std::path::{Path, PathBuf};

/// What shells and interpreters say when they cannot start a script. Their statuses for that are
/// the very ones with which a checker rejects.
const NOT_STARTED: [&str; 11] = [
    "can't open file",
    "cannot open",
    "Can't open",
    "No such file",
    "Could not find or load",
    "Cannot find module",
    "SyntaxError",
    "IndentationError",
    "Syntax error",
    "ModuleNotFoundError",
    "ImportError",
];

/// A helper's verdict and its words, or else its own failure.
pub(super) type Opinion = Result<(Verdict, String)>;

/// The files that a helper is told of.
pub(super) struct Papers<'p> {
    protocol: Protocol,
    input: &'p Path,
    expected: PathBuf,
    /// Kattis's folder for feedback, or the file for a testlib interactor's own output.
    pub(super) notes: PathBuf,
}

impl<'p> Papers<'p> {
    pub(super) fn new(
        protocol: Protocol,
        input: &'p Path,
        expected: &[u8],
        scratch: &Scratch,
    ) -> Result<Self> {
        let notes = match protocol {
            Protocol::Testlib => scratch.file("notes", "")?,
            Protocol::Kattis => scratch.folder("feedback")?.join(""),
        };
        Ok(Papers { protocol, input, expected: scratch.file("expected", expected)?, notes })
    }

    pub(super) fn interactor(&self, interactor: &Program) -> Program {
        interactor.with(match self.protocol {
            Protocol::Testlib => [self.input, &self.notes, &self.expected],
            Protocol::Kattis => [self.input, &self.expected, &self.notes],
        })
    }

    pub(super) fn check(&self, checker: &Program, actual: &[u8], worker: &mut Worker) -> Opinion {
        let actual = worker.scratch.file("actual", actual)?;
        let run = worker.run(&match self.protocol {
            Protocol::Testlib => Request::new(
                &checker.with([self.input, &actual, &self.expected]),
                Limits::HELPER,
                None,
            ),
            Protocol::Kattis => Request::new(
                &checker.with([self.input, &self.expected, &self.notes]),
                Limits::HELPER,
                Some(&actual),
            ),
        })?;
        self.opinion("the checker", run.end, &[run.errors, run.output].concat())
    }

    pub(super) fn opinion(&self, who: &str, end: End, said: &[u8]) -> Opinion {
        let message = std::fs::read(self.notes.join("judgemessage.txt")).unwrap_or_default();
        let story =
            format!("{end}\n{}", ending(&[said, &message].concat(), 8)).trim_end().to_string();
        let has_started =
            !NOT_STARTED.iter().any(|sign| String::from_utf8_lossy(said).contains(sign));
        let verdict = match (self.protocol, end.code()) {
            (Protocol::Testlib, Some(0)) | (Protocol::Kattis, Some(42)) => Verdict::Accepted,
            (Protocol::Testlib, Some(1 | 2)) if has_started => Verdict::WrongAnswer,
            (Protocol::Kattis, Some(43)) => Verdict::WrongAnswer,
            (Protocol::Testlib, Some(7)) => Verdict::Points,
            (Protocol::Testlib, Some(42 | 43)) => {
                return Err(format!(
                    "{who} itself failed, unless it needs --protocol kattis: {story}"
                ))
            }
            _ => return Err(format!("{who} itself failed: {story}")),
        };
        Ok((verdict, format!("{who} gave {story}")))
    }
}
