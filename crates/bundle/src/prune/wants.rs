//! What no name leads to: the `impl`s of traits, and the calls of macros that make them.
//!
//! Both a function's symbol and an error say their types and traits, so both choose by words.

use super::code::Code;
use super::reach::Facts;
use super::references::References;
use super::units::{Id, Units};
use super::view::View;
use super::Proposal;
use crate::llvm::without_type_arguments;
use crate::rustc::Diagnostic;
use crate::syntax::{words, ItemKind};
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// The errors that say that a name is missing.
const MISSING_NAME: [&str; 18] = [
    "", "E0046", "E0220", "E0404", "E0405", "E0407", "E0412", "E0422", "E0423", "E0425", "E0432",
    "E0433", "E0437", "E0438", "E0531", "E0532", "E0576", "E0599",
];

const MISSING_METHOD: &str = "E0599";

type Said<'t> = BTreeSet<&'t str>;

/// The functions that code was made from, and the calls of macros that made them.
pub(super) fn of_code(units: &Units, references: &References, code: &Code) -> BTreeSet<Id> {
    let source = &units.source;
    let line_ends = Vec::from_iter(source.text.match_indices('\n').map(|(at, _)| at));
    let line_of = |token: usize| 1 + line_ends.partition_point(|&end| end < source.start_of(token));
    let mut keywords = HashMap::<usize, Vec<usize>>::new();
    for token in (0..source.len()).filter(|&token| source.at(token) == "fn") {
        // Its visibility may be alone on the line above.
        for line in BTreeSet::from([line_of(token), line_of(token.saturating_sub(1))]) {
            keywords.entry(line).or_default().push(token);
        }
    }
    let mut callers = HashMap::<Id, Vec<Id>>::new();
    for call in units.ids().filter(|&id| units[id].kind == ItemKind::Call) {
        let first = units.callee(call).map_or(0..0, |name| source.path_start(name)..name + 1);
        let meant = Vec::from_iter(first.flat_map(|token| references.at(token)));
        for expanded in units.expansions(if meant.is_empty() { vec![call] } else { meant }) {
            callers.entry(expanded).or_default().push(call);
        }
    }

    let mut pinned = BTreeSet::new();
    for function in &code.functions {
        let said: Said = words(without_type_arguments(&function.symbol)).collect();
        let is_named = |&&token: &&usize| {
            [&function.name, "$"].contains(&source.at(token + 1).trim_start_matches("r#"))
        };
        let owners = keywords.get(&function.line).into_iter().flatten().filter(is_named);
        let owners = Vec::from_iter(owners.map(|&token| units.at(token)));
        for owner in closest(units, &owners, &said, |id| units[units[id].parent].header.clone()) {
            pinned.insert(owner);
            let calls =
                units.lineage(owner).find_map(|id| callers.get(&id)).map_or(&[][..], Vec::as_slice);
            pinned.extend(closest(units, calls, &said, |call| units.arguments(call)));
        }
    }
    pinned
}

/// Those of `choices` whose `tokens` have the most of the words that were `said`.
fn closest(
    units: &Units,
    choices: &[Id],
    said: &Said,
    tokens: impl Fn(Id) -> Range<usize>,
) -> Vec<Id> {
    let shared = |&id: &Id| {
        let own: Said = tokens(id).map(|token| units.source.at(token)).collect();
        own.intersection(said).count()
    };
    let most = choices.iter().map(shared).max();
    choices.iter().copied().filter(|id| Some(shared(id)) == most).collect()
}

/// Pins what `errors` ask for. An import of a library's that fails goes instead.
pub(super) fn of_errors(units: &Units, facts: &mut Facts, stays: &Proposal, errors: &[Diagnostic]) {
    let view = View { units, references: facts.references, stays: stays.clone() };
    let is_live = |&id: &Id| match units[id].kind {
        ItemKind::Impl => !units.is_inherent(id) && view.has_the_subjects(id),
        kind => kind == ItemKind::Call && view.makes_a_live_impl(id),
    };
    let spare = Vec::from_iter(units.ids().filter(|&id| !stays[id]).filter(is_live));
    let (blocks, calls): (Vec<Id>, Vec<Id>) =
        spare.into_iter().partition(|&id| units[id].kind == ItemKind::Impl);
    let mut asked = BTreeSet::new();
    let mut sure = Vec::new();
    let mut unsure = Vec::new();
    for error in errors {
        let leaves = Vec::from_iter(error.spans.iter().flat_map(|span| units.leaves_within(span)));
        if leaves.iter().any(|&leaf| !units.is_the_solutions(leaf) && !facts.pinned.contains(&leaf))
        {
            facts.idle.extend(leaves);
            continue;
        } else if !asked.insert((&error.message, &error.details)) {
            continue;
        }
        let missing = missing_names(&view, error);
        if missing.is_empty() || error.code == MISSING_METHOD {
            let mut said: Said = quoted(&error.message).chain(quoted(&error.details)).collect();
            let texts = [&error.message, &error.details];
            if texts.iter().any(|text| text.contains("{integer}")) {
                said.insert("i32");
            }
            if error.code == MISSING_METHOD {
                // It belongs to some trait that has one of that name.
                let methods = quoted(&error.message).take(1).flat_map(|name| units.named(name));
                let holders = methods.map(|&id| &units[units[id].parent]);
                said.extend(
                    holders.filter(|unit| unit.kind == ItemKind::Trait).map(|unit| unit.name),
                );
            }
            for spare in [&blocks, &calls] {
                match fittest(&view, spare, &said) {
                    (Some(Fit::Both | Fit::TraitForAny), fitting) => sure.extend(fitting),
                    (_, fitting) => unsure.extend(fitting),
                }
            }
        }
        sure.extend(missing);
    }
    // Many errors only follow from others, so a guess waits until nothing better is left.
    let wanted = if sure.is_empty() { unsure } else { sure };
    facts.idle.retain(|leaf| !wanted.contains(leaf));
    facts.pinned.extend(wanted);
}

fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2).flat_map(words)
}

/// The units that are gone and have the name that `error` misses.
fn missing_names(View { units, stays, .. }: &View, error: &Diagnostic) -> Vec<Id> {
    if !MISSING_NAME.contains(&&error.code[..]) {
        return Vec::new();
    }
    let first = error.message.split('`').nth(1);
    let Some(name) = first.and_then(|path| words(path).last()) else { return Vec::new() };
    let has_it = |&id: &Id| {
        let unit = &units[id];
        let is_an_orphan =
            units[unit.parent].kind == ItemKind::Impl && !units.is_inherent(unit.parent);
        !stays[id] && !is_an_orphan && (unit.name == name || unit.makes.contains(&name))
    };
    let (imports, items): (Vec<Id>, Vec<Id>) =
        units.ids().filter(has_it).partition(|&id| units[id].kind == ItemKind::Leaf);
    let place =
        &units[units.at(error.spans.first().map_or(0, |span| units.source.token_at(span.start)))];
    let nearness = |&id: &Id| {
        (
            units[id].module == place.module,
            units[id].library == place.library,
            stays[units[id].library],
        )
    };
    let named = if items.is_empty() { imports } else { items };
    let nearest = named.iter().map(nearness).max();
    named.into_iter().filter(|id| Some(nearness(id)) == nearest).collect()
}

/// How well an `impl` answers an error, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Many errors name only the type, such as one for an operator.
    Type,
    Trait,
    /// It is of that trait, and for a tuple, a reference, a parameter or the like.
    TraitForAny,
    Both,
}

/// A call that would bring back a type is taken only for the best fit.
fn fittest(view: &View, spare: &[Id], said: &Said) -> (Option<Fit>, Vec<Id>) {
    // A good fit that brings back no type comes before any other.
    let rank = |id: Id| {
        let fit = fit(view.units, id, said)?;
        let is_small = !view.brings_a_type(id);
        (is_small || fit == Fit::Both).then_some((is_small && fit > Fit::Trait, fit))
    };
    let ranked = Vec::from_iter(spare.iter().filter_map(|&id| Some((rank(id)?, id))));
    let best = ranked.iter().map(|&(rank, _)| rank).max();
    let chosen = ranked.into_iter().filter(|&(rank, _)| Some(rank) == best);
    (best.map(|(_, fit)| fit), chosen.map(|(_, id)| id).collect())
}

fn fit(units: &Units, id: Id, said: &Said) -> Option<Fit> {
    let (unit, source) = (&units[id], &units.source);
    let is_said = |token: usize| source.at(token).len() > 1 && said.contains(source.at(token));
    let head = |tokens: Range<usize>| tokens.take_while(|&token| source.at(token) != "<").last();
    let is_a_variable = |token: usize| source.before(token, 1) == "$";
    // In a macro, a variable stands for whatever its call gives it.
    let head_is_said = |tokens: Range<usize>| {
        head(tokens).is_some_and(|head| {
            if is_a_variable(head) {
                units.arguments(id).any(is_said)
            } else {
                is_said(head)
            }
        })
    };
    let starts = if unit.kind == ItemKind::Impl { &[unit.header.start][..] } else { &unit.impls };
    let fits = starts.iter().map(|&start| {
        let (implemented, subject) = units.subjects(start);
        let is_any = |token: usize| unit.kind == ItemKind::Impl && is_a_variable(token);
        let has_its_trait =
            head_is_said(implemented.clone()) || head(implemented.clone()).is_some_and(is_any);
        let is_open = head(subject.clone()).is_none_or(|head| {
            let is_a_parameter =
                !is_a_variable(head) && source.mentions(start..implemented.start, source.at(head));
            !source.is_word(head) || is_any(head) || is_a_parameter
        });
        match (has_its_trait, head_is_said(subject.clone())) {
            (true, true) => Some(Fit::Both),
            (true, false) if is_open => Some(Fit::TraitForAny),
            (true, false) => Some(Fit::Trait),
            (false, has_its_type) => has_its_type.then_some(Fit::Type),
        }
    });
    fits.max().flatten()
}
