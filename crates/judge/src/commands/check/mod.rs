//! `scripts/check`: a local judge.

mod extras;
mod options;
mod watch;

use crate::cli::terminal::{note, progress, show_warnings};
use crate::judging::report::Report;
use crate::problems::{self, names};
use crate::submission::{Compiler, Error, Submission};
use harness::cases::Case;
use harness::judging::{Named, Problem, Role};
use harness::process::Program;
use harness::workspace::{Built, Workspace};
use harness::{files, parallel, Result};
use options::{Options, Subject};
use std::ffi::OsString;
use std::path::Path;

pub const HELP: &str = "Usage: scripts/check [BINARY...] [FLAGS]

Runs a solution on the cases in testdata/BINARY. Verdicts are AC, WA, RE, TLE, MLE, OLE, PTS and CE.
BINARY can be a name, the end of a name, a judge's number such as boj_16927, or a path in a problem's
folder. With no BINARY, it checks the problem whose folder you are in, or else all problems.

  --watch               run again each time you save
  --record              first run the naive solution to write each missing answer
Which inputs to run
  --case TEXT           only the cases whose names contain TEXT, and show each in full
  --testdata DIR        the cases in DIR; with one BINARY, DIR can be any folder or problem package
  --largest             the generator's largest inputs: a random one, and the corners
Which program to run
  --bundled             the file that you would submit, compiled with rustc -O
    --tuned             with fastio's fastest code, as in scripts/bundle
    --keep CRATE        without CRATE, as in scripts/bundle
    --rustc PATH        compile it with this compiler
    --edition YEAR      compile it in this edition (default: one that the judge has)
  --command CMD         any program, on the cases of one BINARY that a judge could send
  --wrong               the programs in each problem's wrong folder, which the cases must catch
How to judge; each of these is also a key of [package.metadata.judge]
  --time-limit SECONDS  CPU time (default: the problem's limit, or 10)
  --memory-limit MB     (default: the problem's limit, or 2048)
  --stack-limit MB      (default: the stack of the problem's judge, its memory limit, or 1024)
  --source-limit BYTES  the largest allowed size of the submitted file
  --compare tokens      treat all whitespace alike (default: lines)
  --ignore-case         accept Yes for YES
  --tolerance EPS       accept numbers within EPS, absolute or relative; EPS must be below 1
  --checker CMD         let CMD decide whether an output is right
  --interactor CMD      let CMD play the judge's side of a dialogue
  --protocol kattis     call those two as Kattis does (default: testlib)
  --input-file NAME     the program reads this file, not standard input
  --output-file NAME    the program writes this file, not standard output";

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let mut options = Options::parse(arguments)?;
    let workspace = problems::workspace()?;
    names::default_to_this_folder(&workspace, &mut options.selection.names);
    if matches!(options.subject, Subject::Command(_)) && options.selection.names.len() != 1 {
        return Err("--command takes the cases of exactly one BINARY".into());
    }
    if options.watches {
        return watch::watch(workspace, &options, check);
    }
    check(&workspace, &options)
}

fn check(workspace: &Workspace, options: &Options) -> Result<bool> {
    let mut report = Report { is_full: options.case.is_some(), ..Report::default() };
    let mut problems = gather(workspace, options, &mut report)?;
    let built = build(workspace, &problems, options)?;
    let programs = match &options.subject {
        Subject::CargosBuild | Subject::Command(_) => {
            show_warnings(&built.warnings(&workspace.root));
            problems.iter().map(|problem| problem.program(&built)).collect()
        }
        Subject::Submission(rustc) => submissions(workspace, &mut problems, rustc.as_deref())?,
        Subject::WrongSolutions => {
            extras::wrong(workspace, &problems, &built, &mut report)?;
            return Ok(report.close());
        }
    };
    for (problem, program) in problems.iter_mut().zip(programs) {
        check_one(problem, program, &built, options, &mut report)?;
    }
    Ok(report.close())
}

fn gather<'w>(
    workspace: &'w Workspace,
    options: &Options,
    report: &mut Report,
) -> Result<Vec<Problem<'w>>> {
    let selection = &options.selection;
    let mut named = names::find_all(workspace, &selection.names)?;
    if named.is_empty() && options.wants_the_largest {
        let binaries = workspace.binaries().into_iter();
        named.extend(
            binaries
                .filter(|binary| binary.example("generate").is_some() || binary.practises())
                .map(Named::of),
        );
    }
    let mut problems = if named.is_empty() {
        selection
            .prepare_all(workspace, |label, why, cases| report.fail("FAIL", label, why, cases))?
    } else {
        named.into_iter().map(|one| selection.prepare(workspace, one)).collect::<Result<_>>()?
    };
    if let (Subject::Command(command), [only]) = (&options.subject, &mut problems[..]) {
        only.solution = Role::Given(Program::shell(command));
    }
    if !options.wants_the_largest {
        for problem in &mut problems {
            choose_cases(problem, options, report);
        }
        problems.retain(|problem| !problem.cases.is_empty() || !selection.names.is_empty());
    }
    Ok(problems)
}

