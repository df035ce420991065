//! A proposal: the solution, and all that it leads to.

use super::references::References;
use super::units::{Id, Units, ROOT};
use super::Proposal;
use crate::syntax::words;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

/// Attributes that make an item matter although nothing names it.
const ROOTING: [&str; 5] = ["used", "link_section", "global_allocator", "no_mangle", "export_name"];

/// The items that have such an attribute, and the calls of macros that may make one.
pub(super) fn roots(units: &Units) -> impl Iterator<Item = Id> {
    let source = &units.source;
    let is_rooting = |&token: &usize| {
        let is_in_an_attribute = source.enclosing(token).any(|open| source.before(open, 1) == "#");
        ROOTING.contains(&source.at(token)) && is_in_an_attribute
    };
    let has_one = |id: Id| units[id].tokens.clone().any(|token| is_rooting(&token));
    let items = (0..source.len()).filter(|&token| ROOTING.contains(&source.at(token)));
    let items = Vec::from_iter(items.filter(is_rooting).map(|token| units.at(token)));
    let calls = units.ids().filter(|&id| !items.is_empty() && units[id].kind == "!");
    let calls = calls.filter(|&call| units.expansions(vec![call]).into_iter().any(has_one));
    Vec::from_iter(calls).into_iter().chain(items)
}

pub(super) fn is_a_constants_name(name: &str) -> bool {
    name.len() > 1 && !name.contains(char::is_lowercase)
}

/// What is known before the marking.
pub(super) struct Facts<'f> {
    pub(super) references: &'f References,
    /// Whether an `impl` with functions must be pinned to stay. If not, its types are enough.
    pub(super) is_thrifty: bool,
    /// What code was made from, and what errors have asked for.
    pub(super) pinned: BTreeSet<Id>,
    /// The imports that are unused, or lead nowhere.
    pub(super) idle: BTreeSet<Id>,
}

/// Nothing outside `whole` stays.
pub(super) fn reach(units: &Units, facts: &Facts, whole: &Proposal) -> Proposal {
    let mut marking = Marking {
        view: View { units, references: facts.references, stays: vec![false; whole.len()] },
        facts,
        words: Words::default(),
        called: HashSet::new(),
        guessed_macros: HashSet::new(),
        guessed_in: HashSet::new(),
    };
    let candidates = units.ids().filter(|&id| units.lineage(id).all(|id| whole[id]));
    let candidates = Vec::from_iter(candidates.filter(|id| !facts.idle.contains(id)));
    let is_allowed: HashSet<Id> = candidates.iter().copied().collect();
    loop {
        let new = candidates.iter().filter(|&&id| marking.is_newly_wanted(id));
        let mut waiting = Vec::from_iter(new.copied());
        if waiting.is_empty() {
            return marking.view.stays;
        }
        while let Some(id) = waiting.pop() {
            waiting.extend(marking.keep(id).into_iter().filter(|id| is_allowed.contains(id)));
        }
    }
}

/// A proposal, and what can be asked of it.
pub(super) struct View<'v, 'a> {
    pub(super) units: &'v Units<'a>,
    pub(super) references: &'v References,
    pub(super) stays: Proposal,
}

impl View<'_, '_> {
    /// The units that a token may mean: those that rustc said, or else all with that name.
    fn meanings(&self, token: usize) -> Vec<Id> {
        let exact = Vec::from_iter(self.references.at(token));
        let is_a_variable = self.units.source.before(token, 1) == "$";
        if !exact.is_empty() || is_a_variable {
            return exact;
        }
        let named = self.units.named(self.units.source.at(token)).iter().copied();
        // rustc would have said, had it been one that it can be asked about.
        let is_seen = !self.units.is_switched_off(token);
        named.filter(|&id| !is_seen || self.units[id].kind == "!").collect()
    }

