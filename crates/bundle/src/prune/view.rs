//! What can be asked of a proposal: which types stay, and so which `impl`s could matter.

use super::references::References;
use super::units::{Id, Units};
use super::Proposal;
use crate::syntax::ItemKind;
use std::ops::Range;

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
        named.filter(|&id| !is_seen || self.units[id].kind == ItemKind::Call).collect()
    }

    /// The types and traits among those.
    pub(super) fn types_at(&self, token: usize) -> Vec<Id> {
        let is_a_type = |&id: &Id| match self.units[id].kind {
            ItemKind::Struct | ItemKind::Enum | ItemKind::Union | ItemKind::Trait => true,
            ItemKind::Call => {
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
            let is_a_type = matches!(
                units[id].kind,
                ItemKind::Struct
                    | ItemKind::Enum
                    | ItemKind::Union
                    | ItemKind::Type
                    | ItemKind::Call
            );
            is_a_type && self.stays[id] && units[id].library == library
        })
    }

    /// Whether a call of a macro makes such an `impl`, as far as can be told.
    pub(super) fn makes_a_live_impl(&self, call: Id) -> bool {
        let units = self.units;
        let given = units[call].tokens.clone().flat_map(|token| self.types_at(token));
        let (traits, types): (Vec<Id>, Vec<Id>) =
            given.partition(|&id| units[id].kind == ItemKind::Trait);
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
        types.any(|id| !self.stays[id] && id != call && units[id].kind != ItemKind::Trait)
    }

    /// The modules that the path of a glob may lead through.
    pub(super) fn modules_of_a_glob(&self, leaf: Id) -> Vec<Id> {
        let units = self.units;
        let mut all = Vec::new();
        let mut above = Vec::new();
        for word in &units[leaf].path {
            let named =
                units.named(word).iter().copied().filter(|&id| units[id].kind == ItemKind::Module);
            let (below, others): (Vec<Id>, Vec<Id>) =
                named.partition(|&id| above.contains(&units[id].parent));
            above = if below.is_empty() { others } else { below };
            all.extend(&above);
        }
        all
    }

    /// What a member of an `impl` implements, if its trait is surely one of the bundle's.
    pub(super) fn declarations(&self, member: Id) -> Vec<Id> {
        let units = self.units;
        let implemented = units.implemented(units[member].parent);
        let name = implemented.take_while(|&token| units.source.at(token) != "<").last();
        let traits = name.into_iter().flat_map(|name| self.meanings(name));
        let members = traits.flat_map(|found| &units[found].children).copied();
        members.filter(|&id| units[id].name == units[member].name).collect()
    }
}
