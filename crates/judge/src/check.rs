//! `scripts/check`: a local judge for the stored cases.

use crate::arguments::Arguments;
use crate::cases::{self, Case};
use crate::files::Scratch;
use crate::process::{self, Program, Setup};
use crate::settings::{self, Settings};
use crate::submission::Compiler;
use crate::terminal::{excerpt, megabytes, milliseconds, paint};
use crate::verdict::{judge, Verdict};
use crate::workspace::{Binary, Workspace};
use crate::{build, parallel, Result};
use std::ffi::OsString;

pub const HELP: &str = "Usage: scripts/check [BINARY...] [FLAGS]

Runs testdata/BINARY/*.in, with the flags in any .args, and compares with each .out.
Verdicts are AC, WA, RE, TLE, MLE, OLE and CE.

  --testdata DIR        take the cases from DIR instead; may be repeated
  --bundled             judge the one-file submissions, compiled with rustc -O
    --rustc PATH        with this compiler
    --edition YEAR      in this edition
  --command CMD         judge any program on one BINARY's cases, leaving out
                        those that have .args or are named beyond-...
  --time-limit SECONDS  wall-clock; by default the problem's, or 10
  --memory-limit MB     by default the problem's, or none
  --tolerance EPS       accept real numbers within EPS, absolute or relative
  --checker CMD         run CMD INPUT ACTUAL EXPECTED: 0 accepts, 1 and 2 reject";

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    left_out: usize,
}

impl Tally {
    fn fail(&mut self, code: &str, label: &str, why: &str, cases: usize) {
        say!("{} {label}\n    {why}", paint(&format!("{code:<4}"), false));
        self.failed += cases.max(1);
    }
}

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let options =
        [&settings::FLAGS[..], &["--testdata", "--rustc", "--edition", "--command"]].concat();
    let arguments = Arguments::parse(arguments, &["--bundled"], &options)?;
    refuse_contradictions(&arguments)?;
    let workspace = Workspace::find()?;
    let mut folders = arguments.paths("--testdata");
    if folders.is_empty() {
        folders.push(workspace.root.join("testdata"));
    }
    let (mut found, mut tally, mut jobs) = (cases::find(&folders)?, Tally::default(), Vec::new());
    for binary in workspace.binaries_named(&arguments.names)? {
        match found.remove(binary.name).filter(|cases| !cases.is_empty()) {
            Some(cases) => jobs.push((binary, cases)),
            None if jobs.iter().any(|(done, _): &(Binary, _)| done.name == binary.name) => {}
            None => tally.fail("FAIL", binary.name, "it has no cases", 1),
        }
    }
    for (name, cases) in found.into_iter().filter(|_| arguments.names.is_empty()) {
        match workspace.binary(&name) {
            Ok(_) if cases.is_empty() => note!("{name} has no cases yet"),
            Ok(binary) => jobs.push((binary, cases)),
            Err(_) if name.is_empty() => cases.iter().for_each(|case| {
                tally.fail("FAIL", &case.label, case.fault.unwrap_or_default(), 1)
            }),
            Err(why) => tally.fail("FAIL", &format!("{name}/"), &why, cases.len()),
        }
    }

    let scratch = workspace.scratch()?;
    let binaries: Vec<Binary> = jobs.iter().map(|job| job.0).collect();
    for ((binary, mut cases), program) in
        jobs.into_iter().zip(programs(&workspace, &binaries, &arguments, &scratch)?)
    {
        if arguments.has("--command") {
            tally.left_out += cases.extract_if(.., |case| !case.is_fair()).count();
        }
        let settings = Settings::stored(binary)?.with_flags(&arguments)?;
        match program {
            Ok(program) => cases
                .iter()
                .try_for_each(|case| check_case(case, &program, &settings, &scratch, &mut tally))?,
            Err(errors) => tally.fail(
                "CE",
                binary.name,
                excerpt(errors.as_bytes(), 40).trim_start(),
                cases.len(),
            ),
        }
    }
    if tally.left_out > 0 {
        say!("{} left out, since they have flags or are beyond the judge", tally.left_out);
    }
    if tally.passed + tally.failed == 0 {
        tally.fail("FAIL", "testdata", "there are no cases to run", 1);
    }
    say!(
        "{}",
        paint(&format!("{} passed, {} failed", tally.passed, tally.failed), tally.failed == 0)
    );
    Ok(tally.failed == 0)
}

fn refuse_contradictions(arguments: &Arguments) -> Result<()> {
    if arguments.has("--command") && (arguments.names.len() != 1 || arguments.has("--bundled")) {
        return Err("--command takes the cases of exactly one BINARY, and no --bundled".into());
    } else if !arguments.has("--bundled")
        && (arguments.has("--rustc") || arguments.has("--edition"))
    {
        return Err("--rustc and --edition go with --bundled".into());
    }
    Settings::default().with_flags(arguments).map(drop)
}

/// For each binary, what to run or why it did not compile.
fn programs(
    workspace: &Workspace,
    binaries: &[Binary],
    arguments: &Arguments,
    scratch: &Scratch,
) -> Result<Vec<Result<Program>>> {
    if let Some(command) = arguments.text("--command") {
        return Ok(vec![Ok(Program::shell(&command))]);
    } else if arguments.has("--bundled") {
        let compiler =
            Compiler::new(arguments.paths("--rustc").pop(), arguments.text("--edition"))?;
        let compile = |index: usize| compiler.compile(workspace, binaries[index], scratch);
        return Ok(parallel::run(binaries.len(), compile, |_| process::is_interrupted()));
    }
    let targets: Vec<_> = binaries.iter().map(|binary| (binary.package, binary.target)).collect();
    let built = build::build(workspace, &targets, false)?;
    Ok(targets.iter().map(|(package, target)| built.program(package, target)).collect())
}

fn check_case(
    case: &Case,
    program: &Program,
    settings: &Settings,
    scratch: &Scratch,
    tally: &mut Tally,
) -> Result<()> {
    if let Some(fault) = case.fault {
        tally.fail("FAIL", &case.label, fault, 1);
        return Ok(());
    }
    let setup = Setup { input: Some(&case.input), output: None, measured_in: Some(scratch) };
    let run = process::run(&program.with(case.flags()?), settings.limits(), setup)?;
    let (verdict, why) = judge(&run, &case.input, &case.expected()?, settings, scratch)?;
    let line =
        format!("{:>10} {:>9}  {}", milliseconds(run.time), megabytes(run.memory), case.label);
    if verdict == Verdict::Accepted {
        say!("{} {line}", paint("AC  ", true));
        tally.passed += 1;
    } else {
        tally.fail(verdict.code(), &line, &why, 1);
    }
    Ok(())
}
