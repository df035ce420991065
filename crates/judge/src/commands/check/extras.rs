//! `--largest`, `--wrong` and `--record`.

use crate::cli::terminal::{note, progress};
use crate::judging::largest::Largest;
use crate::judging::outcome::State;
use crate::judging::report::Report;
use crate::judging::usage::Usage;
use crate::judging::wrong::{self, Claim};
use crate::submission::{Compiler, Error};
use harness::cases::LARGEST;
use harness::judging::{Judge, Problem};
use harness::process::Program;
use harness::workspace::{Built, Workspace};
use harness::{files, parallel, Result};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub fn largest(name: &str, judge: &Judge, program: &Program, report: &mut Report) -> Result<()> {
    let mut largest = Largest::generate(judge, LARGEST)?;
    let mut outcome = largest.run(judge, program, |input| format!("{name}, {}", input.label()))?;
    match &mut outcome.state {
        State::Failed(label, judgement, _) => {
            *label =
                format!("{}  {name}, {label}", Usage::default().and(judge, judgement).columns())
        }
        State::Skipped => report.fail("FAIL", name, "none of its largest inputs could be run", 1),
        State::Passed | State::FailedAbove => {}
    }
    outcome.print(report);
    report.passed += outcome.runs.len();
    report.print_omissions("");
    report.omissions.clear();
    Ok(())
}

pub fn wrong(
    workspace: &Workspace,
    problems: &[Problem],
    built: &Built,
    report: &mut Report,
) -> Result<()> {
    let packages = problems.iter().map(|problem| problem.named.binary.package);
    let packages = BTreeMap::from_iter(packages.map(|package| (&package.name, package)));
    let mut by_file = BTreeMap::<PathBuf, Vec<(Claim, &Problem)>>::new();
    for package in packages.into_values() {
        for claim in wrong::claims(package, report)? {
            let is_its_own = |problem: &&Problem| problem.named.binary.name == claim.binary;
            if let Some(problem) = problems.iter().find(is_its_own) {
                by_file.entry(claim.file.clone()).or_default().push((claim, problem));
            }
        }
    }
    progress("compiling the wrong solutions");
    let compiler = Compiler::new(workspace, None)?;
    let files = Vec::from_iter(by_file);
    let programs = parallel::map(&files, |(file, claims)| {
        let (_, problem) = claims[0];
        wrong::program(&compiler, file, &problem.named.binary.target.edition, built, workspace)
    });
    for ((file, claims), program) in files.iter().zip(programs) {
        match program {
            Ok(program) => {
                for (claim, problem) in claims {
                    wrong::verify(claim, &program, &problem.cases, &problem.judge(built)?, report)?;
                }
            }
            Err(Error::Refused(errors)) => {
                report.compile_error(&file.display().to_string(), &errors, claims.len())
            }
            Err(Error::CannotRun(why)) => return Err(why),
        }
    }
    Ok(())
}

pub fn record(problem: &mut Problem, judge: &Judge, solution: &Program) -> Result<()> {
    for case in &mut problem.cases {
        progress(&format!("recording {}", case.label));
        match judge.record(case, solution) {
            Ok(true) => note!("recorded {}", case.label),
            Ok(false) => {}
            Err(why) if files::is_the_systems(&why) => return Err(why),
            // It is judged all the same, and may need no answer, as a scored one does not.
            Err(why) => note!("warning: {why}"),
        }
    }
    Ok(())
}
