//! A proposal: the solution, and all that it leads to.

mod unnamed;

use super::references::References;
use super::units::{Id, Units};
use super::view::View;
use super::Proposal;
use crate::syntax::{words, ItemKind};
use std::collections::{BTreeSet, HashSet};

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
    let calls = units.ids().filter(|&id| !items.is_empty() && units[id].kind == ItemKind::Call);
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
    let candidates = units.ids().filter(|&id| units.is_in(whole, id));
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
        if unit.kind == ItemKind::Use || unit.kind == ItemKind::Module {
            return vec![unit.parent];
        } else if unit.kind == ItemKind::Leaf && !units.is_the_solutions(id) {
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
        if unit.kind == ItemKind::Leaf {
            self.words.said.extend(&unit.path);
            if unit.name == "*" {
                needed.extend(self.view.modules_of_a_glob(id));
            }
        } else if unit.kind == ItemKind::Call {
            self.words.implemented.extend(&unit.loose_members);
        } else if units[unit.parent].kind == ItemKind::Impl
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
            let imports = module.children.iter().filter(|&&id| units[id].kind == ItemKind::Use);
            let leaves = imports.flat_map(|&id| &units[id].children).map(|&leaf| units[leaf].name);
            self.words
                .in_scope
                .extend(leaves.chain(module.children.iter().map(|&id| units[id].name)));
        }
    }

    fn is_guessed_macro(&self, id: Id) -> bool {
        let units = self.view.units;
        units[id].kind == ItemKind::Macro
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
}
