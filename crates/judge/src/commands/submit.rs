//! `scripts/submit`: judge the very file that would be submitted, and only then hand it over.

use crate::cli::terminal::{note, progress, say};
use crate::cli::{clipboard, Arguments};
use crate::judging::docket::{self, Docket};
use crate::judging::largest;
use crate::judging::report::Report;
use crate::problems::{self, Example, Problem, SETTING_FLAGS, SETTING_SWITCHES};
use crate::submission::{file, Compiler, Style, Submission, TIGHTEST_SOURCE_LIMIT};
use harness::cases::LARGEST;
use harness::judging::{Jury, Ruling};
use harness::process::Program;
use harness::workspace::Workspace;
use harness::Result;
use std::ffi::OsString;
use std::path::Path;

pub const HELP: &str = "Usage: scripts/submit BINARY [FLAGS]

Makes the one file, judges that very file on the cases and on the generator's largest inputs, and
hands it over only if it passes. It does not log in anywhere.

  -o FILE               where to write it; by default target/submit/BINARY.rs
  --copy                also put it on the clipboard
  --with CMD            also run CMD LINK FILE, such as 'oj submit'
  --source-limit BYTES  the judge's limit; by default the problem's, or 50000
  --force               hand it over although a case or the largest input fails
  --tuned, --keep CRATE as for scripts/bundle
  --rustc, --edition, --testdata and the flags for judging are as for scripts/check";

/// A build with overflow checks gets this many times the time and the stack.
const SLACK_FOR_CHECKS: u32 = 10;

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let options =
        [&["-o", "--with", "--keep", "--rustc", "--edition", "--testdata"][..], &SETTING_FLAGS]
            .concat();
    let arguments = Arguments::parse(
        arguments,
        &[&["--copy", "--force", "--tuned"][..], &SETTING_SWITCHES].concat(),
        &options,
    )?;
    let workspace = problems::workspace()?;
    let mut report = Report { allows_unanswered: true, ..Report::default() };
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

    let Some(Judged { text, has_failed, omissions }) =
        judged(&workspace, &mut docket, &arguments, &mut report)?
    else {
        say!("Held back: nothing was written.");
        return Ok(false);
    };
    if has_failed && !arguments.has("--force") {
        say!("Held back: nothing was written. --force hands it over all the same.");
        return Ok(false);
    }
    file::save(&path, &text)?;
    let state = match report.passed {
        _ if has_failed => "Forced",
        0 => "Written",
        _ => "Ready",
    };
    say!("{state}: {} ({} bytes)", path.display(), text.len());
    omissions.iter().for_each(|omission| say!("       not judged: {omission}"));
    link.iter().for_each(|link| say!("       for {}", harness::text::clip(link, 200)));
    if arguments.has("--copy") {
        clipboard::copy(&text)?;
    }
    arguments
        .text("--with")
        .zip(link)
        .map_or(Ok(true), |(command, link)| pass_on(&command, &link, &path))
}

struct Judged {
    text: String,
    has_failed: bool,
    /// What it could not be tried on, and why.
    omissions: Vec<String>,
}

