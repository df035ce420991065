//! Command lines for `cmd`.

use std::env;
use std::ffi::{OsStr, OsString};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The commands of `cmd` itself.
const BUILT_IN: &str = "assoc break call cd chdir cls color copy date del dir echo endlocal erase exit for \
    ftype goto if md mkdir mklink move path pause popd prompt pushd rd rem ren rename rmdir set setlocal \
    shift start time title type ver verify vol";

/// The program with which `line` starts, unless it starts with something of `cmd`'s own.
fn program_of(line: &str) -> Option<&str> {
    let program = match line.strip_prefix('"') {
        Some(rest) => rest.split('"').next()?,
        None => line.split([' ', '\t', '&', '|', '<', '>']).next()?,
    };
    let is_syntax =
        program.is_empty() || program.starts_with(['(', '@']) || program.contains(['%', '^']);
    let is_built_in = BUILT_IN.split(' ').any(|own| own.eq_ignore_ascii_case(program));
    (!is_syntax && !is_built_in).then_some(program)
}

/// Arguments go through variables, whose values `cmd` does not expand again.
pub fn shell(line: &OsStr, arguments: &[OsString]) -> Command {
    let mut command = Command::new("cmd");
    let mut line = line.to_string_lossy().into_owned();
    // `cmd` would take the `/sol` of `./sol` for a flag.
    if let Some(program) = program_of(&line) {
        line = line.replacen(program, &program.replace('/', "\\"), 1);
    }
    for (index, argument) in arguments.iter().enumerate() {
        command.env(format!("RINGSIDE_ARGUMENT_{index}"), quoted(&argument.to_string_lossy()));
        line += &format!(" %RINGSIDE_ARGUMENT_{index}%");
    }
    command.raw_arg(format!("/D /V:OFF /S /C \"{line}\""));
    command
}

/// A doubled quote is one quote to the program, and never ends the quoting for `cmd`. Backslashes
/// before a quote are halved by the program.
fn quoted(argument: &str) -> String {
    let guarded = |piece: &str| {
        let backslashes = &piece[piece.trim_end_matches('\\').len()..];
        format!("\"{piece}{backslashes}\"")
    };
    argument.split('"').map(guarded).collect()
}

/// Whether `line`, run in `folder`, ended with `status` because its program is not there. `cmd` may
/// say that with 1, as a checker says "wrong", and its words depend on the system's language.
pub fn is_missing(line: &OsStr, folder: &Path, status: i32) -> bool {
    let line = line.to_string_lossy();
    let Some(program) = program_of(&line) else { return false };
    if status == 0 {
        return false;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let extensions = env::var("PATHEXT").unwrap_or(".COM;.EXE;.BAT;.CMD".into());
    let is_in = |folder: &Path| {
        let mut ends = extensions.split(';').chain([""]);
        let is_there = |file: PathBuf| file.symlink_metadata().is_ok_and(|data| !data.is_dir());
        ends.any(|end| is_there(folder.join(format!("{program}{end}"))))
    };
    !is_in(folder) && !env::split_paths(&path).any(|folder| is_in(&folder))
}
