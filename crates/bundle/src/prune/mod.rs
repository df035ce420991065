//! Leaving out what the solution does not need.
//!
//! **The rule: a smaller program is taken only if rustc compiles it to the very same code.** What goes
//! is replaced by blanks, and both texts are compiled, unoptimised, as far as LLVM's input. If all
//! that `main` can reach there is equal, instruction for instruction and constant for constant, then
//! so is all that the two programs do. Everything else here only proposes, and a poor proposal can
//! cost bytes but no meaning: the last one is the whole program.
//!
//! Another machine or compiler sees other code. There the file still means the same or does not
//! compile, since items only go, what is switched off here keeps all that it names, a `cfg!` keeps
//! every `impl` of the types that stay, and an `impl` keeps each member that could be called.
//!
//! | module | job |
//! |---|---|
//! | `units` | the program as pieces that can stay or go |
//! | `references` | what each name means, as rustc says |
//! | `code` | what a text compiles to, and from which lines |
//! | `view` | which types a proposal has |
//! | `reach` | the proposal: all that the solution leads to |
//! | `wants` | the `impl`s and calls of macros that no name leads to, but code or an error asks for |
//! | `faults` | what does not compile as part of one file, and is refused if it is needed |
//! | `cut` | the text of a proposal |
//!
//! rustc is called at most `3 * ROUNDS + 4` times here, whatever the size of the libraries.

mod code;
mod cut;
mod faults;
mod reach;
mod references;
mod units;
mod view;
mod wants;

use crate::inline::Program;
use crate::llvm::Module;
use crate::plan::Plan;
use crate::rustc::{Compiler, Report};
use code::Code;
use faults::Faults;
use reach::{reach, Facts};
use references::References;
use std::collections::BTreeSet;
use units::{Id, Units};

/// How often a text is mended before it is given up.
const ROUNDS: usize = 24;

/// For each unit, whether it stays.
type Proposal = Vec<bool>;

/// The smaller program, and LLVM's input for it.
pub(crate) fn prune(
    plan: &Plan,
    program: &Program,
    compiler: &Compiler,
) -> Result<(Program, String), String> {
    let libraries = Vec::from_iter(program.libraries.iter().map(|library| &library.module[..]));
    let holds = |option: &str| compiler.holds(option);
    let units = Units::new(&program.text, &libraries, &holds);
    let mut faults = Faults::new(plan, program, &units);
    let (compiled, references) = study(&mut faults, compiler)?;
    let code = Code::new(&Module::new(&compiled));

    let pruner = Pruner { compiler, units: &units, faults: &faults };
    let mut pinned = wants::of_code(&units, &references, &code);
    pinned.extend(reach::roots(&units));
    let mut stays = faults.whole.clone();
    for is_thrifty in [true, false] {
        let facts = Facts {
            references: &references,
            is_thrifty,
            pinned: pinned.clone(),
            idle: BTreeSet::new(),
        };
        let Some(proposal) = pruner.mend(facts)? else { continue };
        if is_thrifty && asks_about_the_machine(&units, &proposal) {
            continue;
        }
        if compiler
            .translate(&faults.text(&proposal))?
            .is_ok_and(|text| Code::new(&Module::new(&text)) == code)
        {
            stays = proposal;
            break;
        }
    }
    faults.refuse_if_needed(&stays, &references)?;
    let text = cut::removed(&units, &stays);
    Ok((Program { text, libraries: program.libraries.clone() }, compiled))
}

/// Whether a proposal has a `cfg!` that may be true elsewhere. No code is made here for its other
/// branch, so code cannot tell which `impl`s that needs.
fn asks_about_the_machine(units: &Units, stays: &Proposal) -> bool {
    const SETTLED: [&str; 4] = ["all", "any", "not", "debug_assertions"];
    let source = &units.source;
    let calls = (0..source.len()).filter(|&at| source.has(at, &["cfg", "!", "("]));
    let live = calls.filter(|&at| units.is_in(stays, units.at(at)));
    let mut conditions = live.flat_map(|at| source.inside(at + 2));
    conditions.any(|token| source.is_word(token) && !SETTLED.contains(&source.at(token)))
}

/// Asks rustc about the whole program, less what does not compile as part of one file.
fn study(faults: &mut Faults, compiler: &Compiler) -> Result<(String, References), String> {
    for _ in 0..ROUNDS {
        let text = faults.text(&faults.whole);
        let is_untried = faults.is_empty();
        let references = || References::new(faults.units, &faults.whole, &text, compiler);
        // The first try mostly succeeds, so there the two questions are asked side by side.
        let (code, early) = std::thread::scope(|scope| {
            let early = is_untried.then(|| scope.spawn(references));
            (
                compiler.translate(&text),
                early.map(|thread| thread.join().expect("it does not panic")),
            )
        });
        match code? {
            Ok(code) => return Ok((code, early.unwrap_or_else(references)?)),
            Err(report) => faults.set_aside(&report.errors)?,
        }
    }
    Err(faults.first_cause())
}

struct Pruner<'p, 'a> {
    compiler: &'p Compiler<'p>,
    units: &'p Units<'a>,
    faults: &'p Faults<'p, 'a>,
}

impl Pruner<'_, '_> {
    /// A proposal that compiles. Each error brings back what it asks for, or drops the import that it
    /// is in, and then the unused imports go.
    fn mend(&self, mut facts: Facts) -> Result<Option<Proposal>, String> {
        let mut compiling = None;
        for _ in 0..ROUNDS {
            let stays = reach(self.units, &facts, &self.faults.whole);
            let report = self.compiler.check(&self.faults.text(&stays), &["unused_imports"])?;
            let before = (facts.pinned.len(), facts.idle.clone());
            if report.errors.is_empty() {
                facts.idle.extend(self.unused_imports(&report, &stays));
                compiling = Some(stays);
            } else if compiling.is_none() {
                wants::of_errors(self.units, &mut facts, &stays, &report.errors);
            }
            if before == (facts.pinned.len(), facts.idle.clone()) {
                break;
            }
        }
        Ok(compiling)
    }

    /// Those of the libraries, unless code for another machine might use them.
    fn unused_imports(&self, report: &Report, stays: &Proposal) -> Vec<Id> {
        let units = self.units;
        let unseen = Vec::from_iter(units.ids().filter(|&id| stays[id] && units[id].is_unseen));
        let may_use = |code: Id, leaf: Id| {
            let name = units[leaf].name;
            let could_be_a_trait = !name.starts_with(char::is_lowercase);
            let is_beside = units[code].module == units[leaf].module && !units.is_import(code);
            is_beside && could_be_a_trait || units.own_words(code).any(|word| word == name)
        };
        let unused = report.warnings.iter().filter(|warning| warning.code == "unused_imports");
        let leaves =
            unused.flat_map(|warning| &warning.spans).flat_map(|span| units.leaves_within(span));
        leaves
            .filter(|&leaf| !units.is_the_solutions(leaf))
            .filter(|&leaf| !unseen.iter().any(|&code| may_use(code, leaf)))
            .collect()
    }
}
