//! Which items a name may stand for. Libraries share names such as `new` and `Position`, and
//! confusing them keeps whole libraries alive.

use crate::syntax::{is_type, Item, Placed, Source};
use std::collections::{BTreeSet, HashMap};

pub(crate) struct Names<'i, 'a> {
    source: &'i Source<'a>,
    items: HashMap<&'a str, Vec<Placed<'i, 'a>>>,
    /// Each module, before those within it.
    modules: Vec<&'i Item<'a>>,
    /// Each library, and the names of those that it uses, directly or not, with its own.
    libraries: Vec<(&'i Item<'a>, BTreeSet<&'a str>)>,
}

impl<'i, 'a> Names<'i, 'a> {
    pub(crate) fn new(source: &'i Source<'a>, all: &[Placed<'i, 'a>], libraries: &[&str]) -> Self {
        let mut items = HashMap::<_, Vec<_>>::new();
        all.iter().for_each(|&placed| items.entry(placed.0.name).or_default().push(placed));
        let modules = all.iter().filter(|(item, _)| item.kind == "mod");
        let tops = modules.clone().filter(|m| m.1.is_none() && libraries.contains(&m.0.name));
        let tops: Vec<&Item> = tops.map(|placed| placed.0).collect();
        let used_by = |first: &'i Item<'a>| {
            let (mut used, mut waiting) = (BTreeSet::new(), vec![first]);
            while let Some(library) = waiting.pop() {
                let is_used = |other: &&&Item| source.mentions(library.tokens.clone(), other.name);
                waiting.extend(tops.iter().filter(is_used).filter(|other| used.insert(other.name)));
            }
            (first, used)
        };
        let libraries = tops.iter().copied().map(used_by).collect();
        Names { source, items, modules: modules.map(|placed| placed.0).collect(), libraries }
    }

    /// The library that holds a token, or nothing for the binary.
    pub(crate) fn library(&self, at: usize) -> &'a str {
        let found = self.libraries.iter().find(|(library, _)| library.tokens.contains(&at));
        found.map_or("", |(library, _)| library.name)
    }

    /// The items called `name` that code in `library` could reach.
    pub(crate) fn reachable(&self, library: &str, name: &str) -> Vec<Placed<'i, 'a>> {
        let used = self.libraries.iter().find(|(other, _)| other.name == library);
        let mut found = self.items.get(name).cloned().unwrap_or_default();
        found.retain(|(item, _)| {
            used.is_none_or(|(_, used)| used.contains(self.library(item.tokens.start)))
        });
        found
    }

    /// The items that the token at `at` may name.
    pub(crate) fn meanings(&self, at: usize) -> Vec<&'i Item<'a>> {
        let source = self.source;
        let (before, owner, after) =
            (source.before(at, 1), source.before(at, 2), source.at(at + 1));
        let is_field =
            after == ":" || before == "." && owner != "." && !matches!(after, "(" | "::");
        if is_field || !source.is_word(at) {
            return Vec::new();
        }
        let mut found = self.reachable(self.library(at), source.at(at));
        // One letter is a type parameter.
        let is_owned = owner.len() > 1 && owner != "Self" && owner.starts_with(char::is_uppercase);
        if before == "::" && is_owned {
            found.retain(|(_, parent)| {
                parent.is_some_and(|of| {
                    of.kind == "trait" || source.mentions(of.header.clone(), owner)
                })
            });
        }
        let is_beside = |(item, parent): &Placed| {
            is_type(item)
                && parent.is_none_or(|parent| parent.kind == "mod")
                && self.module(item.name_at) == self.module(at)
        };
        if before != "::" && found.iter().any(is_beside) {
            found.retain(is_beside);
        }
        found.into_iter().map(|placed| placed.0).collect()
    }

    /// Where the innermost module around a token starts.
    fn module(&self, at: usize) -> Option<usize> {
        let module = self.modules.iter().rfind(|module| module.tokens.contains(&at));
        module.map(|module| module.tokens.start)
    }
}
