//! The definitions and the calls of exported macros.

use super::exports::Exports;
use super::part::Part;
use crate::plan::Plan;
use crate::syntax::{imports, Edits, Source};
use std::collections::{BTreeSet, HashMap};

pub(super) fn rewrite<'a>(
    plan: &Plan,
    parts: &[Part<'a>],
    part: &Part<'a>,
    exports: &Exports<'a>,
    edits: &mut Edits,
) {
    let source = &part.source;
    let mut definitions = HashMap::<&str, Vec<usize>>::new();
    for at in source.macro_names() {
        definitions.entry(source.at(at)).or_default().push(at);
        if let (Some(export), 1..) = (source.export_of(at), part.index) {
            define(part, exports, edits, at, export);
        }
    }
    for open in exports
        .expansions(part.index)
        .flat_map(|(_, at)| part.modules_around(at))
        .collect::<BTreeSet<_>>()
    {
        if !matches!(source.before(open, 3), "pub" | ")") {
            edits.insert_before(open - 2, format!("pub(in crate::{}) ", part.module));
        }
    }

    let imported = macro_uses(plan, parts, part, exports);
    let leaves: Vec<_> =
        imports::all(source).iter().flat_map(|import| import.tree.leaves(source)).collect();
    let called = (0..source.len()).filter(|&at| source.is_call(at) && source.before(at, 1) != "::");
    // `use name;` imports a macro that is in scope by its text.
    let named = leaves
        .iter()
        .filter(|leaf| leaf.path.len() == 1 && leaf.name != "*")
        .map(|leaf| leaf.tokens.start);
    for at in called.chain(named) {
        let name = source.at(at);
        let dollar = if source.macro_around(at).is_some() { "$" } else { "" };
        let all = definitions.get(name).map_or(&[][..], Vec::as_slice);
        let meant = if dollar.is_empty() { in_scope(source, all, at) } else { all.last().copied() };
        let is_exported = meant.is_some_and(|meant| source.export_of(meant).is_some());
        let alias = if source.is_call(at) || source.at(at + 1) == "as" {
            String::new()
        } else {
            format!(" as {name}")
        };
        if let (Some(renamed), true) = (exports.renamed(part.index, name), is_exported) {
            edits.replace(at..at + 1, format!("{dollar}crate::{renamed}{alias}"));
        } else if let (Some(module), None) = (imported.get(name), meant) {
            if !source.is_call(at)
                || !leaves.iter().any(|leaf| leaf.name == name && leaf.path.len() > 1)
            {
                edits.insert_before(at, format!("crate::{module}::"));
            }
        }
    }
}

fn define<'a>(
    part: &Part<'a>,
    exports: &Exports<'a>,
    edits: &mut Edits,
    name: usize,
    export: usize,
) {
    let source = &part.source;
    match exports.renamed(part.index, source.at(name)) {
        Some(renamed) if !source.is_in_macro(name) => {
            // Calls within it get full paths, so `local_inner_macros` has no work left.
            edits.replace(source.attribute(export), "#[macro_export]");
            edits.replace(name..name + 1, renamed);
        }
        _ => {
            let dollar = if source.before(name, 1) == "$" { "$" } else { "" };
            let end = source.past(source.skip(name + 1), ";");
            edits.remove(source.attribute(export));
            let import = format!("\npub(crate) use {dollar}{};", source.at(name));
            edits.insert_after(end - 1, import);
        }
    }
}

/// The last of `definitions` that reaches the token at `at`. One reaches to the end of its block or
/// module, and beyond a module that has `#[macro_use]`.
fn in_scope(source: &Source, definitions: &[usize], at: usize) -> Option<usize> {
    let leaks = |open: usize| {
        let before = source.attributes_before(source.back_over(open.saturating_sub(2), "pub"));
        let within = source
            .outermost(source.inside(open))
            .filter(|&at| source.has(at, &["#", "!"]))
            .map(|at| at + 1);
        source.before(open, 2) == "mod"
            && before.chain(within).any(|at| source.at(at + 2) == "macro_use")
    };
    let reaches = |&name: &usize| {
        name < at
            && source
                .enclosing(name)
                .find(|&open| !leaks(open))
                .is_none_or(|open| at < source.skip(open))
    };
    definitions.iter().copied().rfind(reaches)
}

/// The macros that `#[macro_use] extern crate` brings in, each with its library's module.
fn macro_uses<'p, 'a>(
    plan: &Plan,
    parts: &'p [Part],
    part: &Part,
    exports: &Exports<'a>,
) -> HashMap<&'a str, &'p str> {
    let source = &part.source;
    let mut found = HashMap::new();
    for at in (0..source.len()).filter(|&at| source.has(at, &["extern", "crate"])) {
        let mut attributes = source.attributes_before(source.back_over(at, "pub"));
        let Some(attribute) = attributes.find(|&at| source.at(at + 2) == "macro_use") else {
            continue;
        };
        let index = part.dependency(plan, source.at(at + 2));
        let is_listed = |name: &&str| {
            source.at(attribute + 3) == "]" || source.mentions(source.inside(attribute + 3), name)
        };
        for library in parts.iter().filter(|other| Some(other.index) == index) {
            found.extend(
                exports
                    .offered(library.index)
                    .filter(is_listed)
                    .map(|name| (name, &library.module[..])),
            );
        }
    }
    found
}
