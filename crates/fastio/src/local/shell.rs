//! The shell around every `main`: arguments, streams and the exit status.

use super::gate::Gate;
use super::messages::warn;
use crate::core::error::{Error, Result};
use crate::core::files::{create, open, open_file, stdout, STANDARD};
use crate::core::reader::Reader;
use crate::core::writer::Writer;
use std::fmt::Display;
use std::io::{stdin, IsTerminal, Read};
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// Runs `solve` on standard input, or on the file named as the argument. `--help` prints `help`.
///
/// An error ends the process with one line on standard error and status 2 (bad input or usage) or
/// 1 (a failed read or write). A closed pipe ends it quietly. Unread tokens get a warning, where
/// [`strict::run`](crate::strict::run) refuses them. If `solve` panics, what it had written is still sent.
pub fn run(help: impl Display, solve: impl FnOnce(&mut Reader, &mut Writer) -> Result) {
    run_files(help, STANDARD, STANDARD, solve);
}

/// Like [`run`], and tells `solve` which of `flags` were given. One that is declared as
/// `"--budget SECONDS"` takes a value, which is the next of [`std::env::args`].
///
/// ```no_run
/// fastio::run_with("Echoes N.", ["--negate"], |input, output, [negate]| {
///     let n: i32 = input.read()?;
///     output.line(if negate { -(n as i64) } else { n as i64 })
/// });
/// ```
pub fn run_with<const N: usize>(
    help: impl Display,
    flags: [&str; N],
    solve: impl FnOnce(&mut Reader, &mut Writer, [bool; N]) -> Result,
) {
    serve(help, flags, [STANDARD; 2], Manner::Lenient, solve);
}

/// Like [`run`], for a judge that names the files. The name `-` means the standard stream.
///
/// ```no_run
/// fastio::run_files("Doubles N.", "input.txt", "output.txt", |input, output| {
///     output.line(2 * input.read::<i64>()?)
/// });
/// ```
pub fn run_files(
    help: impl Display,
    input: &str,
    output: &str,
    solve: impl FnOnce(&mut Reader, &mut Writer) -> Result,
) {
    serve(help, [], [input, output], Manner::Lenient, |input, output, []| solve(input, output));
}

/// What a slip in the input gets.
#[derive(PartialEq)]
pub(super) enum Manner {
    /// A warning.
    Lenient,
    /// A refusal.
    Strict,
}

pub(super) fn serve<const N: usize>(
    help: impl Display,
    flags: [&str; N],
    [input_name, output_name]: [&str; 2],
    manner: Manner,
    solve: impl FnOnce(&mut Reader, &mut Writer, [bool; N]) -> Result,
) {
    let mut given = [false; N];
    let served = parse_arguments(&flags, &mut given).and_then(|request| match request {
        Request::Help => print_help(help, input_name),
        Request::Solve(path) => {
            let path = path.unwrap_or_else(|| input_name.into());
            answer(&path, output_name, manner, |input, output| solve(input, output, given))
        }
    });
    served.unwrap_or_else(Error::report);
}

fn answer(
    path: &Path,
    output_name: &str,
    manner: Manner,
    solve: impl FnOnce(&mut Reader, &mut Writer) -> Result,
) -> Result {
    let (mut input, is_standard) = (open(path)?, path == Path::new(STANDARD));
    let (trail, _) = input.trail();
    trail.is_typed = is_standard && stdin().is_terminal();
    let is_open = trail.is_cleared.clone();
    let mut output = match manner {
        Manner::Lenient => create(output_name)?,
        Manner::Strict => Writer::new(Gate { sink: stdout(), held: Vec::new(), is_open }),
    };
    match catch_unwind(AssertUnwindSafe(|| solve(&mut input, &mut output))) {
        Ok(Ok(())) => {}
        // A row astray is the likely cause of whatever went wrong below it.
        Ok(Err(error)) => return input.expect_good_rows_so_far().and(Err(error)),
        Err(panic) => {
            // What had been written shows how far it got.
            input.trail().0.is_cleared.set(true);
            output.flush().ok();
            resume_unwind(panic);
        }
    }
    if manner == Manner::Strict {
        return input.finish().and_then(|()| output.flush());
    }
    output.flush()?;
    warn_of_the_rest(&mut input, path, "")
}

fn warn_of_the_rest(input: &mut Reader, path: &Path, advice: &str) -> Result {
    // A pipe may be a dialogue, so only a file is read on.
    let file = if path == Path::new(STANDARD) { Path::new("/dev/stdin") } else { path };
    if file.is_file() {
        input.at_end()?;
    }
    let checked = input.expect_good_rows().and(input.expect_nothing_yet("the end of input"));
    checked.unwrap_or_else(|error| warn(format_args!("{error}{advice}")));
    Ok(())
}

/// What the short form reads, until it has been looked at for slips.
static UNCHECKED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// The input that the command line of a program with no flags names. `--help` ends the process.
pub fn named_input() -> Result<Box<dyn Read>> {
    let Request::Solve(path) = parse_arguments(&[], &mut [])? else {
        print_help("A solution.", STANDARD)?;
        std::process::exit(0)
    };
    let path = path.unwrap_or_else(|| STANDARD.into());
    *UNCHECKED.lock().expect("nothing fails under the lock") = Some(path.clone());
    if path == Path::new(STANDARD) {
        return Ok(Box::new(stdin()));
    }
    Ok(Box::new(open_file(&path)?))
}

/// Warns, once, of what the short form left unread.
pub fn warn_of_slips(input: &mut Reader, advice: &str) -> Result {
    let path = UNCHECKED.lock().expect("nothing fails under the lock").take();
    path.map_or(Ok(()), |path| warn_of_the_rest(input, &path, advice))
}

fn print_help(help: impl Display, input_name: &str) -> Result {
    let source = if input_name == STANDARD { "standard input" } else { input_name };
    let mut output = create(STANDARD)?;
    writeln!(output, "{}\n\nReads {}, or the file that you name.", help, source)?;
    output.flush()
}

enum Request {
    Help,
    /// With the file that was named, if one was.
    Solve(Option<PathBuf>),
}

/// Sets `given` for each of the `flags` that the command line has.
fn parse_arguments(flags: &[&str], given: &mut [bool]) -> Result<Request> {
    let (mut path, mut rest) = (None, std::env::args_os().skip(1));
    while let Some(argument) = rest.next() {
        let text = &*argument.to_string_lossy();
        let refuse = |why| Err(Error::new(format!("{} {:?}; try --help", why, text)));
        match flags.iter().position(|flag| flag.split(' ').next() == Some(text)) {
            Some(index) if flags[index] == text || rest.next().is_some() => given[index] = true,
            Some(_) => return refuse("no value after"),
            None if text == "--help" || text == "-h" => return Ok(Request::Help),
            None if text.starts_with('-') => return refuse("unknown flag"),
            None if path.is_some() => return refuse("a second input file,"),
            None => path = Some(PathBuf::from(&argument)),
        }
    }
    Ok(Request::Solve(path))
}
