//! Leaving out what the solution does not need.
//!
//! 1. rustc compiles the whole program, and lists the functions that it made code for (`evidence`).
//!    If the whole does not compile, only what names alone can reach is tried.
//! 2. From those functions, `reach` marks what they name.
//! 3. rustc checks the result. Each error brings back what it asks for (`blame`), and each unused
//!    import goes.
//! 4. The result must make code for the very same functions. That catches a removal that compiles
//!    but changes an inferred type.
//!
//! When an error or a change cannot be traced, a binary search finds the unit that must stay.

mod blame;
mod causes;
mod cut;
mod evidence;
mod names;
mod reach;
mod units;

use crate::inline::Program;
use crate::plan::Plan;
use crate::refusal;
use crate::rustc::{Compiler, Diagnostic, Instance, Report};
use causes::Causes;
use names::Names;
use reach::{reach, Knowledge};
use std::collections::BTreeSet;
use units::{Id, Units};

pub(crate) fn prune(
    plan: &Plan,
    program: &Program,
    compiler: &Compiler,
) -> Result<Program, String> {
    let libraries: Vec<&str> = program.libraries.iter().map(|library| &library.0[..]).collect();
    let units = Units::new(&program.text, &libraries, &|option| compiler.holds(option));
    let pruner = Pruner { compiler, names: Names::new(&units), units: &units };
    let causes = Causes { plan, program, units: &units };
    let absent = causes.imports_of_absent_crates();
    let mut knowledge =
        Knowledge { idle: absent.iter().map(|pair| pair.0).collect(), ..Knowledge::default() };
    let (whole, instances) = pruner.baseline(knowledge.clone(), &causes)?;
    knowledge.used = Some(evidence::used_units(&units, &pruner.names, &instances));
    let text = loop {
        let (stays, report) = pruner.mend(&mut knowledge, &whole)?;
        if report.errors.is_empty() && pruner.means(&stays, &instances)? {
            break cut::removed(&units, &stays);
        }
        match pruner.search(&knowledge, &stays, &whole, &instances)? {
            Some(needed) => drop(knowledge.pinned.insert(needed)),
            None => break cut::removed(&units, &whole),
        }
    };
    Ok(Program { text, libraries: program.libraries.clone() })
}

struct Pruner<'p, 'a> {
    compiler: &'p Compiler<'p>,
    units: &'p Units<'a>,
    names: Names<'p, 'a>,
}

impl Pruner<'_, '_> {
    /// The most units that compile together, and the functions that they make.
    fn baseline(
        &self,
        mut knowledge: Knowledge,
        causes: &Causes,
    ) -> Result<(Vec<bool>, BTreeSet<Instance>), String> {
        let everything = vec![true; self.units.all.len()];
        let report = self.compiler.instantiate(self.units.source.text)?;
        if report.errors.is_empty() {
            return Ok((everything, report.instances));
        }
        let (stays, mut report) = self.mend(&mut knowledge, &everything)?;
        if report.errors.is_empty() {
            report = self.compiler.instantiate(&cut::blanked(self.units, &stays))?;
        }
        match report.errors.is_empty() {
            true => Ok((stays, report.instances)),
            false => Err(causes.refusal(&report.errors)),
        }
    }

    /// Marks and checks, within `whole`, until rustc has nothing more to teach.
    fn mend(
        &self,
        knowledge: &mut Knowledge,
        whole: &[bool],
    ) -> Result<(Vec<bool>, Report), String> {
        loop {
            let stays = self.mark(knowledge, whole);
            let report =
                self.compiler.check(&cut::blanked(self.units, &stays), &["unused_imports"])?;
            let known = knowledge.pinned.len() + knowledge.idle.len();
            if report.errors.is_empty() {
                knowledge.idle.extend(self.unused_imports(&report, &stays));
            } else if report.errors.iter().all(|error| refusal::cause(&error.message).is_none()) {
                let blamed = report
                    .errors
                    .iter()
                    .flat_map(|error| blame::blame(self.units, &self.names, &stays, error));
                knowledge.pinned.extend(blamed.filter(|&id| whole[id]));
            }
            if knowledge.pinned.len() + knowledge.idle.len() == known {
                return Ok((stays, report));
            }
        }
    }

    fn mark(&self, knowledge: &Knowledge, whole: &[bool]) -> Vec<bool> {
        let reached = reach(self.units, &self.names, knowledge);
        reached.into_iter().zip(whole).map(|(reached, &allowed)| reached && allowed).collect()
    }

    fn means(&self, stays: &[bool], instances: &BTreeSet<Instance>) -> Result<bool, String> {
        let report = self.compiler.instantiate(&cut::blanked(self.units, stays))?;
        Ok(report.errors.is_empty() && report.instances == *instances)
    }

    /// The last of the fewest removed units that make the program right again when they come back.
    fn search(
        &self,
        knowledge: &Knowledge,
        stays: &[bool],
        whole: &[bool],
        instances: &BTreeSet<Instance>,
    ) -> Result<Option<Id>, String> {
        let removed: Vec<Id> = self.units.ids().filter(|&id| whole[id] && !stays[id]).collect();
        let (mut too_few, mut enough) = (0, removed.len());
        while enough - too_few > 1 {
            let (middle, mut trial) = ((too_few + enough) / 2, knowledge.clone());
            trial.pinned.extend(&removed[..middle]);
            let (stays, report) = self.mend(&mut trial, whole)?;
            *if report.errors.is_empty() && self.means(&stays, instances)? {
                &mut enough
            } else {
                &mut too_few
            } = middle;
        }
        Ok(removed.get(too_few).copied())
    }

    /// The imports that are unused in every configuration, in modules that rustc saw whole.
    fn unused_imports(&self, report: &Report, stays: &[bool]) -> Vec<Id> {
        let units = self.units;
        let unseen = units.ids().filter(|&id| {
            stays[id] && units[id].is_unseen && !matches!(units[id].kind, "use" | "leaf")
        });
        let in_doubt: BTreeSet<Id> = unseen.map(|id| units[id].module).collect();
        let is_unused = |&leaf: &Id| {
            let bytes = units.source.bytes(units[leaf].tokens.clone());
            let points_here = |warning: &Diagnostic| {
                warning.code == "unused_imports"
                    && warning
                        .spans
                        .iter()
                        .any(|span| span.start < bytes.end && bytes.start < span.end)
            };
            let is_passage =
                || in_doubt.iter().any(|&module| self.is_on_a_path_from(module, leaf, stays));
            report.warnings.iter().all(|warnings| warnings.iter().any(points_here))
                && !in_doubt.contains(&units[leaf].module)
                && !is_passage()
        };
        units.ids().filter(|&id| stays[id] && units[id].kind == "leaf").filter(is_unused).collect()
    }

    /// Whether a path in `module` goes through `leaf`.
    fn is_on_a_path_from(&self, module: Id, leaf: Id, stays: &[bool]) -> bool {
        let units = self.units;
        let mut own = units
            .ids()
            .filter(|&id| stays[id] && units[id].module == module && units[id].kind != "mod");
        own.any(|id| match units[id].kind {
            "leaf" => self.names.of_leaf(id).through.contains(&leaf),
            _ => {
                units[id].is_unseen
                    && units[id]
                        .tokens
                        .clone()
                        .any(|at| self.names.of_token(at, module).through.contains(&leaf))
            }
        })
    }
}
