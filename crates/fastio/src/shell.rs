//! The shell around every `main`: arguments, streams, messages and the exit status.

use crate::{Error, Reader, Result, Writer};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};

/// Runs `solve` on standard input, or on the file named as the argument. `--help` prints `help`.
///
/// An error ends the process with one line on standard error and status 2 (bad input or usage) or
/// 1 (a failed read or write). A closed pipe ends it quietly. Unread tokens get a warning.
pub fn run(help: impl Display, solve: impl FnOnce(&mut Reader, &mut Writer) -> Result) {
    run_with_options(help, [], |input, output, []| solve(input, output));
}

/// Like [`run`], and tells `solve` which of `flags` were given.
///
/// ```no_run
/// fastio::run_with_flags("Echoes N.", ["--negate"], |input, output, [negate]| {
///     let n: i32 = input.read()?;
///     output.line(if negate { -(n as i64) } else { n as i64 })
/// });
/// ```
pub fn run_with_flags<const N: usize>(
    help: impl Display,
    flags: [&str; N],
    solve: impl FnOnce(&mut Reader, &mut Writer, [bool; N]) -> Result,
) {
    run_with_options(help, flags, |input, output, given| {
        solve(input, output, given.map(|value| value.is_some()))
    });
}

/// Like [`run_with_flags`], where a flag declared as `"--budget SECONDS"` takes a value. A plain
/// flag that was given has the empty value.
pub fn run_with_options<const N: usize>(
    help: impl Display,
    options: [&str; N],
    solve: impl FnOnce(&mut Reader, &mut Writer, [Option<String>; N]) -> Result,
) {
    #[cfg(unix)]
    let mut output = Writer::new(crate::stdout::RawStdout);
    #[cfg(not(unix))]
    let mut output = Writer::new(io::stdout());
    let mut given = options.map(|_| None);
    let result = open(&options, &mut given).and_then(|input| match input {
        Some(mut input) => {
            solve(&mut input, &mut output, given)?;
            output.flush()?;
            input
                .expect_end("the end of input")
                .map_err(|extra| warn(format!("{} (ignored)", extra)))
                .ok();
            Ok(())
        }
        None => {
            writeln!(
                output,
                "{}\n\nReads standard input, or the file given as the argument.",
                help
            )?;
            output.flush()
        }
    });
    match result {
        Err(error) if error.io_kind != Some(ErrorKind::BrokenPipe) => {
            trace(format!("error: {}", error)).ok();
            std::process::exit(if error.io_kind.is_some() { 1 } else { 2 });
        }
        _ => {}
    }
}

/// Fills in `given` from the arguments and opens the input, unless they ask for help.
fn open(options: &[&str], given: &mut [Option<String>]) -> Result<Option<Reader<'static>>> {
    let refuse = |why, text: &str| Error::new(format!("{} {:?}; try --help", why, text));
    let mut path = None;
    let mut arguments = std::env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy().into_owned();
        if let Some(index) = options.iter().position(|o| o.split(' ').next() == Some(&text)) {
            let value = if options[index] == text { Some("".into()) } else { arguments.next() };
            let value = value.ok_or_else(|| refuse("expected a value after", &text))?;
            given[index] = Some(value.to_string_lossy().into_owned());
        } else if text == "--help" || text == "-h" {
            return Ok(None);
        } else if text.starts_with('-') && text != "-" {
            return Err(refuse("unknown flag", &text));
        } else if path.replace(argument).is_some() {
            return Err(refuse("expected one input file, found also", &text));
        }
    }
    let mut input = Reader::new(io::stdin());
    input.never_waits = || fs::metadata("/dev/stdin").map_or(false, |data| data.is_file());
    if let Some(path) = path.filter(|path| path != "-") {
        let file =
            File::open(&path).map_err(|cause| Error::io(&format!("open {:?}", path), cause))?;
        let is_file = file.metadata().map_or(false, |data| data.is_file());
        input = Reader::new(file);
        input.never_waits = if is_file { || true } else { || false };
    }
    Ok(Some(input))
}

/// Writes `picture` and a line feed to standard error. Unlike `eprintln!`, it cannot panic.
pub fn trace(picture: impl Display) -> Result {
    let written = io::stderr().write_all(format!("{}\n", picture).as_bytes());
    written.map_err(|cause| Error::io("write to standard error", cause))
}

/// Writes a warning to standard error.
pub fn warn(message: impl Display) {
    trace(format!("warning: {}", message)).ok();
}