    /// The types and traits among those.
    fn types_at(&self, token: usize) -> Vec<Id> {
        let is_a_type = |&id: &Id| match self.units[id].kind {
            "struct" | "enum" | "union" | "trait" => true,
            "!" => {
                let is_beside = self.units[id].library == self.units[self.units.at(token)].library;
                is_beside && self.units[id].types.contains(&self.units.source.at(token))
            }
            _ => false,
        };
        self.meanings(token).into_iter().filter(is_a_type).collect()
    }

    /// Whether each of the bundle's types and traits that `tokens` name stays.
    fn has_the_types(&self, tokens: Range<usize>) -> bool {
        let mut named = tokens.map(|token| self.types_at(token));
        named.all(|types| types.is_empty() || types.iter().any(|&id| self.stays[id]))
    }

    /// Whether an `impl` is of a trait and for a type that stay.
    pub(super) fn has_the_subjects(&self, block: Id) -> bool {
        let (implemented, subject) = self.units.subjects(self.units[block].header.start);
        self.has_the_types(implemented) && self.has_the_types(subject)
    }

    /// Whether an `impl` is for a type that stays, going by its name alone.
    pub(super) fn is_for_a_live_type(&self, block: Id) -> bool {
        let (_, subject) = self.units.subjects(self.units[block].header.start);
        self.names_a_live_type(subject, self.units[block].library)
    }

    /// The same for any `impl` that a call of a macro makes.
    pub(super) fn may_extend_a_live_type(&self, call: Id) -> bool {
        let (units, unit) = (self.units, &self.units[call]);
        unit.impls.iter().any(|&start| {
            let (_, subject) = units.subjects(start);
            self.names_a_live_type(subject.chain(units.arguments(call)), unit.library)
        })
    }

    fn names_a_live_type(&self, tokens: impl Iterator<Item = usize>, library: Id) -> bool {
        let units = self.units;
        tokens.flat_map(|token| units.named(units.source.at(token))).any(|&id| {
            let is_a_type = matches!(units[id].kind, "struct" | "enum" | "union" | "type" | "!");
            is_a_type && self.stays[id] && units[id].library == library
        })
    }

    /// Whether a call of a macro makes such an `impl`, as far as can be told.
    pub(super) fn makes_a_live_impl(&self, call: Id) -> bool {
        let units = self.units;
        let given = units[call].tokens.clone().flat_map(|token| self.types_at(token));
        let (traits, types): (Vec<Id>, Vec<Id>) = given.partition(|&id| units[id].kind == "trait");
        let is_live = |given: Vec<Id>| {
            given.is_empty() || given.iter().any(|&id| self.stays[id] || id == call)
        };
        let has_its_subjects = |start: usize| {
            let (implemented, subject) = units.subjects(start);
            self.has_the_types(implemented) && self.has_the_types(subject)
        };
        is_live(traits)
            && is_live(types)
            && units[call].impls.iter().any(|&start| has_its_subjects(start))
    }

    /// Whether a call of a macro is given a type that is gone, or makes an `impl` for one.
    pub(super) fn brings_a_type(&self, call: Id) -> bool {
        let units = self.units;
        let subjects = units[call].impls.iter().map(|&start| units.subjects(start));
        let headers = subjects.flat_map(|(implemented, subject)| implemented.chain(subject));
        let mut types = units.arguments(call).chain(headers).flat_map(|token| self.types_at(token));
        types.any(|id| !self.stays[id] && id != call && units[id].kind != "trait")
    }

    /// The modules that the path of a glob may lead through.
    fn modules_of_a_glob(&self, leaf: Id) -> Vec<Id> {
        let (units, mut all, mut above) = (self.units, Vec::new(), Vec::new());
        for word in &units[leaf].path {
            let named = units.named(word).iter().copied().filter(|&id| units[id].kind == "mod");
            let (below, others): (Vec<Id>, Vec<Id>) =
                named.partition(|&id| above.contains(&units[id].parent));
            above = if below.is_empty() { others } else { below };
            all.extend(&above);
        }
        all
    }

