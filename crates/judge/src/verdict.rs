//! From a run to a judge's verdict.

use crate::compare::difference;
use crate::files::Scratch;
use crate::process::{self, End, Limits, Run, Setup};
use crate::settings::Settings;
use crate::Result;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "WA", "RE", "TLE", "MLE", "OLE"][self as usize]
    }
}

/// The verdict on `run`, and the reason for it. A crash counts even after a right answer.
pub fn judge(
    run: &Run,
    input: &Path,
    expected: &[u8],
    settings: &Settings,
    scratch: &Scratch,
) -> Result<(Verdict, String)> {
    let verdict = match run.end {
        End::OutOfTime => Verdict::TimeLimit,
        End::OutOfMemory => Verdict::MemoryLimit,
        End::Flooded => Verdict::OutputLimit,
        End::Exited(status) if !status.success() => Verdict::RuntimeError,
        End::Exited(_) => {
            let fault = fault(&run.output, input, expected, settings, scratch)?;
            return Ok(
                fault.map_or((Verdict::Accepted, String::new()), |why| (Verdict::WrongAnswer, why))
            );
        }
    };
    Ok((verdict, run.story()))
}

fn fault(
    actual: &[u8],
    input: &Path,
    expected: &[u8],
    settings: &Settings,
    scratch: &Scratch,
) -> Result<Option<String>> {
    let Some(checker) = &settings.checker else {
        return Ok(difference(expected, actual, settings.tolerance));
    };
    let input = std::path::absolute(input).unwrap_or(input.into());
    let files = [input, scratch.file("actual", actual)?, scratch.file("expected", expected)?];
    let mut run = process::run(&checker.with(files), Limits::HELPER, Setup::default())?;
    run.errors.append(&mut run.output);
    match run.end {
        End::Exited(status) if matches!(status.code(), Some(1 | 2)) => {
            Ok(Some(format!("the checker gave {}", run.story())))
        }
        _ => run.or_blame("the checker itself").map(|_| None),
    }
}
