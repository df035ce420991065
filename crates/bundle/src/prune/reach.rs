//! The units that `main` needs: marked from the roots, until nothing more is wanted.

use super::names::{Meaning, Names};
use super::units::{Id, Units, ROOT};
use crate::syntax::imports::{self, Leaf};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

/// Attributes that make an item matter although nothing names it.
const ROOTING: [&str; 6] =
    ["no_mangle", "export_name", "used", "link_section", "global_allocator", "panic_handler"];

/// Why a unit stays, which decides how much stays with it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Need {
    /// Code was made from it, and so from every function that it calls.
    Exact,
    /// It is only type-checked. Methods stay by name, and rustc's errors ask for `impl`s.
    Checked,
    /// rustc cannot vouch for it. Every `impl` of what it names stays too.
    Blind,
}

/// What is known before the marking.
#[derive(Clone, Default)]
pub(super) struct Knowledge {
    /// From `evidence`. Without it, everything is blind.
    pub(super) used: Option<BTreeSet<Id>>,
    /// What errors have asked for.
    pub(super) pinned: BTreeSet<Id>,
    /// The imports that rustc calls unused, or that lead to a crate which is not there.
    pub(super) idle: BTreeSet<Id>,
}

/// For each unit, whether it stays.
pub(super) fn reach<'a>(
    units: &Units<'a>,
    names: &Names<'_, 'a>,
    knowledge: &Knowledge,
) -> Vec<bool> {
    let (needs, read, sites, methods) =
        (vec![None; units.all.len()], HashSet::new(), HashMap::new(), HashMap::new());
    let mut marking =
        Marking { units, names, knowledge, needs, read, sites, methods, has_changed: true };
    while std::mem::take(&mut marking.has_changed) {
        for id in units.ids() {
            marking.wanted(id).into_iter().for_each(|need| marking.keep(id, need));
            marking.read_own_code(id);
        }
    }
    marking.needs.iter().map(Option::is_some).collect()
}

struct Marking<'m, 'a> {
    units: &'m Units<'a>,
    names: &'m Names<'m, 'a>,
    knowledge: &'m Knowledge,
    needs: Vec<Option<Need>>,
    /// Each unit whose code has been read, in which module and with which need.
    read: HashSet<(Id, Id, Need)>,
    /// The modules in which each macro is called. Its names mean what they do there.
    sites: HashMap<Id, BTreeSet<Id>>,
    /// The words that may name a member, and the greatest need of the code that says each.
    methods: HashMap<&'a str, Need>,
    has_changed: bool,
}