    /// What a member of an `impl` implements, if its trait is surely one of the bundle's.
    fn declarations(&self, member: Id) -> Vec<Id> {
        let units = self.units;
        let (implemented, _) = units.subjects(units[units[member].parent].header.start);
        let name = implemented.take_while(|&token| units.source.at(token) != "<").last();
        let traits = name.into_iter().flat_map(|name| self.meanings(name));
        let members = traits.flat_map(|found| &units[found].children).copied();
        members.filter(|&id| units[id].name == units[member].name).collect()
    }
}

/// The words of the code that stays.
#[derive(Default)]
struct Words<'a> {
    said: HashSet<&'a str>,
    /// Those in code that rustc did not see.
    guessed: HashSet<&'a str>,
    guessed_members: HashSet<&'a str>,
    /// What is imported where such code is.
    in_scope: HashSet<&'a str>,
    /// The members that may implement one of any trait.
    implemented: HashSet<&'a str>,
}

struct Marking<'m, 'a> {
    view: View<'m, 'a>,
    facts: &'m Facts<'m>,
    words: Words<'a>,
    /// The members that a macro calls in some expansion, perhaps one that goes.
    called: HashSet<Id>,
    /// The macros whose words have been taken as guesses.
    guessed_macros: HashSet<Id>,
    /// The modules that have such words.
    guessed_in: HashSet<Id>,
}

impl Marking<'_, '_> {
    /// Returns what must stay with it.
    fn keep(&mut self, id: Id) -> Vec<Id> {
        let (units, unit) = (self.view.units, &self.view.units[id]);
        let is_guessed_macro = self.is_guessed_macro(id) && self.guessed_macros.insert(id);
        if std::mem::replace(&mut self.view.stays[id], true) && !is_guessed_macro {
            return Vec::new();
        }
        if unit.kind == "use" || unit.kind == "mod" {
            return vec![unit.parent];
        } else if unit.kind == "leaf" && !units.is_the_solutions(id) {
            self.words.said.extend(&unit.path);
            return vec![unit.parent];
        }
        let tokens =
            if is_guessed_macro { unit.tokens.clone().collect() } else { units.own_tokens(id) };
        let mut needed = vec![unit.parent];
        for token in tokens {
            // A format string may name a constant.
            let said = words(units.source.at(token));
            if is_guessed_macro || units.is_switched_off(token) {
                self.guess(token);
            }
            self.words.said.extend(said);
            for meant in self.facts.references.at(token) {
                if units.is_member(meant) && units.source.macro_around(token).is_some() {
                    self.called.insert(meant);
                } else {
                    needed.push(meant);
                }
            }
        }
        if unit.kind == "leaf" {
            self.words.said.extend(&unit.path);
            if unit.name == "*" {
                needed.extend(self.view.modules_of_a_glob(id));
            }
        } else if unit.kind == "!" {
            self.words.implemented.extend(&unit.loose_members);
        } else if units[unit.parent].kind == "impl"
            && !units.is_inherent(unit.parent)
            && self.view.declarations(id).is_empty()
        {
            self.words.implemented.insert(unit.name);
        }
        needed
    }

    /// Takes a word that rustc did not see for every unit that it could mean.
    fn guess(&mut self, token: usize) {
        let (units, source) = (self.view.units, &self.view.units.source);
        let said = words(source.at(token));
        match source.before(token, 1) {
            "fn" | "let" | "$" => return,
            "." if source.before(token, 2) != "." => self.words.guessed_members.extend(said),
            "::" => {
                self.words.guessed_members.insert(source.at(token));
                self.words.guessed.extend(said);
            }
            _ => self.words.guessed.extend(said),
        }
        let module = &units[units[units.at(token)].module];
        if self.guessed_in.insert(units[units.at(token)].module) {
            let imports = module.children.iter().filter(|&&id| units[id].kind == "use");
            let leaves = imports.flat_map(|&id| &units[id].children).map(|&leaf| units[leaf].name);
            self.words
                .in_scope
                .extend(leaves.chain(module.children.iter().map(|&id| units[id].name)));
        }
    }

