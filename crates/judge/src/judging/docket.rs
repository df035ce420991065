//! Which cases are run on which problem.

use super::report::Report;
use crate::cli::terminal::{note, say};
use crate::cli::Arguments;
use crate::problems::{binary_named, Examples, Problem};
use harness::cases::{self, Case};
use harness::judging::Jury;
use harness::process::Program;
use harness::workspace::{Binary, Built, Settings, Workspace};
use harness::{files, Result};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub struct Docket<'w> {
    pub problem: Problem<'w>,
    pub settings: Settings,
    pub examples: Examples<'w>,
    pub cases: Vec<Case>,
}

/// The folders that `--testdata` names, or else the workspace's own.
pub fn folders(workspace: &Workspace, arguments: &Arguments) -> Vec<PathBuf> {
    Some(arguments.paths("--testdata"))
        .filter(|given| !given.is_empty())
        .unwrap_or(vec![workspace.root.join("testdata")])
}

/// A docket for each of `named`, or else for each folder of cases.
pub fn gather<'w>(
    workspace: &'w Workspace,
    named: Vec<Problem<'w>>,
    arguments: &Arguments,
    report: &mut Report,
) -> Result<Vec<Docket<'w>>> {
    let open = |problem: Problem<'w>, cases| {
        let settings = problem.settings(arguments)?;
        let examples = Examples::of(workspace, problem.binary, &settings)?;
        Ok(Docket { problem, settings, examples, cases })
    };
    if !named.is_empty() {
        let takes_any_folder = named.len() == 1 && arguments.has("--testdata");
        let of = |problem: Problem<'w>| {
            let found = folders(workspace, arguments)
                .into_iter()
                .map(|folder| cases_of(workspace, problem.binary, folder, takes_any_folder));
            open(
                problem.clone(),
                found.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect(),
            )
        };
        return named.into_iter().map(of).collect();
    }
    let (mut found, mut dockets) = (BTreeMap::<String, Vec<Case>>::new(), Vec::new());
    for folder in folders(workspace, arguments) {
        cases::by_binary(&folder)?
            .into_iter()
            .for_each(|(name, cases)| found.entry(name).or_default().extend(cases));
    }
    for (name, cases) in found {
        match binary_named(workspace, &name) {
            Ok(_) if cases.is_empty() => note!("{name} has no cases yet"),
            Ok(binary) => match Settings::stored(binary, None) {
                Ok(_) => dockets.push(open(Problem::of(binary), cases)?),
                Err(why) => report.fail("FAIL", &name, &why, cases.len()),
            },
            Err(_) if name.is_empty() => cases.iter().for_each(|case| {
                report.fail("FAIL", &case.label, case.fault.as_deref().unwrap_or_default(), 1)
            }),
            Err(why) => report.fail("FAIL", &format!("{name}/"), &why, cases.len()),
        }
    }
    Ok(dockets)
}

/// Those in the binary's own part of `folder`. If `folder` has no such part for any binary and
/// `may_be_all`, all of it is for this one.
fn cases_of(
    workspace: &Workspace,
    binary: Binary,
    folder: PathBuf,
    may_be_all: bool,
) -> Result<Vec<Case>> {
    if folder.join(binary.name).is_dir() {
        return cases::within(&folder.join(binary.name), binary.name);
    }
    let has_parts = || workspace.binaries().iter().any(|other| folder.join(other.name).is_dir());
    if may_be_all && !has_parts() {
        return cases::within(&folder, binary.name);
    }
    files::list(&folder).map(|_| Vec::new())
}

impl<'w> Docket<'w> {
    /// Keeps only what its judge could send.
    pub fn keep_fair(&mut self, report: &mut Report) {
        report.unfair += self.cases.extract_if(.., |case| !case.is_fair()).count();
    }

    /// Keeps only what a submission can run, in which every flag is off.
    pub fn keep_flagless(&mut self, report: &mut Report) {
        let needs_flags = |case: &mut Case| case.fault.is_none() && case.has_flags();
        report.flagged += self.cases.extract_if(.., needs_flags).count();
    }

    fn generates(&self) -> bool {
        self.cases.iter().any(Case::is_generated)
    }

    /// The examples to build for [`Docket::jury`].
    pub fn helpers(&self, generates: bool) -> Vec<Binary<'w>> {
        self.examples.helpers(generates || self.generates()).all()
    }

    pub fn jury(
        &self,
        workspace: &'w Workspace,
        generates: bool,
        built: &Built,
    ) -> Result<Jury<'w>> {
        Jury::new(
            workspace,
            self.problem.binary,
            self.settings.clone(),
            self.examples.helpers(generates || self.generates()),
            built,
        )
    }

    /// For generated inputs, which go by the rules of the package among its cases, if there is one.
    pub fn jury_for_new_inputs(&self, workspace: &'w Workspace, built: &Built) -> Result<Jury<'w>> {
        let jury = self.jury(workspace, true, built)?;
        match self.cases.iter().rev().find_map(|case| case.rules.as_ref()) {
            Some(rules) => jury.under(rules, &mut *workspace.worker()?),
            None => Ok(jury),
        }
    }

    pub fn judge(&self, jury: &Jury, program: &Program, report: &mut Report) -> Result<()> {
        let jury = &mut jury.clone();
        jury.tells_all = report.is_full;
        report.has_shown_a_failure = false;
        if let Some(caveat) = self.examples.caveat() {
            say!("note: {caveat}");
        }
        for case in &self.cases {
            if jury.is_within_bounds(case)? {
                report.ruling(&case.label, &jury.judge_case(program, case)?);
            } else {
                report.unfair += 1;
            }
        }
        Ok(())
    }
}
