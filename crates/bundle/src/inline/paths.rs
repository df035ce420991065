//! Making paths and visibility mean in the bundle what they meant between crates.

use super::part::Part;
use crate::plan::Plan;
use crate::refusal;
use crate::syntax::imports::{self, Import};
use crate::syntax::{Edits, Item, ItemKind};
use std::collections::{HashMap, HashSet};

pub(super) fn rewrite(plan: &Plan, parts: &[Part], part: &Part, edits: &mut Edits) {
    let source = &part.source;
    let imports = imports::all(source);
    let own_name = if part.index > 0 { &plan.crates[part.index].name[..] } else { "" };
    let mut paths = Paths {
        part,
        own_name,
        crates: crate_paths(plan, parts, part),
        declared: declared(part, &imports),
    };
    for at in (0..source.len()).filter(|&at| source.has(at, &["extern", "crate"])) {
        paths.extern_crate(edits, at);
    }
    let mut is_in_import = vec![false; source.len()];
    for import in &imports {
        is_in_import[import.tokens.clone()].fill(true);
        paths.import(edits, import);
    }
    for (at, is_in_import) in is_in_import.into_iter().enumerate() {
        let is_prefix = source.at(at + 1) == "::" && source.at(at + 2) != "<";
        if source.at(at) == "crate" && part.index > 0 && source.before(at, 1) != "extern" {
            own_crate(parts, part, edits, at);
        } else if is_prefix && !is_in_import && source.before(at, 1) != "$" {
            paths.start(edits, at);
        } else if source.has(at, &["#", "!", "[", "recursion_limit"]) && part.index > 0 {
            edits.remove(source.attribute(at));
        }
    }
}

/// `crate` in a library becomes its module. In an exported macro, only `$crate` means the library:
/// a plain one means whichever crate makes the call.
fn own_crate(parts: &[Part], part: &Part, edits: &mut Edits, at: usize) {
    let source = &part.source;
    let is_plain = source.before(at, 1) != "$";
    if let (Some(name), true) = (part.export_around(at), is_plain) {
        let callers: Vec<usize> =
            parts.iter().filter(|other| other.calls(name)).map(|other| other.index).collect();
        if callers == [0] || source.before(at, 2) == "pub" {
            return;
        } else if callers.iter().any(|&caller| caller != part.index) {
            let cause =
                format!("its macro {name}! says `crate`, and other crates call it; write `$crate`");
            edits.insert_before(at, refusal::comment(&cause));
        }
    }
    if source.has(at.wrapping_sub(2), &["pub", "(", "crate", ")"]) {
        edits.insert_before(at, "in ");
    } else if source.at(at + 1) == ":" {
        return;
    }
    edits.insert_after(at, format!("::{}", part.module));
}

/// For each name by which `part` calls a crate, the path to that in the bundle.
fn crate_paths<'a>(plan: &'a Plan, parts: &[Part], part: &Part) -> HashMap<&'a str, String> {
    let mut paths = HashMap::new();
    for (name, _) in &plan.crates[part.index].dependencies {
        let Some(index) = part.dependency(plan, name) else { continue };
        let path = match parts.iter().find(|other| other.index == index) {
            Some(other) => format!("crate::{}", other.module),
            None => plan.crates[index].name.clone(),
        };
        paths.insert(&name[..], path);
    }
    if part.index > 0 {
        // std has all that these have, and needs no `extern crate` at the root in any edition.
        paths.extend(["core", "alloc"].map(|name| (name, "::std".into())));
    }
    paths
}

/// Each module, type and import, with the bracket that it is directly within. They hide a crate of
/// the same name.
fn declared<'a>(part: &Part<'a>, imports: &[Import]) -> HashSet<(Option<usize>, &'a str)> {
    let source = &part.source;
    let scope = |at: usize| source.enclosing(at).next();
    let is_declaration = |item: &Item| item.kind == ItemKind::Module || item.kind.is_type();
    let keywords = (0..source.len()).filter(|&at| source.is_word(at) && source.is_word(at + 1));
    let items = keywords.filter(|&at| is_declaration(&source.first_item(at..at + 2)));
    let mut declared: HashSet<_> = items.map(|at| (scope(at), source.at(at + 1))).collect();
    for import in imports {
        // `use grid::{self, Grid}` imports the crate itself, and `use itertools::itertools` a macro.
        let leaves = import
            .tree
            .leaves(source)
            .into_iter()
            .filter(|leaf| leaf.path.first() != Some(&leaf.name));
        declared.extend(leaves.map(|leaf| (scope(import.tokens.start), leaf.name)));
    }
    declared
}