    fn is_guessed_macro(&self, id: Id) -> bool {
        let units = self.view.units;
        units[id].kind == "macro_rules"
            && units.names_of(id).iter().any(|name| self.is_guessed(id, name))
    }

    /// Whether code that rustc did not see says `name`, and could reach the library of a unit.
    fn is_guessed(&self, id: Id, name: &str) -> bool {
        let (library, guessed) = (self.view.units[id].library, &self.words.guessed);
        guessed.contains(name)
            && (self.view.stays[library] || guessed.contains(self.view.units[library].name))
    }

    fn is_newly_wanted(&self, id: Id) -> bool {
        let is_new_guess = self.is_guessed_macro(id) && !self.guessed_macros.contains(&id);
        is_new_guess || !self.view.stays[id] && self.is_wanted(id)
    }

    /// Whether a unit stays although rustc found no name that leads to it.
    fn is_wanted(&self, id: Id) -> bool {
        let (units, unit) = (self.view.units, &self.view.units[id]);
        let is_in_a_dead_macro = || {
            units
                .lineage(unit.parent)
                .any(|id| units[id].kind == "macro_rules" && !self.view.stays[id])
        };
        if id == ROOT || units.is_the_solutions(id) {
            return true;
        } else if is_in_a_dead_macro() {
            return false;
        } else if self.facts.pinned.contains(&id) {
            return true;
        }
        let has_its_parent = self.view.stays[unit.parent];
        match unit.kind {
            _ if units.is_member(id) => self.is_wanted_member(id),
            "#" => has_its_parent,
            "extern" => has_its_parent && self.words.said.contains(unit.name),
            "impl" => self.is_wanted_impl(id),
            "!" => self.is_wanted_call(id),
            "leaf" => self.is_wanted_import(id),
            "use" => false,
            _ => self.is_named(id),
        }
    }

    /// Code for another machine is named by the same words as its twin for this one.
    fn is_named(&self, id: Id) -> bool {
        let (units, unit) = (self.view.units, &self.view.units[id]);
        let is_unasked = units.is_switched_off(unit.header.start) || !units.is_found_by_name(id);
        let is_said = |name: &str| {
            is_unasked && self.view.stays[unit.library] && self.words.said.contains(name)
        };
        unit.kind != "mod"
            && units
                .names_of(id)
                .iter()
                .any(|name| is_said(name) || !units.is_member(id) && self.is_guessed(id, name))
    }

    fn is_wanted_member(&self, id: Id) -> bool {
        let (units, unit) = (self.view.units, &self.view.units[id]);
        let (block, has_its_parent) = (unit.parent, self.view.stays[unit.parent]);
        let is_guessed = || self.words.guessed_members.contains(unit.name);
        let is_named = || self.called.contains(&id) || is_guessed() || self.is_named(id);
        if !matches!(unit.kind, "fn" | "const" | "!") || unit.name == "$" {
            has_its_parent
        } else if units[block].kind == "trait" {
            let is_implemented = unit.kind == "!" || self.words.implemented.contains(unit.name);
            let is_in_scope =
                || [units[block].name, "*"].iter().any(|name| self.words.in_scope.contains(name));
            has_its_parent && (is_implemented || is_named())
                || is_guessed() && is_in_scope() && self.view.stays[unit.library]
        } else if units.is_inherent(block) {
            let is_named = if unit.kind == "!" { self.names_a_member(id) } else { is_named() };
            is_named && self.view.has_the_subjects(block)
        } else {
            let declared = || self.view.declarations(id);
            has_its_parent
                && (declared().is_empty() || declared().iter().any(|&id| self.view.stays[id]))
        }
    }

