//! What stays although rustc found no name that leads to it.

use super::{is_a_constants_name, Marking};
use crate::prune::units::{Id, ROOT};
use crate::syntax::ItemKind;

impl Marking<'_, '_> {
    pub(super) fn is_wanted(&self, id: Id) -> bool {
        let (units, unit) = (self.view.units, &self.view.units[id]);
        let is_in_a_dead_macro = || {
            units
                .lineage(unit.parent)
                .any(|id| units[id].kind == ItemKind::Macro && !self.view.stays[id])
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
            ItemKind::InnerAttribute => has_its_parent,
            ItemKind::Extern => has_its_parent && self.words.said.contains(unit.name),
            ItemKind::Impl => self.is_wanted_impl(id),
            ItemKind::Call => self.is_wanted_call(id),
            ItemKind::Leaf => self.is_wanted_import(id),
            ItemKind::Use => false,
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
        unit.kind != ItemKind::Module
            && units
                .names_of(id)
                .iter()
                .any(|name| is_said(name) || !units.is_member(id) && self.is_guessed(id, name))
    }

    fn is_wanted_member(&self, id: Id) -> bool {
        let (units, unit) = (self.view.units, &self.view.units[id]);
        let (block, has_its_parent) = (unit.parent, self.view.stays[unit.parent]);
        let is_guessed = || self.words.guessed_members.contains(unit.name);
        let may_be_called = || self.called.contains(&id) || is_guessed() || self.is_named(id);
        if !matches!(unit.kind, ItemKind::Function | ItemKind::Const | ItemKind::Call)
            || unit.name == "$"
        {
            has_its_parent
        } else if units[block].kind == ItemKind::Trait {
            let is_implemented =
                unit.kind == ItemKind::Call || self.words.implemented.contains(unit.name);
            let is_in_scope =
                || [units[block].name, "*"].iter().any(|name| self.words.in_scope.contains(name));
            has_its_parent && (is_implemented || may_be_called())
                || is_guessed() && is_in_scope() && self.view.stays[unit.library]
        } else if units.is_inherent(block) {
            let is_named =
                if unit.kind == ItemKind::Call { self.names_a_member(id) } else { may_be_called() };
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
        let is_in_a_macro = units[unit.parent].kind == ItemKind::Macro;
        // Two brackets are the macro's and its rule's, so a third within it is a repetition's.
        let third_bracket = units.source.enclosing(unit.header.start).nth(2);
        if is_in_a_macro && third_bracket.is_some_and(|open| open > units[unit.parent].tokens.start)
        {
            // A repetition may not be left empty.
            return true;
        } else if units.is_inherent(id) || !self.view.has_the_subjects(id) {
            return false;
        }
        // These are small, and a bound or an inferred type may rest on them with no call to show it.
        let implemented = units.implemented(id);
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
        let tokens = if unit.kind == ItemKind::Impl { &unit.header } else { &unit.tokens };
        units.is_switched_off(unit.header.start) && self.view.stays[unit.library]
            || tokens.clone().any(is_guessed_type)
    }

    fn is_wanted_call(&self, id: Id) -> bool {
        let unit = &self.view.units[id];
        // rustc misses most names that are gone, but takes a constant in a pattern for a variable.
        let is_needed = |name: &&str| {
            if self.facts.is_thrifty && !is_a_constants_name(name) {
                self.is_guessed(id, name)
            } else {
                self.words.said.contains(name) && self.view.stays[unit.library]
            }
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
            _ => targets
                .iter()
                .any(|&target| matches!(units[target].kind, ItemKind::Trait | ItemKind::Call)),
        };
        let may_be_used =
            unit.name == "*" || self.words.said.contains(unit.name) || may_be_a_trait();
        leads_somewhere && may_be_used && (self.view.stays[unit.module] || !is_private)
    }
}
