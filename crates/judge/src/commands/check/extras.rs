//! `--largest`, `--wrong` and `--record`.

use crate::cli::terminal::{note, progress, say};
use crate::judging::largest::Largest;
use crate::judging::report::{code, Report};
use crate::judging::test_set::TestSet;
use crate::judging::usage::Usage;
use crate::judging::wrong::{self, Claim};
use crate::submission::{Compiler, Error};
use harness::cases::LARGEST;
use harness::judging::Judge;
use harness::process::Program;
use harness::workspace::{Built, Workspace};
use harness::{parallel, Result};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub fn largest(name: &str, judge: &Judge, program: &Program, report: &mut Report) -> Result<()> {
    let mut worst = Usage::default();
    let largest = Largest::generate(judge, LARGEST)?;
    if let Some(omission) = &largest.omission {
        note!("note: {name}: skipped {omission}");
    }
    for input in &largest.inputs {
        let judgement = input.run(judge, program)?;
        let mut usage = Usage::default();
        usage.add(judge, &judgement);
        worst.add(judge, &judgement);
        let line = format!("{}  {name}, {}", usage.columns(), input.label());
        if !judgement.passes() {
            report.fail(judgement.verdict.code(), &line, &judgement.why, 1);
            return Ok(());
        }
        say!("{} {line}", code("OK", true));
        report.passed += 1;
    }
    if let Some(warning) = worst.warning() {
        note!("warning: {name}: {warning}");
    }
    Ok(())
}

pub fn wrong(
    workspace: &Workspace,
    test_sets: &[TestSet],
    built: &Built,
    report: &mut Report,
) -> Result<()> {
    let packages = test_sets.iter().map(|test_set| test_set.problem.binary.package);
    let packages = BTreeMap::from_iter(packages.map(|package| (&package.name, package)));
    let mut by_file = BTreeMap::<PathBuf, Vec<(Claim, &TestSet)>>::new();
    for package in packages.into_values() {
        for claim in wrong::claims(package, report)? {
            let is_its_own = |test_set: &&TestSet| test_set.problem.binary.name == claim.binary;
            if let Some(test_set) = test_sets.iter().find(is_its_own) {
                by_file.entry(claim.file.clone()).or_default().push((claim, test_set));
            }
        }
    }
    progress("compiling the wrong solutions");
    let compiler = Compiler::new(workspace, None)?;
    let files = Vec::from_iter(by_file);
    let programs = parallel::map(&files, |(file, claims)| {
        let (_, test_set) = claims[0];
        wrong::program(&compiler, file, &test_set.problem.binary.target.edition, built, workspace)
    });
    for ((file, claims), program) in files.iter().zip(programs) {
        match program {
            Ok(program) => {
                for (claim, test_set) in claims {
                    wrong::verify(claim, &program, test_set, &test_set.judge(built)?, report)?;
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

pub fn record(test_set: &mut TestSet, judge: &Judge) -> Result<()> {
    for case in &mut test_set.cases {
        progress(&format!("recording {}", case.label));
        let recorded = if case.has_a_weak_digest() {
            judge.upgrade_digests(case).map(|()| true)
        } else if case.is_generated() {
            Ok(judge.record_digests(case)?)
        } else {
            judge.record_answer(case)
        };
        match recorded {
            Ok(true) => note!("recorded {}", case.label),
            Ok(false) => {}
            // It is judged all the same, and may need no answer, as a scored one does not.
            Err(why) => note!("warning: {why}"),
        }
    }
    Ok(())
}