fn choose_cases(problem: &mut Problem, options: &Options, report: &mut Report) {
    if let Some(text) = &options.case {
        // The label starts with the binary's name, which is not to match by itself.
        let name = problem.named.binary.name;
        problem.cases.retain(|case| {
            case.label == *text
                || case.label.strip_prefix(name).unwrap_or(&case.label).contains(text)
        });
    }
    let is_anothers = matches!(options.subject, Subject::Command(_) | Subject::WrongSolutions);
    if is_anothers || problem.named.site.is_some() {
        report.keep_fair(problem);
    }
    if matches!(options.subject, Subject::Submission(_)) {
        // In a submission every flag is off.
        let needs_flags = |case: &mut Case| case.fault.is_none() && case.has_flags();
        report.flagged += problem.cases.extract_if(.., needs_flags).count();
    }
}

fn build(workspace: &Workspace, problems: &[Problem], options: &Options) -> Result<Built> {
    progress("building");
    // A wrong solution may use the problem's libraries, and testkit, which its generator brings.
    let is_for_wrong_ones = matches!(options.subject, Subject::WrongSolutions);
    let mut programs = Vec::new();
    for problem in problems {
        if is_for_wrong_ones || matches!(options.subject, Subject::CargosBuild) {
            programs.push(problem.named.binary);
        }
        programs.extend(problem.helpers(options.wants_the_largest || is_for_wrong_ones));
    }
    Problem::build(workspace, &programs)
}

/// For each problem, its one file as a program, or why there is none.
fn submissions(
    workspace: &Workspace,
    problems: &mut [Problem],
    rustc: Option<&Path>,
) -> Result<Vec<Result<Program>>> {
    let compiler = Compiler::new(workspace, rustc)?;
    for problem in &mut *problems {
        compiler.fit(&mut problem.settings)?;
    }
    let compiled = parallel::map(problems, |Problem { named, settings, .. }| {
        let submission = Submission::new(workspace, named.binary, settings)?;
        if let Some(limit) = settings.source_limit() {
            submission.fit(limit)?;
        }
        let submission = Submission { name: named.name().into(), ..submission };
        Ok((compiler.compile(&submission, workspace)?, submission.warnings))
    });
    show_warnings(compiled.iter().flatten().flat_map(|(_, warnings)| warnings));
    let sort = |one| match one {
        Ok((program, _)) => Ok(Ok(program)),
        Err(Error::Refused(errors)) => Ok(Err(errors)),
        Err(Error::CannotRun(why)) => Err(why),
    };
    compiled.into_iter().map(sort).collect()
}

fn check_one(
    problem: &mut Problem,
    program: Result<Program>,
    built: &Built,
    options: &Options,
    report: &mut Report,
) -> Result<()> {
    let name = problem.name().to_string();
    let compiles = program.is_ok();
    let with_its_judge = |program| match options.wants_the_largest {
        true => Ok((problem.judge_for_new_inputs(built)?, program)),
        false => Ok((problem.judge(built)?, program)),
    };
    let (judge, program) = match program.and_then(with_its_judge) {
        Ok(both) => both,
        Err(why) if compiles && files::is_the_systems(&why) => return Err(why),
        Err(errors) => {
            report.compile_error(&name, &errors, problem.cases.len());
            return Ok(());
        }
    };
    if let Some(obstacle) = problem.obstacle() {
        report.fail("FAIL", &name, &format!("nothing is judged: {obstacle}"), problem.cases.len());
    } else if options.wants_the_largest {
        if let Some(remark) = problem.generator.remark("the generator") {
            note!("note: {remark}");
        }
        extras::largest(&name, &judge, &program, report)?;
    } else if problem.cases.is_empty() {
        let which = if options.case.is_some() { " with that in their names" } else { "" };
        report.fail("FAIL", &name, &format!("it has no cases{which}"), 1);
    } else {
        if options.records {
            extras::record(problem, &judge, &program)?;
        }
        report.run_cases(problem, &judge, &program)?;
    }
    Ok(())
}
