//! Code for other machines. rustc does not look at it here, and the judge may need it.

use crate::conditions::evaluate;
use crate::syntax::{Item, Placed, Source};
use std::ops::Range;

/// The code under each `cfg` that is false on this machine.
pub(crate) fn unseen_code(
    source: &Source,
    all: &[Placed],
    options: &[String],
) -> Vec<Range<usize>> {
    let holds = |option: &str| Some(options.iter().any(|known| known == option));
    let attributes = (0..source.len())
        .filter(|&at| source.at(at) == "#" && evaluate(source, at, &holds) == Some(false));
    let extent = |at: usize| match all
        .iter()
        .find(|(item, _)| item.attributes.contains(&at) || item.tokens.start == at)
    {
        Some((inner, Some(module))) if inner.kind == "#" => module.tokens.clone(),
        Some((item, _)) => item.tokens.clone(),
        None => {
            at..source
                .outermost(at..source.len())
                .find(|&i| matches!(source.at(i), ";" | "}" | ")" | "]"))
                .unwrap_or(at)
        }
    };
    attributes.map(extent).collect()
}

/// Whether `item` is a module that can matter only to code which has a path through it.
pub(crate) fn acts_only_by_name(source: &Source, all: &[Placed], item: &Item) -> bool {
    let own_types = || item.children.iter().filter(|own| matches!(own.kind, "struct" | "enum"));
    let is_for_own_type =
        |block: &Item| own_types().any(|own| source.mentions(block.header.clone(), own.name));
    let is_imported = all
        .iter()
        .any(|(other, _)| other.kind == "use" && source.mentions(other.tokens.clone(), item.name));
    let exports = ["macro_use", "macro_export", "no_mangle", "global_allocator"];
    item.kind == "mod"
        && !is_imported
        && !exports.iter().any(|word| source.mentions(item.tokens.clone(), word))
        && item.children.iter().all(|inner| match inner.kind {
            "!" | "mod" => false,
            "impl" => is_for_own_type(inner),
            _ => true,
        })
}
