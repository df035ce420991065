//! The `main` of a checker and of an interactor, in either protocol.

use fastio::{Integer, Printable, Readable, Reader, Writer};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::ops::{Deref, DerefMut, RangeInclusive};
use std::path::{Path, PathBuf};

/// `Ok` accepts. An error of an [`Answer`] that the solution wrote rejects, and any other is the
/// checker's own failure.
pub type Outcome<T = ()> = Result<T, Fault>;

/// Why a checker or an interactor does not accept.
#[derive(Debug)]
pub struct Fault {
    message: String,
    is_the_solutions: bool,
}

/// An error in the test's own input.
impl From<fastio::Error> for Fault {
    fn from(error: fastio::Error) -> Fault {
        Fault { message: format!("the input: {error}"), is_the_solutions: false }
    }
}

/// An output to be read as a [`Reader`] is. It knows whose it is, so one function can read both the
/// solution's and the expected one.
pub struct Answer {
    reader: Reader<'static>,
    is_the_solutions: bool,
}

impl Answer {
    /// The error that rejects this output.
    pub fn reject(&self, why: impl Display) -> Fault {
        let whose = if self.is_the_solutions { "" } else { "the expected output: " };
        Fault { message: format!("{whose}{why}"), is_the_solutions: self.is_the_solutions }
    }

    /// Rejects this output unless `condition` holds.
    pub fn require(&self, condition: bool, why: impl Display) -> Outcome {
        condition.then_some(()).ok_or_else(|| self.reject(why))
    }

    /// Any call of a [`Reader`]. What it cannot read rejects this output.
    pub fn with<T>(&mut self, read: impl FnOnce(&mut Reader) -> fastio::Result<T>) -> Outcome<T> {
        read(&mut self.reader).map_err(|error| self.reject(error))
    }

    /// As [`Reader::read`].
    pub fn read<T: Readable>(&mut self) -> Outcome<T> {
        self.with(|reader| reader.read())
    }

    /// As [`Reader::vec`].
    pub fn vec<T: Readable>(&mut self, count: usize) -> Outcome<Vec<T>> {
        self.with(|reader| reader.vec(count))
    }

    /// As [`Reader::int`].
    pub fn int<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Outcome<T> {
        self.with(|reader| reader.int(what, range))
    }
}

/// The solution, as its interactor sees it: an [`Answer`] that can be spoken to.
pub struct Dialogue {
    questions: Answer,
    replies: Writer<'static>,
}

impl Dialogue {
    /// Sends a line at once. A solution that is no longer listening shows at the next read.
    pub fn say(&mut self, line: impl Printable) {
        self.replies.line(line).and_then(|()| self.replies.flush()).ok();
    }
}

impl Deref for Dialogue {
    type Target = Answer;

    fn deref(&self) -> &Answer {
        &self.questions
    }
}

impl DerefMut for Dialogue {
    fn deref_mut(&mut self) -> &mut Answer {
        &mut self.questions
    }
}

/// Runs `judge` on the input, the solution's output and the expected one. Anything left in the
/// solution's output rejects it.
///
/// ```no_run
/// testkit::check(|input, actual, _expected| {
///     let (n, (a, b)): (i64, (i64, i64)) = (input.read()?, actual.read()?);
///     actual.require(a.checked_add(b) == Some(n), "the parts must add up to N")
/// });
/// ```
pub fn check(judge: impl FnOnce(&mut Reader, &mut Answer, &mut Answer) -> Outcome) {
    serve(|input, paths, is_kattis| {
        let (mut actual, expected) = if is_kattis {
            (answer(io::stdin(), true), &paths[1])
        } else {
            (answer(open(&paths[1])?, true), paths.last().unwrap_or(&paths[1]))
        };
        let mut expected = answer(open(expected)?, false);
        judge(input, &mut actual, &mut expected)?;
        actual.with(|reader| reader.expect_end("the end of the output"))
    });
}

/// Runs `judge` on the input and the solution.
///
/// ```no_run
/// testkit::interact(|input, solution| {
///     let secret: i64 = input.read()?;
///     solution.say(secret * secret);
///     let guess: i64 = solution.read()?;
///     solution.require(guess == secret, "that is not the root")
/// });
/// ```
pub fn interact(judge: impl FnOnce(&mut Reader, &mut Dialogue) -> Outcome) {
    serve(|input, _, _| {
        judge(
            input,
            &mut Dialogue {
                questions: answer(io::stdin(), true),
                replies: Writer::new(io::stdout()),
            },
        )
    });
}

fn answer(source: impl Read + 'static, is_the_solutions: bool) -> Answer {
    Answer { reader: Reader::new(source), is_the_solutions }
}

fn own_fault(message: String) -> Fault {
    Fault { message, is_the_solutions: false }
}

fn open(path: &Path) -> Outcome<File> {
    File::open(path).map_err(|cause| own_fault(format!("cannot open {}: {cause}", path.display())))
}

/// Only Kattis's third argument is a folder.
fn serve(judge: impl FnOnce(&mut Reader, &[PathBuf], bool) -> Outcome) {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let feedback = paths.get(2).filter(|third| third.is_dir());
    let outcome = match &paths[..] {
        [input, _, ..] => {
            open(input).and_then(|file| judge(&mut Reader::new(file), &paths, feedback.is_some()))
        }
        _ => Err(own_fault(
            "expected the paths of the input and the outputs; scripts/check passes them".into(),
        )),
    };
    let [accepted, rejected] = if feedback.is_some() { [42, 43] } else { [0, 1] };
    let Err(Fault { message, is_the_solutions }) = outcome else { std::process::exit(accepted) };
    if feedback
        .is_none_or(|folder| std::fs::write(folder.join("judgemessage.txt"), &message).is_err())
    {
        fastio::trace(message).ok();
    }
    std::process::exit(if is_the_solutions { rejected } else { 3 });
}