struct Paths<'p, 'a> {
    part: &'p Part<'a>,
    /// That of its crate, if it is a library.
    own_name: &'p str,
    crates: HashMap<&'p str, String>,
    declared: HashSet<(Option<usize>, &'a str)>,
}

impl Paths<'_, '_> {
    /// At a crate's root, `extern crate a as b` makes `b` a name of that crate everywhere.
    fn extern_crate(&mut self, edits: &mut Edits, at: usize) {
        let source = &self.part.source;
        let end = if source.at(at + 3) == "as" { at + 5 } else { at + 3 };
        let (name, alias) = (source.at(at + 2), source.before(end, 1));
        let path = match name {
            "self" if self.part.index > 0 => format!("crate::{}", self.part.module),
            "std" if self.part.index > 0 => "::std".into(),
            _ => match self.crates.get(name) {
                Some(path) if path.contains("::") => path.clone(),
                _ => return,
            },
        };
        let start = source.back_over(at, "pub");
        let attributes: Vec<usize> = source.attributes_before(start).collect();
        if self.is_beside_modules(at) && path == format!("crate::{alias}") {
            edits.remove_item(attributes.last().copied().unwrap_or(start)..end + 1);
        } else {
            let visibility = if start < at { "pub(crate) " } else { "" };
            edits.replace(start..end, format!("{visibility}use {path} as {alias}"));
            let macro_uses = attributes.into_iter().filter(|&at| source.at(at + 2) == "macro_use");
            macro_uses.for_each(|at| edits.remove(source.attribute(at)));
        }
        if source.enclosing(at).next().is_none() && alias != "std" {
            self.crates.insert(alias, path);
        }
    }

    fn import(&self, edits: &mut Edits, import: &Import) {
        let source = &self.part.source;
        let (at, leaves) = (import.tokens.start, import.tree.leaves(source));
        if self.is_beside_modules(at) {
            // The module has that name already.
            let is_itself = |leaf: &&imports::Leaf| {
                leaf.path == [leaf.name]
                    && self.crates.get(leaf.name) == Some(&format!("crate::{}", leaf.name))
            };
            let own: Vec<_> =
                leaves.iter().filter(is_itself).map(|leaf| leaf.tokens.clone()).collect();
            let start = source.back_over(at, "pub");
            let whole = source.attributes_before(start).last().unwrap_or(start)..import.tokens.end;
            import.drop(source, edits, whole, &|leaf| own.contains(leaf));
        }
        // A library's module is private, and only `pub(crate)` may pass that on.
        let is_a_crate = |leaf: &imports::Leaf| matches!(leaf.path[..], [name] if leaf.name != "*" && self.crates.contains_key(name));
        if self.part.index > 0 && source.before(at, 1) == "pub" && leaves.iter().any(is_a_crate) {
            edits.insert_after(at - 1, "(crate)");
        }
        for root in import.tree.roots() {
            let first = source.past(root.path.start, "::");
            let module = self.part.modules_around(at).next();
            let is_relative = first == root.path.start
                && self.declared.contains(&(module, source.at(first)))
                && source.at(first + 1) == "::"
                && source.macro_around(at).is_none();
            if is_relative && !self.is_beside_modules(at) {
                // Edition 2015 would look for it at the root.
                edits.insert_before(first, "self::");
            } else {
                self.start(edits, first);
            }
        }
    }

    /// Rewrites the word at `at`, if it starts a path and names a crate.
    fn start(&self, edits: &mut Edits, at: usize) {
        let (source, word) = (&self.part.source, self.part.source.at(at));
        // In an exported macro the library's own name is the caller's name for it.
        let is_own_name = word == self.own_name && self.part.export_around(at).is_some();
        let own_path = is_own_name.then(|| format!("crate::{}", self.part.module));
        let path = self.crates.get(word).or(own_path.as_ref());
        let Some(path) = path.filter(|path| *path != word) else { return };
        let is_global = source.before(at, 1) == "::";
        if is_global && source.continues_a_path(at - 1) || !is_global && self.is_hidden(at) {
            return;
        }
        let keeps_its_name = path.ends_with(&format!("::{word}"));
        if keeps_its_name
            && !is_global
            && self.is_beside_modules(at)
            && source.macro_around(at).is_none()
        {
            return;
        }
        let is_bound_here = !keeps_its_name && !matches!(source.at(at + 1), "::" | "as");
        let alias = if is_bound_here { format!(" as {word}") } else { String::new() };
        edits.replace(source.back_over(at, "::")..at + 1, format!("{path}{alias}"));
    }

    /// Whether a block around the token, or its module, declares that name.
    fn is_hidden(&self, at: usize) -> bool {
        let (source, module) = (&self.part.source, self.part.modules_around(at).next());
        let blocks = source.enclosing(at).map(Some).take_while(|&open| open != module);
        blocks.chain([module]).any(|scope| self.declared.contains(&(scope, source.at(at))))
    }

    /// Whether the token is in the binary's root module, where the libraries are.
    fn is_beside_modules(&self, at: usize) -> bool {
        self.part.index == 0 && self.part.modules_around(at).next().is_none()
    }
}
