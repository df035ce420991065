//! `scripts/check`: a local judge.

mod extras;
mod options;
mod watch;

use crate::cli::terminal::{note, progress, show_warnings};
use crate::judging::report::Report;
use crate::judging::test_set::TestSet;
use crate::problems::{self, Problem};
use crate::submission::{Compiler, Error, Submission};
use harness::process::Program;
use harness::workspace::{Built, Profile, Workspace};
use harness::{parallel, Result};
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
  --memory-limit MB     (default: the problem's limit, or none)
  --stack-limit MB      (default: the stack of the problem's judge, or the memory limit)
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
    problems::default_to_this_folder(&workspace, &mut options.selection.names);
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
    let mut test_sets = gather(workspace, options, &mut report)?;
    let built = build(workspace, &test_sets, options)?;
    let programs = match &options.subject {
        Subject::CargosBuild => {
            show_warnings(&built.warnings());
            test_sets.iter().map(|test_set| built.program(test_set.problem.binary)).collect()
        }
        Subject::Submission(rustc) => submissions(workspace, &mut test_sets, rustc.as_deref())?,
        Subject::Command(command) => vec![Ok(Program::shell(command))],
        Subject::WrongSolutions => {
            extras::wrong(workspace, &test_sets, &built, &mut report)?;
            return Ok(report.close());
        }
    };
    for (test_set, program) in test_sets.iter_mut().zip(programs) {
        check_one(test_set, program, &built, options, &mut report)?;
    }
    Ok(report.close())
}

fn gather<'w>(
    workspace: &'w Workspace,
    options: &Options,
    report: &mut Report,
) -> Result<Vec<TestSet<'w>>> {
    let selection = &options.selection;
    let mut problems = Problem::all_named(workspace, &selection.names)?;
    if problems.is_empty() && options.wants_the_largest {
        let binaries = workspace.binaries().into_iter();
        problems.extend(
            binaries.filter(|binary| binary.example("generate").is_some()).map(Problem::of),
        );
    }
    let mut test_sets = if problems.is_empty() {
        selection.all_test_sets(workspace, report)?
    } else {
        selection.test_sets_of(workspace, problems)?
    };
    if !options.wants_the_largest {
        for test_set in &mut test_sets {
            choose_cases(test_set, options, report);
        }
        test_sets.retain(|test_set| !test_set.cases.is_empty() || !selection.names.is_empty());
    }
    Ok(test_sets)
}

fn choose_cases(test_set: &mut TestSet, options: &Options, report: &mut Report) {
    if let Some(text) = &options.case {
        // The label starts with the binary's name, which is not to match by itself.
        let name = test_set.problem.binary.name;
        test_set.cases.retain(|case| {
            case.label == *text
                || case.label.strip_prefix(name).unwrap_or(&case.label).contains(text)
        });
    }
    let is_anothers = matches!(options.subject, Subject::Command(_) | Subject::WrongSolutions);
    if is_anothers || test_set.problem.site.is_some() {
        test_set.keep_fair(report);
    }
    if matches!(options.subject, Subject::Submission(_)) {
        test_set.keep_flagless(report);
    }
}

fn build(workspace: &Workspace, test_sets: &[TestSet], options: &Options) -> Result<Built> {
    progress("building");
    // A wrong solution may use the problem's libraries, and testkit, which its generator brings.
    let is_for_wrong_ones = matches!(options.subject, Subject::WrongSolutions);
    let mut programs = Vec::new();
    for test_set in test_sets {
        if is_for_wrong_ones || matches!(options.subject, Subject::CargosBuild) {
            programs.push(test_set.problem.binary);
        }
        programs.extend(test_set.helpers(options.wants_the_largest || is_for_wrong_ones).all());
    }
    workspace.build(Profile::WithAssertions, &programs)
}

/// For each problem, its one file as a program, or why there is none.
fn submissions(
    workspace: &Workspace,
    test_sets: &mut [TestSet],
    rustc: Option<&Path>,
) -> Result<Vec<Result<Program>>> {
    let compiler = Compiler::new(workspace, rustc)?;
    for test_set in &mut *test_sets {
        compiler.fit(&mut test_set.settings)?;
    }
    let compiled = parallel::map(test_sets, |TestSet { problem, settings, .. }| {
        let submission = Submission::new(workspace, problem.binary, settings)?;
        if let Some(limit) = settings.source_limit() {
            submission.fit(limit)?;
        }
        let submission = Submission { name: problem.name().into(), ..submission };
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
    test_set: &mut TestSet,
    program: Result<Program>,
    built: &Built,
    options: &Options,
    report: &mut Report,
) -> Result<()> {
    let name = test_set.problem.name().to_string();
    let judge = if options.wants_the_largest {
        test_set.judge_for_new_inputs(built)
    } else {
        test_set.judge(built)
    };
    let (program, judge) = match (program, judge) {
        (Ok(program), Ok(judge)) => (program, judge),
        (Err(errors), _) | (_, Err(errors)) => {
            report.compile_error(&name, &errors, test_set.cases.len());
            return Ok(());
        }
    };
    if let Some(obstacle) = test_set.examples.obstacle() {
        report.fail("FAIL", &name, &format!("nothing is judged: {obstacle}"), test_set.cases.len());
    } else if options.wants_the_largest {
        if let Some(remark) = test_set.examples.generator.remark("the generator") {
            note!("note: {remark}");
        }
        extras::largest(&name, &judge, &program, report)?;
    } else if test_set.cases.is_empty() {
        let which = if options.case.is_some() { " with that in their names" } else { "" };
        report.fail("FAIL", &name, &format!("it has no cases{which}"), 1);
    } else {
        if options.records {
            extras::record(test_set, &judge)?;
        }
        test_set.run(&judge, &program, report)?;
    }
    Ok(())
}
