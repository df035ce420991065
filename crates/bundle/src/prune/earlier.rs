//! The last pruning, as the first proposal for the next.
//!
//! It must prove itself as any other does, so at worst it keeps an item that is no longer needed. To
//! make that rare, it is tried only if the libraries are the same, the solution names the same of
//! their items, code is made from the same of their functions, and its own dead code is unchanged.

use super::code::Code;
use super::units::Units;
use super::Proposal;
use crate::llvm::without_type_arguments;
use crate::syntax::{words, ItemKind};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

/// A pruning as one line of text: the `digests` of the source and of the code, and a digit for each
/// unit of the libraries.
pub(super) fn note(digests: &str, units: &Units, stays: &Proposal) -> String {
    let libraries = units.ids().filter(|&id| !units.is_the_solutions(id));
    let digits = String::from_iter(libraries.map(|id| if stays[id] { '1' } else { '0' }));
    format!("{digests}{digits}")
}

/// That of `note`, if it can still fit, as far as can be told before compiling.
pub(super) fn proposal(note: &str, source_digest: &str, units: &Units) -> Option<Proposal> {
    let mut digits = note.strip_prefix(source_digest)?.rsplit(' ').next()?.chars();
    let stays = |id| Some(units.is_the_solutions(id) || digits.next()? == '1');
    units.ids().map(stays).collect()
}

pub(super) fn source_digest(units: &Units) -> String {
    let (own, libraries): (Vec<usize>, Vec<usize>) =
        (0..units.source.len()).partition(|&token| units.is_the_solutions(units.at(token)));
    let [own, libraries] =
        [own, libraries].map(|tokens| Vec::from_iter(tokens.iter().map(|&at| units.source.at(at))));
    if own.contains(&"cfg") || own.contains(&"cfg_attr") {
        // What code for another machine needs, no compiling here would show.
        return digest((own, libraries));
    }
    let items = units.ids().filter(|&id| !units.is_the_solutions(id)).map(|id| &units[id]);
    let names = items.flat_map(|item| item.makes.iter().chain(&item.members).chain([&item.name]));
    let names = BTreeSet::from_iter(names.copied());
    let said = own.into_iter().flat_map(words).filter(|word| names.contains(word));
    // A constant or a type leaves no trace in the code, so each mention of one counts.
    let (mut constants_and_types, others): (Vec<&str>, Vec<&str>) =
        said.partition(|word| word.starts_with(char::is_uppercase));
    constants_and_types.sort();
    digest((constants_and_types, BTreeSet::from_iter(others), libraries))
}

pub(super) fn code_digest(units: &Units, code: &Code) -> String {
    let libraries = BTreeSet::from_iter(units.ids().map(|id| units[units[id].library].name));
    let paths = code.functions.iter().map(|function| without_type_arguments(&function.symbol));
    let paths = paths.filter(|path| words(path).any(|word| libraries.contains(word)));
    digest((BTreeSet::from_iter(paths), dead_code(units, code)))
}

/// The solution's unused functions and its debug assertions. They need items, but make no code.
fn dead_code<'a>(units: &Units<'a>, code: &Code) -> Vec<&'a str> {
    let source = &units.source;
    let own = units.ids().filter(|&id| units.is_the_solutions(id)).map(|id| &units[id]);
    let is_compiled = |name: &str| code.functions.iter().any(|function| function.name == name);
    let unused = own.filter(|unit| unit.kind == ItemKind::Function && !is_compiled(unit.name));
    let is_an_assertion =
        |&at: &usize| source.at(at).starts_with("debug_assert") && source.is_call(at);
    let assertions = (0..source.len()).filter(is_an_assertion).map(|at| source.inside(at + 2));
    unused
        .map(|unit| unit.tokens.clone())
        .chain(assertions)
        .flatten()
        .map(|at| source.at(at))
        .collect()
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x} ", hasher.finish())
}