impl<'a> Marking<'_, 'a> {
    fn is_used(&self, id: Id) -> bool {
        self.knowledge.used.as_ref().is_some_and(|used| used.contains(&id))
    }

    fn keep(&mut self, id: Id, need: Need) {
        if self.knowledge.idle.contains(&id) && !self.knowledge.pinned.contains(&id) {
            return;
        }
        let is_blind =
            need == Need::Blind || self.units[id].is_unseen || self.knowledge.used.is_none();
        let need = match (is_blind, self.is_used(id) && self.units[id].kind == "fn") {
            (true, _) => Need::Blind,
            (false, true) => Need::Exact,
            (false, false) => Need::Checked,
        };
        if Some(need) > self.needs[id] {
            (self.needs[id], self.has_changed) = (Some(need), true);
            self.keep(self.units[id].parent, Need::Checked);
        }
    }

    /// Why a unit stays even if no path leads to it.
    fn wanted(&self, id: Id) -> Option<Need> {
        let (unit, source) = (&self.units[id], &self.units.source);
        let is_rooted =
            (unit.tokens.start..unit.header.start).any(|at| ROOTING.contains(&source.at(at)));
        let is_main = unit.name == "main" && unit.parent == ROOT
            || unit.name == "main" && unit.kind == "leaf" && unit.module == ROOT;
        if is_main || is_rooted || self.is_used(id) || self.knowledge.pinned.contains(&id) {
            return Some(Need::Checked);
        }
        let parent = self.needs[unit.parent].map(|_| Need::Checked);
        match unit.kind {
            _ if self.units.is_member(id) => self.wanted_member(id),
            "#" | "extern" if source.at(unit.header.end) != "{" => parent,
            "const" if unit.name == "_" => parent,
            "impl" if self.may_exist(id) => {
                self.wanted_impl(unit.header.start, unit.module, unit.is_unseen)
            }
            "!" => self.wanted_call(id),
            "leaf" => self.may_bring_a_trait(id).then_some(Need::Checked),
            _ => None,
        }
    }

    /// A macro's `impl` exists only if the macro is called.
    fn may_exist(&self, block: Id) -> bool {
        let parent = self.units[block].parent;
        self.units[parent].kind == "mod" || self.needs[parent].is_some()
    }

    fn wanted_member(&self, id: Id) -> Option<Need> {
        let (unit, block) = (&self.units[id], &self.units[self.units[id].parent]);
        let is_by_name = matches!(unit.kind, "fn" | "const") && unit.name != "$";
        let named = self
            .methods
            .get(unit.name)
            .copied()
            .filter(|&need| need > Need::Exact || unit.kind == "const");
        if block.kind == "trait" {
            // A trait is used through its methods without being named.
            let is_there = self.needs[unit.parent].is_some();
            return if is_by_name {
                named.filter(|&need| is_there || need == Need::Blind)
            } else {
                is_there.then_some(Need::Checked)
            };
        }
        let (implemented, subject) = self.units.subjects(block.header.start);
        if implemented.is_empty() {
            let need = if is_by_name { named } else { Some(Need::Checked) };
            return need.filter(|_| {
                self.may_exist(unit.parent) && self.need_of(subject, unit.module).is_some()
            });
        }
        let need = self.needs[unit.parent]?;
        let declared = self.declarations(id);
        let is_required = |&member: &Id| self.units.source.at(self.units[member].header.end) != "{";
        let stays =
            |member: &Id| self.needs[*member].is_some() && (is_required(member) || named.is_some());
        (!is_by_name || declared.is_empty() || declared.iter().any(stays))
            .then_some(if declared.is_empty() { need } else { named.unwrap_or(Need::Checked) })
    }

    /// The members of the bundle's own traits that a member of an `impl` implements.
    fn declarations(&self, id: Id) -> Vec<Id> {
        let (implemented, _) = self.units.subjects(self.units[self.units[id].parent].header.start);
        let first = implemented.start + (self.units.source.at(implemented.start) == "$") as usize;
        let traits = self
            .names
            .of_token(first, self.units[id].module)
            .ends
            .into_iter()
            .filter(|_| !implemented.is_empty());
        let members = traits.flat_map(|found| &self.units[found].children);
        members.copied().filter(|&member| self.units[member].name == self.units[id].name).collect()
    }

    /// The greatest need of the types and traits that `tokens` name, if all of them stay.
    fn need_of(&self, mut tokens: Range<usize>, module: Id) -> Option<Need> {
        tokens.try_fold(Need::Exact, |most, at| {
            let mut ends = self.names.of_token(at, module).ends;
            ends.retain(|&id| {
                matches!(self.units[id].kind, "struct" | "enum" | "union" | "trait" | "!")
            });
            let needs = ends.iter().map(|&id| self.needs[id]);
            Some(most.max(needs.max().unwrap_or(Some(Need::Exact))?))
        })
    }

    /// An `impl` of a trait from which no code was made stays where rustc would not miss it.
    fn wanted_impl(&self, start: usize, module: Id, is_unseen: bool) -> Option<Need> {
        let (implemented, subject) = self.units.subjects(start);
        let need = self.need_of(implemented.clone(), module)?.max(self.need_of(subject, module)?);
        let is_drop = self.units.source.mentions(implemented.clone(), "Drop");
        let is_silent = (is_unseen || is_drop) && need > Need::Exact;
        (!implemented.is_empty() && (need == Need::Blind || is_silent)).then_some(need)
    }

    /// A call that defines no name that is needed may still make an `impl`.
    fn wanted_call(&self, id: Id) -> Option<Need> {
        let (unit, source) = (&self.units[id], &self.units.source);
        let arguments = source.inside(self.units.callee(id)? + 2);
        let of_argument = |at: usize| self.need_of(at..at + 1, unit.module);
        let named: Vec<Option<Need>> =
            arguments.map(of_argument).filter(|&need| need != Some(Need::Exact)).collect();
        let given = named.into_iter().max().unwrap_or(Some(Need::Exact))?;
        let blocks =
            self.names.code_of(id).into_iter().flatten().filter(|&at| source.at(at) == "impl");
        let needs = blocks.filter_map(|at| {
            let (implemented, subject) = self.units.subjects(at);
            Some(self.need_of(implemented, unit.module)?.max(self.need_of(subject, unit.module)?))
        });
        Some(needs.max()?.max(given))
            .filter(|&need| need == Need::Blind || unit.is_unseen && need > Need::Exact)
    }

    /// Such imports stay in a module that is in use, until rustc calls them unused.
    fn may_bring_a_trait(&self, leaf: Id) -> bool {
        let unit = &self.units[leaf];
        if self.needs[unit.module].is_none() || self.needs[leaf].is_some() {
            return false;
        }
        self.leads_to_a_trait(leaf, &mut BTreeSet::new())
    }

    fn leads_to_a_trait(&self, id: Id, seen: &mut BTreeSet<Id>) -> bool {
        let unit = &self.units[id];
        match unit.kind {
            _ if !seen.insert(id) => false,
            "trait" | "!" => self.needs[id].is_some(),
            "use" => unit.children.iter().any(|&leaf| self.leads_to_a_trait(leaf, seen)),
            "leaf" => {
                let ends = self.names.of_leaf(id).ends;
                let is_foreign = ends.is_empty() && !unit.name.starts_with(char::is_lowercase);
                let is_from_std = || {
                    self.names.of_leaf(id).through.iter().all(|&id| {
                        matches!(self.units[id].kind, "mod" | "leaf") || self.needs[id].is_some()
                    })
                };
                let brought = |&end: &Id| {
                    match self.units[end].kind {
                        "mod" if unit.name == "*" => self.units[end].children.clone(),
                        // Its variants may be written with nothing before them.
                        "enum" if unit.name == "*" => return self.needs[end].is_some(),
                        _ => vec![end],
                    }
                    .into_iter()
                    .any(|id| self.leads_to_a_trait(id, seen))
                };
                is_foreign && is_from_std() || ends.iter().any(brought)
            }
            _ => false,
        }
    }

    fn read_own_code(&mut self, id: Id) {
        let (Some(need), unit) = (self.needs[id], &self.units[id]) else { return };
        let sites = self.units.lineage(id).filter_map(|id| self.sites.get(&id)).flatten().copied();
        for module in sites.chain([unit.module]).collect::<Vec<Id>>() {
            if !self.read.insert((id, module, need)) {
                continue;
            }
            match unit.kind {
                "mod" | "use" => {}
                "leaf" => self.follow(self.names.of_leaf(id), Need::Checked, module),
                _ => self.read_tokens(id, module, need),
            }
            if self.units[unit.parent].kind == "impl" {
                self.declarations(id).into_iter().for_each(|member| self.keep(member, need));
            }
        }
    }

    fn read_tokens(&mut self, id: Id, module: Id, need: Need) {
        let (source, tokens) = (&self.units.source, self.units.own_tokens(id));
        let imports = tokens.iter().flat_map(|&at| imports::within(source, at..at + 1));
        let locals: Vec<Leaf> = imports.flat_map(|import| import.tree.leaves(source)).collect();
        for leaf in &locals {
            self.follow(self.names.of_path(module, &leaf.path), need.max(Need::Checked), module);
        }
        for at in tokens.into_iter().filter(|&at| source.is_word(at)) {
            let is_in_a_call = self.units[id].kind == "!";
            let is_field = source.before(at, 1) == "." && !matches!(source.at(at + 1), "(" | "::");
            if is_in_a_call
                || matches!(source.before(at, 1), "." | "::" | "fn" | "const") && !is_field
            {
                self.has_changed |= self.methods.get(source.at(at)) < Some(&need);
                self.methods
                    .entry(source.at(at))
                    .and_modify(|most| *most = need.max(*most))
                    .or_insert(need);
            }
            let Some((path, end)) = self.names.path_at(at) else { continue };
            let mut meaning = self.names.of_token(at, module);
            for leaf in locals.iter().filter(|leaf| leaf.name == "*" || leaf.name == path[0]) {
                meaning.add(
                    self.names.of_path(
                        module,
                        &[&leaf.path, &path[(leaf.name != "*") as usize..]].concat(),
                    ),
                );
            }
            if is_in_a_call {
                meaning.ends.extend(self.names.macros_named(module, path[0]));
            }
            // A variable or a field may share the name of a function or of a module.
            let is_variable = |&end_id: &Id| match self.units[end_id].kind {
                "fn" => {
                    !self.is_used(end_id) && need == Need::Exact && source.at(end) != "("
                        || source.at(end) == ":"
                }
                "mod" => path.len() == 1 && !is_in_a_call,
                _ => false,
            };
            if meaning.ends.is_empty() || !meaning.ends.iter().all(is_variable) {
                self.follow(meaning, need, module);
            }
        }
    }

    fn follow(&mut self, meaning: Meaning, need: Need, site: Id) {
        for id in meaning.ends.into_iter().chain(meaning.through) {
            let is_passage = matches!(self.units[id].kind, "mod" | "leaf");
            self.keep(id, if is_passage { Need::Checked } else { need });
            if self.units[id].kind == "macro_rules" {
                self.has_changed |= self.sites.entry(id).or_default().insert(site);
            }
        }
    }
}
