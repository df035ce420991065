//! Which cases are run on which problem.

use super::names::binary_named;
use super::{flags, templates};
use crate::cli::terminal::{megabytes, note};
use crate::cli::Arguments;
use harness::cases::{self, Case};
use harness::judging::{Named, Problem};
use harness::workspace::{Binary, Settings, Workspace};
use harness::{files, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Once;

/// What a command line says of the problems and their cases.
#[derive(Default)]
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

    /// The folders that `--testdata` names, or else the workspace's own if it has one.
    pub fn folders(&self, workspace: &Workspace) -> Vec<PathBuf> {
        if self.testdata.is_empty() {
            return Vec::from_iter(
                Some(workspace.root.join("testdata")).filter(|own| own.exists()),
            );
        }
        self.testdata.clone()
    }

    /// With its cases.
    pub fn prepare<'w>(&self, workspace: &'w Workspace, named: Named<'w>) -> Result<Problem<'w>> {
        let takes_any_folder = self.names.len() == 1 && !self.testdata.is_empty();
        let mut cases = Vec::new();
        for folder in self.folders(workspace) {
            cases.extend(cases_of(workspace, named.binary, &folder, takes_any_folder)?);
        }
        self.prepare_with(workspace, named, cases)
    }

    pub fn prepare_with<'w>(
        &self,
        workspace: &'w Workspace,
        named: Named<'w>,
        cases: Vec<Case>,
    ) -> Result<Problem<'w>> {
        let templates = templates::standard(&workspace.root)?;
        let problem = Problem::prepare(workspace, named, &self.flags, cases, &templates)?;
        warn_of_a_small_stack(problem.settings.limits().stack);
        Ok(problem)
    }

    /// One for each folder of cases. Cases that cannot be run go to `refuse`, as a label, the reason
    /// and their number.
    pub fn prepare_all<'w>(
        &self,
        workspace: &'w Workspace,
        mut refuse: impl FnMut(&str, &str, usize),
    ) -> Result<Vec<Problem<'w>>> {
        let mut found = BTreeMap::<String, Vec<Case>>::new();
        for folder in self.folders(workspace) {
            for (name, cases) in cases::by_binary(&folder)? {
                found.entry(name).or_default().extend(cases);
            }
        }
        for loose in found.remove("").unwrap_or_default() {
            refuse(&loose.label, &loose.fault.unwrap_or_default(), 1);
        }
        let mut problems = Vec::new();
        for (name, cases) in found {
            let count = cases.len();
            match binary_named(workspace, &name) {
                Ok(_) if cases.is_empty() => note!("{name} has no cases yet"),
                Ok(binary) => match self.prepare_with(workspace, Named::of(binary), cases) {
                    Ok(problem) => problems.push(problem),
                    Err(why) => refuse(&name, &why, count),
                },
                Err(why) => refuse(&format!("{name}/"), &why, count),
            }
        }
        Ok(problems)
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

/// Once, since the system is the same for every problem.
fn warn_of_a_small_stack(wanted: u64) {
    static WARNED: Once = Once::new();
    let given = harness::process::largest_stack();
    if given < wanted {
        let [given, wanted] = [given, wanted].map(|bytes| megabytes(Some(bytes)));
        WARNED.call_once(|| {
            note!("warning: this system gives a stack of {given}, not {wanted}, so deep recursion may fail only here")
        });
    }
}
