//! Which units each name means.
//!
//! rustc is asked: in a copy of the program every item is deprecated, with its unit as the note. It
//! then warns at each path, method, pattern and call of a macro, and says which one that means.

use super::units::{Id, Units};
use super::Proposal;
use crate::rustc::Compiler;
use crate::Error;
use std::collections::{BTreeSet, HashMap};

const NOTE: &str = "ringside unit ";

#[derive(Default)]
pub(super) struct References {
    /// For each token that names units, those units. In a macro it may name several.
    by_token: HashMap<usize, BTreeSet<Id>>,
}

impl References {
    /// `text` is that of `stays`.
    pub(super) fn new(
        units: &Units,
        stays: &Proposal,
        text: &str,
        compiler: &Compiler,
    ) -> Result<Self, Error> {
        let source = &units.source;
        let is_there = |&id: &Id| units.is_in(stays, id);
        let marked = units.ids().filter(is_there).filter(|&id| units.is_found_by_name(id));
        let mut places =
            Vec::from_iter(marked.map(|id| (source.start_of(units[id].header.start), id)));
        places.sort();

        // Each mark ends its line, so every line of the copy starts at a known byte of the program.
        let mut copy = String::new();
        let mut line_starts = vec![0];
        let mut copied = 0;
        for (place, id) in places.into_iter().chain([(text.len(), Id::MAX)]) {
            let ends = text[copied..place].match_indices('\n').map(|(at, _)| copied + at + 1);
            line_starts.extend(ends.chain([place]));
            copy += &text[copied..place];
            if id != Id::MAX {
                copy += &format!("#[deprecated(note = \"{NOTE}{id}\")]\n");
            }
            copied = place;
        }

        let mut references = References::default();
        for (line, column, message) in compiler.deprecations(&copy)? {
            if message.contains("deprecated field") {
                // Its type is named elsewhere. In a macro, it would be kept for every call.
                continue;
            }
            let id = message.rsplit_once(NOTE).and_then(|(_, id)| id.parse::<Id>().ok());
            let Some((id, &start)) = id.zip(line_starts.get(line - 1)) else { continue };
            let offset = text[start..].char_indices().nth(column - 1).map_or(0, |(at, _)| at);
            references.by_token.entry(source.token_at(start + offset)).or_default().insert(id);
        }
        Ok(references)
    }

    pub(super) fn at(&self, token: usize) -> impl Iterator<Item = Id> + '_ {
        self.by_token.get(&token).into_iter().flatten().copied()
    }
}