/// None if no judge would take the file.
fn judged(
    workspace: &Workspace,
    docket: &mut Docket,
    arguments: &Arguments,
    report: &mut Report,
) -> Result<Option<Judged>> {
    let (binary, scratch) = (docket.problem.binary, workspace.scratch()?);
    let compiler = Compiler::new(arguments.paths("--rustc").pop(), arguments.text("--edition"))?;
    let style = Style::new(&docket.settings, arguments);
    compiler.refuse_to_keep(&style.kept)?;
    let compiled = Submission::new(workspace, binary, &style).and_then(|submission| {
        submission.fit(docket.settings.source_limit.unwrap_or(TIGHTEST_SOURCE_LIMIT))?;
        Ok((compiler.compile(&submission, &scratch)?, submission))
    });
    let (program, submission) = match compiled {
        Ok(compiled) => compiled,
        Err(errors) => {
            report.compile_error(binary.name, &errors, 1);
            return Ok(None);
        }
    };

    if let Some(danger) = bundle::danger_to_the_buffer(&submission.text) {
        report.fail("FAIL", "the buffered output", danger, 1);
        return Ok(Some(Judged { text: submission.text, has_failed: true, omissions: Vec::new() }));
    }

    if let Some(obstacle) = docket.examples.obstacle() {
        // Cases with answers suggest that it is not interactive, and they might fail.
        let has_failed = docket.cases.iter().any(|case| case.expected.is_some());
        if has_failed {
            let why = format!("they cannot be judged: {obstacle}; write it or delete it");
            report.fail("FAIL", "the cases", &why, 1);
        }
        let omissions = vec![format!("any input, as {obstacle}")];
        return Ok(Some(Judged { text: submission.text, has_failed, omissions }));
    }

    docket.keep_fair(report);
    let generator = match docket.examples.generator {
        Example::Written(own) => Ok(own),
        other => Err(other
            .excuse("the generator")
            .unwrap_or(format!("there is no example {}_generate", binary.package.name))),
    };
    progress("building");
    let built = workspace.build(&docket.helpers(generator.is_ok()))?;
    docket.judge(&docket.jury(workspace, false, &built)?, &program, report)?;
    let unanswered = report.unanswered.iter();
    let mut omissions =
        Vec::from_iter(unanswered.map(|case| format!("the output on {case}, which has no answer")));
    if report.is_empty() {
        omissions.push(format!(
            "any case, as there are no cases in testdata/{} that a judge could send",
            binary.name
        ));
    } else if !report.close() {
        return Ok(Some(Judged { text: submission.text, has_failed: true, omissions }));
    }
    if let Some(case) = &report.noisy_case {
        note!("warning: it still prints to standard error, as on {case}");
    }

    match generator {
        Err(why) => omissions.push(format!("the largest input, as {why}")),
        Ok(generator) => {
            let second_scratch = workspace.scratch()?;
            let checked = || compiler.with_overflow_checks().compile(&submission, &second_scratch);
            let jury = docket.jury_for_new_inputs(workspace, &built);
            let source = generator.target.source.display();
            match jury.and_then(|jury| failure_on_the_largest(&jury, &program, checked)) {
                Ok(None) => {}
                Ok(Some(Ruling { verdict, why, .. })) => {
                    let why = format!("{why}\n    if no judge would send that input, mend the generator: {source}");
                    report.fail(verdict.code(), "the largest input", &why, 1);
                }
                Err(why) => report.fail(
                    "FAIL",
                    "the largest input",
                    &format!("it could not be tried: {why}"),
                    1,
                ),
            }
        }
    }
    Ok(Some(Judged { text: submission.text, has_failed: report.failed > 0, omissions }))
}

/// An overflow is silent at a judge, so a `checked` build gets those inputs too. That is slower,
/// and gets wider limits.
fn failure_on_the_largest(
    jury: &Jury,
    program: &Program,
    checked: impl FnOnce() -> Result<Program>,
) -> Result<Option<Ruling>> {
    let (usage, failure) = largest::worst(jury, program, LARGEST)?;
    if failure.is_some() {
        return Ok(failure);
    } else if let Some(warning) = usage.warning() {
        note!("warning: {warning}");
    }
    let (mut patient, limits) = (jury.clone(), jury.settings.limits());
    patient.settings.time = Some(SLACK_FOR_CHECKS * limits.time);
    patient.settings.stack = Some(u64::from(SLACK_FOR_CHECKS) * limits.stack);
    patient.settings.memory = None;
    progress("compiling with overflow checks");
    let (_, failure) = largest::worst(&patient, &checked()?, LARGEST)?;
    Ok(failure
        .map(|ruling| Ruling { why: format!("with overflow checks: {}", ruling.why), ..ruling }))
}

/// The command keeps the terminal, since it may ask for a password.
fn pass_on(command: &str, link: &str, file: &Path) -> Result<bool> {
    let program = Program::shell(command).with([link]).with([file]);
    let status =
        program.command().status().map_err(|cause| format!("cannot run {program}: {cause}"))?;
    status.success().then_some(true).ok_or(format!("{program} failed: {status}"))
}
