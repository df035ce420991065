//! Which cases are run on which problem.

use super::names::{binary_named, find_original};
use super::{flags, templates};
use crate::cli::terminal::{megabytes, note};
use crate::cli::Arguments;
use harness::cases::{self, Case};
use harness::judging::{Named, Problem};
use harness::workspace::{Binary, Settings, Workspace};
use harness::{files, Result};
use std::collections::BTreeMap;
use std::path::PathBuf;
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
        let cases = self.cases_of(workspace, named.binary, takes_any_folder)?;
        let problem = self.prepare_with(workspace, named, cases)?;
        let is_a_recipe_of = |other: &&Binary| {
            let is_it = |case: &Case| {
                case.is_generated() && case.file.with_file_name("").ends_with(other.name)
            };
            !problem.generator.is_filled()
                && other.name != problem.named.binary.name
                && problem.cases.iter().any(is_it)
        };
        match workspace.binaries().iter().find(is_a_recipe_of) {
            Some(Binary { name, .. }) if takes_any_folder => Err(format!(
                "these cases need the generator of {name}; in place of --testdata, add practice = \
                 \"{name}\" to [package.metadata.judge], or start with: new NAME --practice {name}"
            )),
            _ => Ok(problem),
        }
    }

    pub fn prepare_with<'w>(
        &self,
        workspace: &'w Workspace,
        named: Named<'w>,
        cases: Vec<Case>,
    ) -> Result<Problem<'w>> {
        let templates = templates::standard(&workspace.root)?;
        let prepare =
            |named, cases| Problem::prepare(workspace, named, &self.flags, cases, &templates);
        let mut problem = prepare(named, cases)?;
        if let Some(name) = &problem.settings.practice {
            let original = find_original(workspace, name)?;
            let cases = self.cases_of(workspace, original.binary, false)?;
            problem = problem.practising(prepare(original, cases)?);
        }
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
        for student in workspace.binaries().into_iter().filter(|binary| binary.practises()) {
            found.entry(student.name.into()).or_default();
        }
        let mut problems = Vec::new();
        for (name, cases) in found {
            let count = cases.len();
            match binary_named(workspace, &name) {
                Ok(binary) if cases.is_empty() && !binary.practises() => {
                    note!("{name} has no cases yet")
                }
                Ok(binary) => match self.prepare_with(workspace, Named::of(binary), cases) {
                    Ok(problem) => problems.push(problem),
                    Err(why) => refuse(&name, &why, count),
                },
                Err(why) => refuse(&format!("{name}/"), &why, count),
            }
        }
        Ok(problems)
    }

    /// Those in the binary's own part of each folder. If a folder has no such part for any binary and
    /// `may_be_all`, all of it is for this one.
    fn cases_of(
        &self,
        workspace: &Workspace,
        binary: Binary,
        may_be_all: bool,
    ) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for folder in self.folders(workspace) {
            let has_a_part = |binary: &Binary| folder.join(binary.name).is_dir();
            if has_a_part(&binary) {
                cases.extend(cases::within(&folder.join(binary.name), binary.name)?);
            } else if may_be_all && !workspace.binaries().iter().any(has_a_part) {
                cases.extend(cases::within(&folder, binary.name)?);
            } else {
                files::list(&folder)?;
            }
        }
        Ok(cases)
    }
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
