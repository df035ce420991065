//! The shell around every `main`: arguments, streams, messages and the exit status.

use super::*;

/// Runs `solve` on standard input, or on the file named as the argument. `--help` prints `help`.
///
/// An error ends the process with one line on standard error and status 2 (bad input or usage) or
/// 1 (a failed read or write). A closed pipe ends it quietly. Unread tokens get a warning.
pub fn run(help: impl Display, solve: impl FnOnce(&mut Reader, &mut Writer) -> Result) {
    run_with(help, [], |input, output, []| solve(input, output));
}

/// Like [`run`], and tells `solve` which of `flags` were given. One that is declared as
/// `"--budget SECONDS"` takes a value, which [`flag_value`] gives.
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
    let (mut output, mut given) = (Writer::new(stdout()), [false; N]);
    let result = open(&flags, &mut given).and_then(|input| match input {
        Some(mut input) => {
            solve(&mut input, &mut output, given)?;
            output.flush()?;
            input.expect_end("the end of input").unwrap_or_else(warn);
            Ok(())
        }
        None => {
            let text = format!("{}\n\nReads standard input, or the file that you name.\n", help);
            output.bytes(text.as_bytes()).and_then(|()| output.flush())
        }
    });
    if let Some(error) = result.err().filter(|e| e.kind != Some(io::ErrorKind::BrokenPipe)) {
        trace(format!("error: {}", error)).ok();
        std::process::exit(if error.kind.is_some() { 1 } else { 2 });
    }
}

/// The argument after the last `flag` on the command line.
pub fn flag_value(flag: &str) -> Option<String> {
    let arguments: Vec<_> = std::env::args_os().collect();
    arguments.windows(2).rfind(|pair| pair[0] == flag).map(|pair| pair[1].to_string_lossy().into())
}

/// Fills in `given` from the arguments and opens the input, unless they ask for help.
fn open(flags: &[&str], given: &mut [bool]) -> Result<Option<Reader<'static>>> {
    let (mut path, mut rest) = (None, std::env::args_os().skip(1));
    while let Some(argument) = rest.next() {
        let text = &*argument.to_string_lossy();
        let refuse = |why| Err(Error::new(format!("{} {:?}; try --help", why, text)));
        match flags.iter().position(|flag| flag.split(' ').next() == Some(text)) {
            Some(i) if flags[i] == text || rest.next().is_some() => given[i] = true,
            Some(_) => return refuse("no value after"),
            None if text == "--help" || text == "-h" => return Ok(None),
            None if text.starts_with('-') => return refuse("unknown flag"),
            None if path.is_some() => return refuse("a second input file,"),
            None => path = Some(argument.clone()),
        }
    }
    let mut input = match &path {
        Some(path) => {
            Reader::new(fs::File::open(path).map_err(Error::io(format!("open {:?}", path)))?)
        }
        None => Reader::new(io::stdin()),
    };
    let path = path.unwrap_or_else(|| "/dev/stdin".into());
    input.is_file = fs::metadata(path).map_or(false, |data| data.is_file());
    Ok(Some(input))
}

/// Standard output without std's line buffer, which splits each block at its last line feed. Writes
/// that end inside a page made `hanoi --moves` to a file about 1.4 times as slow.
#[cfg(unix)]
fn stdout() -> &'static fs::File {
    // SAFETY: descriptor 1 is open, and is never closed.
    Box::leak(Box::new(unsafe { std::os::unix::io::FromRawFd::from_raw_fd(1) }))
}

#[cfg(not(unix))]
use io::stdout;

/// Writes `picture` and a line feed to standard error. Unlike `eprintln!`, it cannot panic.
pub fn trace(picture: impl Display) -> Result {
    io::stderr()
        .write_all(format!("{}\n", picture).as_bytes())
        .map_err(Error::io("write the trace"))
}

/// Writes a warning to standard error.
pub fn warn(message: impl Display) {
    trace(format!("warning: {}", message)).ok();
}
