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
//! | `earlier` | the last pruning, which is tried first |
//! | `cut` | the text of a proposal |
//!
//! rustc is called at most `3 * ROUNDS + 6` times here, whatever the size of the libraries.

mod code;
mod cut;
mod earlier;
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
use crate::Error;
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

pub(crate) struct Pruned<T> {
    pub(crate) program: Program,
    /// What `finish` made of it.
    pub(crate) finished: T,
    /// LLVM's input for it.
    pub(crate) compiled: String,
    /// What the next pruning may start from.
    pub(crate) note: String,
}

/// `note` is that of an earlier pruning with this plan and compiler, or empty. After a small edit that
/// one mostly fits again, so it is compiled and given to `finish` while the whole program compiles.
pub(crate) fn prune<T: Send>(
    plan: &Plan,
    program: &Program,
    compiler: &Compiler,
    note: &str,
    finish: impl Fn(&Program, &Compiler) -> T + Sync,
) -> Result<Pruned<T>, Error> {
    let libraries = Vec::from_iter(program.libraries.iter().map(|library| &library.module[..]));
    let holds = |option: &str| compiler.holds(option);
    let units = Units::new(&program.text, &libraries, &holds);
    let cut = |stays: &Proposal| Program {
        text: cut::removed(&units, stays),
        libraries: program.libraries.clone(),
    };
    let mut faults = Faults::new(plan, program, &units);
    let source_digest = earlier::source_digest(&units);
    let try_early = earlier::proposal(note, &source_digest, &units).map(|stays| {
        let (text, program, finish) = (faults.text(&stays), cut(&stays), &finish);
        move || {
            compiler.apart(|apart| {
                let (code, finished) = (code_of(&text, apart)?, finish(&program, apart));
                Ok(Early { stays, text, code, finished })
            })
        }
    });
    let wants_references = try_early.is_none();
    let (studied, early) = beside(|| study(&mut faults, compiler, wants_references), try_early);
    let (compiled, code, mut references) = studied?;
    let digests = source_digest + &earlier::code_digest(&units, &code);

    let pruner = Pruner { compiler, units: &units, faults: &faults, code: &code };
    let (stays, finished) = match early.transpose()? {
        Some(early) if note.starts_with(&digests) && pruner.accepts(&early)? => {
            (early.stays, Some(early.finished))
        }
        _ => (pruner.smallest(pruner.references(&mut references)?)?, None),
    };
    if !faults.is_empty() {
        faults.refuse_if_needed(&stays, pruner.references(&mut references)?)?;
    }
    let program = cut(&stays);
    let finished = finished.unwrap_or_else(|| finish(&program, compiler));
    Ok(Pruned { program, finished, compiled, note: earlier::note(&digests, &units, &stays) })
}

/// The last pruning, as it was tried beside the whole program.
struct Early<T> {
    stays: Proposal,
    /// What rustc was shown of it.
    text: String,
    code: Option<Code>,
    finished: T,
}

/// None if `text` does not compile.
fn code_of(text: &str, compiler: &Compiler) -> Result<Option<Code>, Error> {
    Ok(compiler.translate(text)?.ok().map(|compiled| Code::new(&Module::new(&compiled))))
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

/// Compiles the whole program, less what does not compile as part of one file. If the references
/// will be needed, as they are once there is such a fault, they are asked for beside each try.
fn study(
    faults: &mut Faults,
    compiler: &Compiler,
    wants_references: bool,
) -> Result<(String, Code, Option<References>), Error> {
    for _ in 0..ROUNDS {
        let text = faults.text(&faults.whole);
        let asks_early = wants_references || !faults.is_empty();
        let references = || References::new(faults.units, &faults.whole, &text, compiler);
        let (code, early) = beside(|| compiler.translate(&text), asks_early.then_some(references));
        match code? {
            Ok(compiled) => {
                let code = Code::new(&Module::new(&compiled));
                return Ok((compiled, code, early.transpose()?));
            }
            Err(report) => faults.set_aside(&report.errors)?,
        }
    }
    Err(Error::Refused(faults.first_cause()))
}

/// Does `work`, and any `other` work at the same time.
fn beside<T, U: Send>(
    work: impl FnOnce() -> T,
    other: Option<impl FnOnce() -> U + Send>,
) -> (T, Option<U>) {
    std::thread::scope(|scope| {
        let other = other.map(|other| scope.spawn(other));
        (work(), other.map(|thread| thread.join().expect("it does not panic")))
    })
}

struct Pruner<'p, 'a> {
    compiler: &'p Compiler<'p>,
    units: &'p Units<'a>,
    faults: &'p Faults<'p, 'a>,
    /// That of the whole program.
    code: &'p Code,
}

impl Pruner<'_, '_> {
    /// Asks rustc for them, unless they are `known`.
    fn references<'r>(&self, known: &'r mut Option<References>) -> Result<&'r References, Error> {
        let whole = &self.faults.whole;
        let ask = || References::new(self.units, whole, &self.faults.text(whole), self.compiler);
        let references = known.take().map_or_else(ask, Ok)?;
        Ok(known.insert(references))
    }

    /// The smallest proposal that keeps the code, which may be the whole program.
    fn smallest(&self, references: &References) -> Result<Proposal, Error> {
        let mut pinned = wants::of_code(self.units, references, self.code);
        pinned.extend(reach::roots(self.units));
        for is_thrifty in [true, false] {
            let facts =
                Facts { references, is_thrifty, pinned: pinned.clone(), idle: BTreeSet::new() };
            let Some(proposal) = self.mend(facts)? else { continue };
            let is_in_doubt = is_thrifty && asks_about_the_machine(self.units, &proposal);
            if !is_in_doubt && self.keeps_the_code(&proposal)? {
                return Ok(proposal);
            }
        }
        Ok(self.faults.whole.clone())
    }

    /// A fault that has been set aside since the early try changes what must be compiled.
    fn accepts<T>(&self, early: &Early<T>) -> Result<bool, Error> {
        if self.faults.text(&early.stays) != early.text {
            return self.keeps_the_code(&early.stays);
        }
        Ok(early.code.as_ref() == Some(self.code))
    }

    fn keeps_the_code(&self, proposal: &Proposal) -> Result<bool, Error> {
        Ok(code_of(&self.faults.text(proposal), self.compiler)?.as_ref() == Some(self.code))
    }

    /// A proposal that compiles. Each error brings back what it asks for, or drops the import that it
    /// is in, and then the unused imports go.
    fn mend(&self, mut facts: Facts) -> Result<Option<Proposal>, Error> {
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
