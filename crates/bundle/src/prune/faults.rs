//! What does not compile as part of one file. It is set aside, and refused only if it is needed.
//!
//! A function keeps its place with an empty body, so that every name still means what it did. Any
//! other unit is taken out, and counts as needed if what stays says its name.

use super::reach::is_a_constants_name;
use super::references::References;
use super::units::{Id, Units, ROOT};
use super::view::View;
use super::{cut, Proposal};
use crate::inline::Program;
use crate::plan::{Crate, Plan};
use crate::refusal;
use crate::rustc::Diagnostic;
use crate::syntax::{words, ItemKind};
use crate::Error;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

const EMPTY_BODY: &str = "panic!()";

pub(super) struct Faults<'f, 'a> {
    plan: &'f Plan,
    program: &'f Program,
    pub(super) units: &'f Units<'a>,
    /// All but what was taken out.
    pub(super) whole: Proposal,
    /// The refusal for each unit that was emptied or taken out.
    refusals: BTreeMap<Id, String>,
    first: Option<String>,
    /// The public crates that are three or more steps from the solution. Such a one goes whole, since
    /// setting its faults aside one by one can take a minute.
    remote: Vec<&'f PathBuf>,
}

impl<'f, 'a> Faults<'f, 'a> {
    pub(super) fn new(plan: &'f Plan, program: &'f Program, units: &'f Units<'a>) -> Self {
        let whole = vec![true; units.all.len()];
        let needs = |this: &'f Crate| {
            this.dependencies.iter().filter_map(|(_, index)| plan.crates.get(*index.as_ref().ok()?))
        };
        let (own, public): (Vec<_>, Vec<_>) =
            plan.crates.iter().partition(|this| this.credit.is_none());
        let near = own.into_iter().flat_map(needs).flat_map(|direct| needs(direct).chain([direct]));
        let near = BTreeSet::from_iter(near.map(|this| &this.root));
        let remote =
            public.iter().map(|this| &this.root).filter(|root| !near.contains(root)).collect();
        Faults { plan, program, units, whole, refusals: BTreeMap::new(), first: None, remote }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.refusals.is_empty()
    }

    pub(super) fn first_cause(&self) -> String {
        self.first.clone().unwrap_or_default()
    }

    /// What rustc is shown of a proposal.
    pub(super) fn text(&self, stays: &Proposal) -> String {
        let mut text = cut::blanked(self.units, stays).into_bytes();
        for &id in self.refusals.keys().filter(|&&id| self.units.is_in(stays, id)) {
            let body = &mut text[self.body(id)];
            cut::blank(body);
            let room =
                body.split_mut(|&byte| byte == b'\n').find(|line| line.len() >= EMPTY_BODY.len());
            if let Some(room) = room {
                room[..EMPTY_BODY.len()].copy_from_slice(EMPTY_BODY.as_bytes());
            }
        }
        String::from_utf8_lossy(&text).into()
    }

    /// The bytes between a function's braces.
    fn body(&self, id: Id) -> std::ops::Range<usize> {
        let (unit, source) = (&self.units[id], &self.units.source);
        source.start_of(unit.header.end) + 1..source.start_of(unit.tokens.end - 1)
    }

    /// An error is the refusal, once only the solution's own errors are left.
    pub(super) fn set_aside(&mut self, errors: &[Diagnostic]) -> Result<(), Error> {
        let units = self.units;
        let mut found = BTreeMap::new();
        let mut own = Vec::new();
        for error in errors {
            let token = error.spans.first().map_or(0, |span| units.source.token_at(span.start));
            let leaves =
                Vec::from_iter(error.spans.iter().flat_map(|span| units.leaves_within(span)));
            for id in if leaves.is_empty() { vec![units.at(token)] } else { leaves } {
                if units.is_the_solutions(id) {
                    own.push(self.refusal(id, error));
                } else {
                    found.entry(id).or_insert_with(|| (token, self.refusal(id, error)));
                }
            }
        }
        if found.is_empty() {
            return Err(Error::Refused(own.into_iter().next().unwrap_or_default()));
        }
        for (id, (token, refusal)) in found {
            let id =
                if self.remote.contains(&&self.crate_of(id).root) { units[id].library } else { id };
            let (unit, block) = (&units[id], units[id].parent);
            let may_be_emptied = unit.kind == ItemKind::Function
                && token > unit.header.end
                && !self.refusals.contains_key(&id);
            // Without one of its members, an `impl` might fall back on its trait's.
            let is_an_override = units[block].kind == ItemKind::Impl && !units.is_inherent(block);
            let id = if is_an_override && !may_be_emptied { block } else { id };
            self.whole[id] = may_be_emptied;
            if units[block].kind == ItemKind::Use {
                self.whole[block] = units[block].children.iter().any(|&leaf| self.whole[leaf]);
            }
            self.first.get_or_insert(refusal.clone());
            self.refusals.entry(id).or_insert(refusal);
        }
        Ok(())
    }

    pub(super) fn refuse_if_needed(
        &self,
        stays: &Proposal,
        references: &References,
    ) -> Result<(), Error> {
        if self.is_empty() {
            return Ok(());
        }
        let units = self.units;
        let is_there = |&id: &Id| units.is_in(stays, id);
        let code = units.ids().filter(is_there);
        let tokens = code.flat_map(|id| units.own_tokens(id));
        let said =
            tokens.filter(|&token| !self.only_sounds_like_a_fault(token)).flat_map(|token| {
                let library = units[units.at(token)].library;
                words(units.source.at(token)).map(move |word| (library, word))
            });
        let said = BTreeSet::from_iter(said);
        let view = View { units, references, stays: stays.clone() };
        let is_needed = |id: Id| {
            let unit = &units[id];
            let is_said_in =
                |library| self.names_of(id).any(|name| said.contains(&(library, name)));
            let is_said = |name: &str| said.iter().any(|&(_, word)| word == name);
            // A pattern in any library would take the name of a missing constant for a variable's.
            let is_a_missed_constant =
                || self.names_of(id).any(|name| is_a_constants_name(name) && is_said(name));
            match unit.kind {
                _ if self.whole[id] => is_there(&id),
                ItemKind::Impl => view.is_for_a_live_type(id),
                ItemKind::Call if view.may_extend_a_live_type(id) => true,
                _ if units.is_member(id) => {
                    view.is_for_a_live_type(unit.parent) && is_said(unit.name)
                }
                _ if stays[unit.library] && is_a_missed_constant() => true,
                _ => stays[unit.module] && (is_said_in(unit.library) || is_said_in(ROOT)),
            }
        };
        self.refusals
            .iter()
            .find(|(&id, _)| is_needed(id))
            .map_or(Ok(()), |(_, refusal)| Err(Error::Refused(refusal.clone())))
    }

    /// Whether a library's variable, module or method has the name of a free function that is gone.
    fn only_sounds_like_a_fault(&self, token: usize) -> bool {
        let (units, source) = (self.units, &self.units.source);
        let gone = units.named(source.at(token)).iter().filter(|&&id| !self.whole[id]);
        let mut gone = gone.filter(|&&id| units[id].kind != ItemKind::Leaf).peekable();
        let names_a_function = gone.peek().is_some()
            && gone.all(|&id| units[id].kind == ItemKind::Function && !units.is_member(id));
        let is_a_call = !matches!(source.before(token, 1), "." | "fn")
            && matches!((source.at(token + 1), source.at(token + 2)), ("(", _) | ("::", "<"));
        names_a_function && !is_a_call && !units.is_the_solutions(units.at(token))
    }

    fn names_of(&self, id: Id) -> impl Iterator<Item = &'a str> + '_ {
        let unit = &self.units[id];
        let own = Some(unit.name).filter(|&name| unit.kind != ItemKind::Call && name != "*");
        own.into_iter().chain(unit.makes.iter().copied())
    }

    fn crate_of(&self, id: Id) -> &'f Crate {
        let module = self.units[self.units[id].library].name;
        let library = self.program.libraries.iter().find(|library| library.module == module);
        &self.plan.crates[library.map_or(0, |library| library.index)]
    }

    /// Names the crate and the cause. The user did not write the text that rustc saw.
    fn refusal(&self, id: Id, error: &Diagnostic) -> String {
        let this = self.crate_of(id);
        let is_said = |name: &str| words(&error.message).any(|word| word == name);
        let absent = this.dependencies.iter().filter(|(name, _)| is_said(name));
        let absent = absent.filter_map(|(_, index)| index.as_ref().err()).next();
        if let Some(cause) = refusal::cause(&error.message).or(absent.map(String::as_str)) {
            return refusal::message(&this.name, cause);
        }
        let gone = || self.refusals.iter().filter(|(&id, _)| !self.whole[id]);
        let named = gone().find(|(&id, _)| self.names_of(id).any(is_said));
        // A glob or a call that is gone may have made any name.
        let lacks_a_name = ["cannot find", "unresolved", "failed to resolve"]
            .iter()
            .any(|start| error.message.starts_with(start));
        let nameless = gone().find(|(&id, _)| lacks_a_name && self.names_of(id).next().is_none());
        let of_a_named_crate = gone().find(|(&id, _)| {
            self.crate_of(id).name != this.name && is_said(&self.crate_of(id).name)
        });
        if let Some((_, refusal)) = named.or(of_a_named_crate).or(nameless) {
            return refusal.clone();
        }
        let (edition, said) = (&this.edition[..], &error.message);
        let advice = self.plan.advice_on_editions(this);
        let cause = if this.edition > self.plan.edition {
            format!("it needs edition {edition} ({said}); {advice}")
        } else if this.is_solution && this.edition != self.plan.edition {
            format!("it does not compile in edition {} ({said}); {advice}", self.plan.edition)
        } else {
            format!("it does not compile as part of one file ({said})")
        };
        refusal::message(&this.name, &cause)
    }
}