    /// Whether one of the members that a call makes may be named. If a function is called, code is
    /// made from it.
    fn names_a_member(&self, call: Id) -> bool {
        let unit = &self.view.units[call];
        let words =
            if self.facts.is_thrifty { &self.words.guessed_members } else { &self.words.said };
        unit.members.iter().any(|name| words.contains(name))
            || unit.makes.iter().any(|name| self.words.said.contains(name))
    }

    fn is_wanted_impl(&self, id: Id) -> bool {
        let (units, unit) = (self.view.units, &self.view.units[id]);
        let is_in_a_macro = units[unit.parent].kind == "macro_rules";
        if is_in_a_macro
            && units
                .source
                .enclosing(unit.header.start)
                .nth(2)
                .is_some_and(|open| open > units[unit.parent].tokens.start)
        {
            // A repetition may not be left empty.
            return true;
        } else if units.is_inherent(id) || !self.view.has_the_subjects(id) {
            return false;
        }
        // These are small, and a bound or an inferred type may rest on them with no call to show it.
        let (implemented, _) = units.subjects(unit.header.start);
        let is_our_trait = implemented
            .clone()
            .take_while(|&token| units.source.at(token) != "<")
            .any(|token| !self.view.types_at(token).is_empty());
        let is_a_marker = is_our_trait && (is_in_a_macro || unit.children.is_empty());
        let is_implicit = ["Drop", "Copy"].contains(&units.source.before(implemented.end, 1));
        !self.facts.is_thrifty || is_a_marker || is_implicit || self.is_out_of_sight(id)
    }

    /// Whether code for another machine may need a unit, and so rustc would not miss it.
    fn is_out_of_sight(&self, id: Id) -> bool {
        let (units, unit) = (self.view.units, &self.view.units[id]);
        let is_guessed_type = |token: usize| {
            self.words.guessed.contains(units.source.at(token))
                && units.source.before(token, 1) != "dyn"
                && !self.view.types_at(token).is_empty()
        };
        let tokens = if unit.kind == "impl" { &unit.header } else { &unit.tokens };
        units.is_switched_off(unit.header.start) && self.view.stays[unit.library]
            || tokens.clone().any(is_guessed_type)
    }

    fn is_wanted_call(&self, id: Id) -> bool {
        let unit = &self.view.units[id];
        // rustc misses most names that are gone, but takes a constant in a pattern for a variable.
        let is_needed = |name: &&str| match self.facts.is_thrifty && !is_a_constants_name(name) {
            true => self.is_guessed(id, name),
            false => self.words.said.contains(name) && self.view.stays[unit.library],
        };
        let is_named = unit.makes.iter().any(is_needed);
        let is_in_doubt = || !self.facts.is_thrifty || self.is_out_of_sight(id);
        is_named || is_in_doubt() && self.view.makes_a_live_impl(id)
    }

    /// An import stays with what it leads to, until rustc calls it unused.
    fn is_wanted_import(&self, id: Id) -> bool {
        let (units, unit) = (self.view.units, &self.view.units[id]);
        let is_private = units.source.at(units[unit.parent].header.start) == "use";
        let exact = unit.tokens.clone().flat_map(|token| self.facts.references.at(token));
        let mut targets = Vec::from_iter(exact);
        if targets.is_empty() && !matches!(unit.path[..], ["std" | "core" | "alloc", ..]) {
            targets.extend(unit.path.last().iter().flat_map(|name| units.named(name)));
        }
        let leads_somewhere =
            targets.is_empty() || targets.iter().any(|&target| self.view.stays[target]);
        let may_be_a_trait = || match &targets[..] {
            [] => !unit.name.starts_with(char::is_lowercase),
            _ => targets.iter().any(|&target| matches!(units[target].kind, "trait" | "!")),
        };
        let may_be_used =
            unit.name == "*" || self.words.said.contains(unit.name) || may_be_a_trait();
        leads_somewhere && may_be_used && (self.view.stays[unit.module] || !is_private)
    }
}
