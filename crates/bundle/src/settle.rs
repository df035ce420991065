//! Which of the dead items can really go: one that stays keeps all that it names.

use crate::names::Names;
use crate::syntax::{is_type, Item, Placed, Source};
use std::collections::BTreeSet;
use std::ops::Range;

/// Items, each by the token of its name.
type Kept = BTreeSet<usize>;

/// The `dead` items that are not `kept` or named by one that is, with all that goes along with them.
/// rustc did not look at the `unseen` code, which is for other machines.
pub(crate) fn settle<'i, 'a>(
    source: &Source<'a>,
    all: &[Placed<'i, 'a>],
    names: &Names<'i, 'a>,
    dead: &[Placed<'i, 'a>],
    unseen: &[Range<usize>],
    mut kept: Kept,
) -> Vec<&'i Item<'a>> {
    // A macro's `impl` of a trait cannot lose a member, so neither can the trait.
    for (rules, _) in all.iter().filter(|(item, _)| item.kind == "macro_rules") {
        let defined = rules
            .tokens
            .clone()
            .filter(|&at| matches!(source.before(at, 1), "fn" | "const" | "type"));
        let namesakes = defined.flat_map(|at| names.reachable(names.library(at), source.at(at)));
        let members = namesakes.filter(|(_, parent)| parent.is_some_and(|of| of.kind == "trait"));
        kept.extend(members.map(|(item, _)| item.name_at));
    }
    loop {
        let (staying, going): (Vec<Placed>, Vec<Placed>) =
            dead.iter().partition(|(item, _)| kept.contains(&item.name_at));
        let mut removed: Vec<&Item> = going.iter().map(|placed| placed.0).collect();
        removed.extend(dependents(source, all, names, &going));
        let mut stays = vec![true; source.len()];
        let imports = all.iter().map(|placed| placed.0).filter(|item| item.kind == "use");
        for item in imports.chain(removed.iter().copied()) {
            stays[item.tokens.clone()].fill(false);
        }

        let known = kept.len();
        keep_named(names, unseen.iter().cloned().flatten().filter(|&at| stays[at]), &mut kept);
        let attached = dependents(source, all, names, &staying);
        for item in staying.iter().map(|placed| placed.0).chain(attached) {
            // The methods of an inherent `impl` are judged one by one.
            if item.kind != "impl" || source.mentions(item.header.clone(), "for") {
                keep_named(names, item.tokens.clone().filter(|&at| stays[at]), &mut kept);
            }
        }
        // A type that is never made may still stand in a signature, and an unseen module in a path.
        let types: BTreeSet<&str> =
            going.iter().filter(|g| is_type(g.0) || g.0.kind == "mod").map(|g| g.0.name).collect();
        keep_named(
            names,
            (0..source.len()).filter(|&at| stays[at] && types.contains(source.at(at))),
            &mut kept,
        );
        if kept.len() == known {
            return removed;
        }
    }
}

fn keep_named(names: &Names, tokens: impl Iterator<Item = usize>, kept: &mut Kept) {
    kept.extend(tokens.flat_map(|at| names.meanings(at)).map(|item| item.name_at));
}

/// What cannot exist without `items`: the `impl`s of types and traits, the macros that make only
/// those, and the implementations of a trait's methods.
fn dependents<'i, 'a>(
    source: &Source,
    all: &[Placed<'i, 'a>],
    names: &Names,
    items: &[Placed],
) -> Vec<&'i Item<'a>> {
    let is_listed = |meant: &&Item| items.iter().any(|(item, _)| item.name_at == meant.name_at);
    let names_a_type = |header: Range<usize>| {
        let mut meanings = header.map(|at| names.meanings(at));
        meanings.any(|mut meant| {
            meant.retain(|item| is_type(item));
            !meant.is_empty() && meant.iter().all(is_listed)
        })
    };
    let makes_only_their_impls = |rules: &Item| {
        let (mut at, mut found) = (rules.header.end, false);
        while at < rules.tokens.end {
            if source.at(at) == "impl" {
                let body = source
                    .outermost(at..rules.tokens.end)
                    .find(|&i| source.at(i) == "{")
                    .unwrap_or(at);
                if !names_a_type(at..body) {
                    return false;
                }
                (at, found) = (source.skip(body), true);
            } else if matches!(
                source.at(at),
                "fn" | "struct" | "enum" | "const" | "static" | "let" | "!"
            ) {
                return false;
            } else {
                at += 1;
            }
        }
        found
    };
    let macros: Vec<&str> = all
        .iter()
        .filter(|(item, _)| item.kind == "macro_rules" && makes_only_their_impls(item))
        .map(|(item, _)| item.name)
        .collect();
    let implements_a_method = |method: &Item, block: &Item| {
        let is_its_trait = |owner: &Item| {
            owner.kind == "trait" && source.mentions(block.header.clone(), owner.name)
        };
        let is_trait_impl = block.kind == "impl" && source.mentions(block.header.clone(), "for");
        is_trait_impl
            && items
                .iter()
                .any(|(item, owner)| item.name == method.name && owner.is_some_and(is_its_trait))
    };
    let depends = |&&(item, parent): &&Placed| match item.kind {
        "impl" => names_a_type(item.header.clone()),
        "macro_rules" | "!" => macros.contains(&item.name),
        _ => parent.is_some_and(|block| implements_a_method(item, block)),
    };
    all.iter().filter(depends).map(|placed| placed.0).collect()
}
