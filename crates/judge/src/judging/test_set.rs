//! Which cases are run on which problem.

use super::report::Report;
use crate::cli::terminal::{note, say};
use crate::cli::Arguments;
use crate::problems::{binary_named, flags, Examples, Problem};
use harness::cases::{self, Case};
use harness::judging::{Helpers, Judge};
use harness::process::Program;
use harness::workspace::{Binary, Built, Settings, Workspace};
use harness::{files, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// What a command line says of the problems and their cases.
pub struct Selection {
    pub names: Vec<String>,
    pub testdata: Vec<PathBuf>,
    pub flags: Settings,
}

impl Selection {
    pub fn new(arguments: &Arguments) -> Result<Selection> {
        Ok(Selection {
            names: arguments.names.clone(),
            testdata: arguments.paths("--testdata"),
            flags: flags::settings(arguments)?,
        })
    }

    /// The folders that `--testdata` names, or else the workspace's own.
    pub fn folders(&self, workspace: &Workspace) -> Vec<PathBuf> {
        if self.testdata.is_empty() {
            return vec![workspace.root.join("testdata")];
        }
        self.testdata.clone()
    }

    /// One for each of `problems`.
    pub fn test_sets_of<'w>(
        &self,
        workspace: &'w Workspace,
        problems: Vec<Problem<'w>>,
    ) -> Result<Vec<TestSet<'w>>> {
        let takes_any_folder = problems.len() == 1 && !self.testdata.is_empty();
        let mut test_sets = Vec::new();
        for problem in problems {
            let mut cases = Vec::new();
            for folder in self.folders(workspace) {
                cases.extend(cases_of(workspace, problem.binary, &folder, takes_any_folder)?);
            }
            test_sets.push(TestSet::new(workspace, problem, &self.flags, cases)?);
        }
        Ok(test_sets)
    }

    /// One for each folder of cases. A folder that cannot be run is a failure in `report`.
    pub fn all_test_sets<'w>(
        &self,
        workspace: &'w Workspace,
        report: &mut Report,
    ) -> Result<Vec<TestSet<'w>>> {
        let mut found = BTreeMap::<String, Vec<Case>>::new();
        for folder in self.folders(workspace) {
            for (name, cases) in cases::by_binary(&folder)? {
                found.entry(name).or_default().extend(cases);
            }
        }
        for loose in found.remove("").unwrap_or_default() {
            report.fail("FAIL", &loose.label, &loose.fault.unwrap_or_default(), 1);
        }
        let mut test_sets = Vec::new();
        for (name, cases) in found {
            match binary_named(workspace, &name) {
                Ok(_) if cases.is_empty() => note!("{name} has no cases yet"),
                Ok(binary) => match Settings::stored(binary, None) {
                    Ok(_) => test_sets.push(TestSet::new(
                        workspace,
                        Problem::of(binary),
                        &self.flags,
                        cases,
                    )?),
                    Err(why) => report.fail("FAIL", &name, &why, cases.len()),
                },
                Err(why) => report.fail("FAIL", &format!("{name}/"), &why, cases.len()),
            }
        }
        Ok(test_sets)
    }
}

/// Those in the binary's own part of `folder`. If `folder` has no such part for any binary and
/// `may_be_all`, all of it is for this one.
fn cases_of(
    workspace: &Workspace,
    binary: Binary,
    folder: &Path,
    may_be_all: bool,
) -> Result<Vec<Case>> {
    if folder.join(binary.name).is_dir() {
        return cases::within(&folder.join(binary.name), binary.name);
    }
    let has_parts = || workspace.binaries().iter().any(|other| folder.join(other.name).is_dir());
    if may_be_all && !has_parts() {
        return cases::within(folder, binary.name);
    }
    files::list(folder).map(|_| Vec::new())
}

/// A problem, its cases, and all that says how they are judged.
pub struct TestSet<'w> {
    pub problem: Problem<'w>,
    pub settings: Settings,
    pub examples: Examples<'w>,
    pub cases: Vec<Case>,
    flags: Settings,
    workspace: &'w Workspace,
}

impl<'w> TestSet<'w> {
    fn new(
        workspace: &'w Workspace,
        problem: Problem<'w>,
        flags: &Settings,
        cases: Vec<Case>,
    ) -> Result<Self> {
        let settings = problem.settings(flags)?;
        let examples = Examples::of(workspace, problem.binary, &settings)?;
        Ok(TestSet { problem, settings, examples, cases, flags: flags.clone(), workspace })
    }

    /// Keeps only what its judge could send.
    pub fn keep_fair(&mut self, report: &mut Report) {
        report.unfair += self.cases.extract_if(.., |case| !case.is_fair()).count();
    }

    /// Keeps only what a submission can run, in which every flag is off.
    pub fn keep_flagless(&mut self, report: &mut Report) {
        let needs_flags = |case: &mut Case| case.fault.is_none() && case.has_flags();
        report.flagged += self.cases.extract_if(.., needs_flags).count();
    }

    /// The examples to build. The generator is among them if a case or `wants_new_inputs` needs it.
    pub fn helpers(&self, wants_new_inputs: bool) -> Helpers<'w> {
        self.examples.helpers(wants_new_inputs || self.cases.iter().any(Case::is_generated))
    }

    pub fn judge(&self, built: &Built) -> Result<Judge<'w>> {
        self.judge_with(self.helpers(false), built)
    }

    /// For generated inputs, which go by the rules of the package among its cases, if there is one.
    pub fn judge_for_new_inputs(&self, built: &Built) -> Result<Judge<'w>> {
        let judge = self.judge_with(self.helpers(true), built)?;
        match self.cases.iter().rev().find_map(|case| case.rules.as_ref()) {
            Some(rules) => judge.under(rules, &mut *self.workspace.worker()?),
            None => Ok(judge),
        }
    }

    fn judge_with(&self, helpers: Helpers, built: &Built) -> Result<Judge<'w>> {
        let settings = self.settings.clone();
        let mut judge = Judge::new(self.workspace, self.problem.binary, settings, helpers, built)?;
        judge.flags = self.flags.clone();
        if let Some(remark) = self.examples.naive.remark("the naive solution") {
            judge.naive = Err(remark).into();
        }
        Ok(judge)
    }

    pub fn run(&self, judge: &Judge, program: &Program, report: &mut Report) -> Result<()> {
        let judge = &mut judge.clone();
        judge.shows_every_dialogue = report.is_full;
        report.has_shown_a_failure = false;
        if let Some(caveat) = self.examples.caveat() {
            say!("note: {caveat}");
        }
        if self.cases.iter().any(Case::has_a_weak_digest) {
            note!(
                "note: {} has .gen cases with old digests. Unless the naive solution confirms an \
                 output, they can miss a small difference; check --record upgrades them",
                self.problem.name()
            );
        }
        for case in &self.cases {
            if judge.is_within_bounds(case)? {
                report.add(&case.label, &judge.judge_case(program, case)?);
            } else {
                report.unfair += 1;
            }
        }
        Ok(())
    }
}
