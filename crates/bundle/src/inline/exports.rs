//! Exported macros. `#[macro_export]` puts a macro at the root of the whole bundle, so each gets a
//! name of its own there, and its library's module imports it under the old one.
//!
//! A macro that another macro defines may not be reached through the root. It is imported where it
//! is expanded instead, which edition 2015 cannot do.

use super::part::Part;
use crate::plan::Plan;
use crate::syntax::imports;
use std::collections::{BTreeMap, BTreeSet};

pub(super) struct Exports<'a> {
    /// For a crate's index and a macro's name, its name at the root.
    renamed: BTreeMap<(usize, &'a str), String>,
    /// For each crate, the macros that it has at its root, its own or not.
    offered: BTreeMap<usize, BTreeSet<&'a str>>,
    /// For a crate's index and the name of a macro that a macro defines, where that happens.
    expanded: BTreeMap<(usize, &'a str), usize>,
}

impl<'a> Exports<'a> {
    pub(super) fn new(plan: &Plan, parts: &[Part<'a>]) -> Exports<'a> {
        let mut renamed = BTreeMap::new();
        let mut expanded = BTreeMap::new();
        for part in &parts[1..] {
            let source = &part.source;
            for at in source.macro_names().filter(|&at| source.export_of(at).is_some()) {
                if source.is_in_macro(at) {
                    let made = made_by_a_macro(parts, part, at).into_iter();
                    expanded.extend(made.map(|(name, place)| ((part.index, name), place)));
                    continue;
                }
                let mut name =
                    format!("{}_{}", part.module, source.at(at).trim_start_matches("r#"));
                while parts.iter().any(|other| other.source.text.contains(&name)) {
                    name.push('_');
                }
                renamed.insert((part.index, source.at(at)), name);
            }
        }
        let mut exports = Exports { renamed, expanded, offered: BTreeMap::new() };
        // An export may pass through every crate, and each round takes it one further.
        for part in parts[1..].iter().cycle().take(parts.len() * parts.len()) {
            exports.offered.insert(part.index, exports.offered_by(plan, part));
        }
        exports
    }

    fn offered_by(&self, plan: &Plan, part: &Part<'a>) -> BTreeSet<&'a str> {
        let all = || self.renamed.keys().chain(self.expanded.keys());
        let mut names: BTreeSet<&str> =
            all().filter(|(index, _)| *index == part.index).map(|&(_, name)| name).collect();
        let source = &part.source;
        let public =
            source.outermost(0..source.len()).filter(|&at| source.has(at, &["pub", "use"]));
        let imports = public.flat_map(|at| imports::within(source, at..at + 2));
        for leaf in imports.flat_map(|import| import.tree.leaves(source)) {
            let mut known =
                all().map(|&(_, name)| name).chain(self.offered.values().flatten().copied());
            if leaf.name == "*" {
                let from = leaf.path.first().and_then(|first| part.dependency(plan, first));
                names.extend(from.into_iter().flat_map(|from| self.offered(from)));
            } else if known.any(|name| leaf.path.last() == Some(&name)) {
                names.insert(leaf.name);
            }
        }
        names
    }

    pub(super) fn offered(&self, index: usize) -> impl Iterator<Item = &'a str> + '_ {
        self.offered.get(&index).into_iter().flatten().copied()
    }

    pub(super) fn renamed(&self, index: usize, name: &'a str) -> Option<&String> {
        self.renamed.get(&(index, name))
    }

    /// The calls that define one of the crate's macros.
    pub(super) fn expansions(&self, index: usize) -> impl Iterator<Item = (&'a str, usize)> + '_ {
        let own = self.expanded.iter().filter(move |((owner, _), _)| *owner == index);
        own.map(|(&(_, name), &at)| (name, at))
    }

    /// The imports that put its macros at the root of a library's module.
    pub(super) fn at_the_root_of(&self, part: &Part) -> String {
        let mut text = String::new();
        for ((_, name), renamed) in
            self.renamed.iter().filter(|((owner, _), _)| *owner == part.index)
        {
            text += &format!("{}pub use crate::{renamed} as {name};\n", condition(part, name));
        }
        for (name, at) in self.expansions(part.index) {
            let mut path: Vec<&str> =
                part.modules_around(at).map(|open| part.source.before(open, 1)).collect();
            path.reverse();
            if !path.is_empty() {
                text += &format!("pub(crate) use self::{}::{name};\n", path.join("::"));
            }
        }
        text
    }
}

/// The names that the definition at `at` takes, each with a token in the module where it does. A
/// variable takes those of its maker's arguments that something calls.
fn made_by_a_macro<'a>(parts: &[Part], part: &Part<'a>, at: usize) -> Vec<(&'a str, usize)> {
    let source = &part.source;
    let Some(maker) = source.macro_around(at) else { return vec![(source.at(at), at)] };
    let calls = (0..source.len())
        .filter(|&call| source.at(call) == source.at(maker) && source.is_call(call));
    if source.before(at, 1) != "$" {
        return calls.map(|call| (source.at(at), call)).collect();
    }
    let is_macro = |&word: &usize| {
        source.is_word(word)
            && !source.is_call(word)
            && parts.iter().any(|other| other.calls(source.at(word)))
    };
    calls
        .flat_map(|call| source.inside(call + 2))
        .filter(is_macro)
        .map(|word| (source.at(word), word))
        .collect()
}

/// The attribute that holds wherever some definition of the macro exists.
fn condition(part: &Part, name: &str) -> String {
    let source = &part.source;
    let of_definition = |at: usize| {
        let modules = part.modules_around(at).map(|open| source.back_over(open - 2, "pub"));
        let attributes = modules.chain([at - 2]).flat_map(|start| source.attributes_before(start));
        let conditions = attributes.filter(|&at| source.at(at + 2) == "cfg");
        let all: Vec<&str> = conditions.map(|at| source.slice(source.inside(at + 3))).collect();
        (!all.is_empty()).then(|| format!("all({})", all.join(", ")))
    };
    let definitions =
        source.macro_names().filter(|&at| source.at(at) == name && source.export_of(at).is_some());
    let any: Option<Vec<String>> = definitions.map(of_definition).collect();
    any.map_or(String::new(), |any| format!("#[cfg(any({}))]\n", any.join(", ")))
}
