//! Command lines for `cmd`.

use std::env;
use std::ffi::{OsStr, OsString};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;

/// The commands of `cmd` itself with which a line may start.
const BUILT_IN: &str = "call cd chdir copy del dir echo exit for if move pushd rem set start type";

/// Arguments go through variables, whose values `cmd` does not expand again.
pub fn shell(line: &OsStr, arguments: &[OsString]) -> Command {
    let mut command = Command::new("cmd");
    let mut line = line.to_owned();
    for (index, argument) in arguments.iter().enumerate() {
        command.env(format!("RINGSIDE_ARGUMENT_{index}"), quoted(&argument.to_string_lossy()));
        line.push(format!(" %RINGSIDE_ARGUMENT_{index}%"));
    }
    command.raw_arg(format!("/D /V:OFF /S /C \"{}\"", line.display()));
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
    let program = match line.strip_prefix('"') {
        Some(rest) => rest.split('"').next(),
        None => line.split([' ', '\t', '&', '|', '<', '>']).next(),
    };
    let program = program.unwrap_or_default();
    let is_syntax = program.is_empty() || program.contains(['(', '@', '%', '^']);
    if status == 0 || is_syntax || BUILT_IN.split(' ').any(|own| own.eq_ignore_ascii_case(program))
    {
        return false;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let extensions = env::var("PATHEXT").unwrap_or(".COM;.EXE;.BAT;.CMD".into());
    let is_in = |folder: &Path| {
        let mut ends = extensions.split(';').chain([""]);
        ends.any(|end| folder.join(format!("{program}{end}")).symlink_metadata().is_ok())
    };
    !is_in(folder) && !env::split_paths(&path).any(|folder| is_in(&folder))
}
