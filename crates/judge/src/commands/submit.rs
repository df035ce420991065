//! `scripts/submit`: judge the very file that would be submitted, and only then hand it over.

use crate::cli::terminal::{note, progress, say};
use crate::cli::Arguments;
use crate::judging::docket::{self, Docket};
use crate::judging::largest;
use crate::judging::report::Report;
use crate::problems::{self, templates, Problem, SETTING_FLAGS, SETTING_SWITCHES};
use crate::submission::{file, Compiler, Style, Submission, TIGHTEST_SOURCE_LIMIT};
use harness::cases::LARGEST;
use harness::files::failed;
use harness::judging::Verdict;
use harness::process::Program;
use harness::workspace::Workspace;
use harness::Result;
use std::ffi::OsString;
use std::io::{stderr, IsTerminal, Write};
use std::path::Path;

pub const HELP: &str = "Usage: scripts/submit BINARY [FLAGS]

Makes the one file, judges that very file on the cases, and hands it over only if it passes.
It does not log in anywhere.

  -o FILE               where to write it; by default target/submit/BINARY.rs
  --copy                also put it on the clipboard, through the terminal (OSC 52)
  --with CMD            also run CMD LINK FILE, such as 'oj submit'
  --source-limit BYTES  the judge's limit; by default the problem's, or 50000
  --tuned, --keep CRATE as for scripts/bundle
  --rustc, --edition, --testdata and the flags for judging are as for scripts/check";

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let options =
        [&["-o", "--with", "--keep", "--rustc", "--edition", "--testdata"][..], &SETTING_FLAGS]
            .concat();
    let arguments = Arguments::parse(
        arguments,
        &[&["--copy", "--tuned"][..], &SETTING_SWITCHES].concat(),
        &options,
    )?;
    let (workspace, mut report) = (problems::workspace()?, Report::default());
    let named = vec![Problem::only_named(&workspace, &arguments)?];
    let mut docket = docket::gather(&workspace, named, &arguments, &mut report)?.remove(0);
    let (name, link) = (docket.problem.binary.name, docket.settings.links.first().cloned());
    if arguments.has("--with") && link.is_none() {
        return Err(format!(
            "--with needs a link; add it to links in problems/{}/Cargo.toml",
            docket.problem.binary.package.name
        ));
    }
    let path = arguments.paths("-o").pop().map_or_else(
        || workspace.folder("submit").map(|folder| folder.join(format!("{name}.rs"))),
        Ok,
    )?;
    file::refuse_to_lose(&path)?;

    let Some(text) = judged(&workspace, &mut docket, &arguments, &mut report)? else {
        say!("Held back: nothing was written.");
        return Ok(false);
    };
    file::save(&path, &text)?;
    say!("Ready: {} ({} bytes)", path.display(), text.len());
    link.iter().for_each(|link| say!("       for {}", harness::text::clip(link, 200)));
    if arguments.has("--copy") {
        copy(&text)?;
    }
    arguments
        .text("--with")
        .zip(link)
        .map_or(Ok(true), |(command, link)| pass_on(&command, &link, &path))
}

/// The file, if it passes.
fn judged(
    workspace: &Workspace,
    docket: &mut Docket,
    arguments: &Arguments,
    report: &mut Report,
) -> Result<Option<String>> {
    let (binary, scratch) = (docket.problem.binary, workspace.scratch()?);
    let compiler = Compiler::new(arguments.paths("--rustc").pop(), arguments.text("--edition"))?;
    let submission = Submission::new(workspace, binary, &Style::new(&docket.settings, arguments));
    let (program, text) =
        match submission.and_then(|file| Ok((compiler.compile(&file, &scratch)?, file.text))) {
            Ok(compiled) => compiled,
            Err(errors) => {
                report.compile_error(binary.name, &errors, 1);
                return Ok(None);
            }
        };
    let limit = docket.settings.source_limit.unwrap_or(TIGHTEST_SOURCE_LIMIT);
    if text.len() > limit {
        let why = format!(
            "its {} bytes are past the source limit of {limit}; if the judge \
             takes more, set source-limit",
            text.len()
        );
        report.fail("FAIL", binary.name, &why, 1);
        return Ok(None);
    }

    docket.keep_fair(report);
    // The template's generator makes the input of another problem.
    let generates = binary
        .example("generate")
        .is_some_and(|generator| !templates::is_untouched_generator(workspace, generator));
    progress("building");
    let jury = docket.jury(workspace, generates, &workspace.build(&docket.helpers(generates))?)?;
    docket.judge(&jury, &program, report)?;
    if report.passed + report.failed == 0 {
        note!("warning: there are no cases, so nothing but the compiler has seen this file");
    } else if !report.close() {
        return Ok(None);
    }
    report
        .noisy_case
        .iter()
        .for_each(|case| note!("warning: it still prints to standard error, as on {case}"));
    let warning = match generates.then(|| largest::worst(&jury, &program, LARGEST)) {
        Some(Ok((_, Some(ruling)))) if ruling.verdict == Verdict::TimeLimit => {
            Some("it is too slow on the largest input: TLE".into())
        }
        Some(Ok((_, Some(ruling)))) => {
            Some(format!("the largest input gives {}: {}", ruling.verdict.code(), ruling.why))
        }
        Some(Ok((usage, None))) => usage.warning(),
        Some(Err(why)) => Some(format!("the largest input was not tried: {why}")),
        None => None,
    };
    warning.into_iter().for_each(|warning| note!("warning: {warning}"));
    Ok(Some(text))
}

/// Terminals take the clipboard's new content in base 64, also over SSH.
fn copy(text: &str) -> Result<()> {
    let sequence = format!("\x1b]52;c;{}\x07", base64(text.as_bytes()));
    let written = match std::fs::File::options().write(true).open("/dev/tty") {
        Ok(mut terminal) if !stderr().is_terminal() => terminal.write_all(sequence.as_bytes()),
        Err(_) if !stderr().is_terminal() => return Err("--copy needs a terminal".into()),
        _ => stderr().write_all(sequence.as_bytes()),
    };
    written.map_err(failed("write to", Path::new("the terminal")))?;
    say!("Sent to the terminal's clipboard.");
    Ok(())
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let quad = |three: &[u8]| {
        let bits =
            (0..3).fold(0, |bits, index| bits << 8 | *three.get(index).unwrap_or(&0) as usize);
        [0, 1, 2, 3].map(|index| {
            if index <= three.len() {
                DIGITS[bits >> (18 - 6 * index) & 63] as char
            } else {
                '='
            }
        })
    };
    bytes.chunks(3).flat_map(quad).collect()
}

/// The command keeps the terminal, since it may ask for a password.
fn pass_on(command: &str, link: &str, file: &Path) -> Result<bool> {
    let program = Program::shell(command).with([link]).with([file]);
    let status =
        program.command().status().map_err(|cause| format!("cannot run {program}: {cause}"))?;
    status.success().then_some(true).ok_or(format!("{program} failed: {status}"))
}

#[test]
fn base64_is_that_of_rfc_4648() {
    assert_eq!(
        ["f", "fo", "foobar"].map(|text| base64(text.as_bytes())),
        ["Zg==", "Zm8=", "Zm9vYmFy"]
    );
}
