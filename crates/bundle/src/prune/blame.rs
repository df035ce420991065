//! From an error to the removed units that it most likely asks for.

use super::names::Names;
use super::units::{Id, Units};
use crate::rustc::Diagnostic;
use crate::syntax::words;
use std::collections::BTreeSet;
use std::ops::Range;

/// The errors that say that a name is missing, and not that an `impl` is.
const MISSING_NAME: [&str; 18] = [
    "", "E0046", "E0220", "E0404", "E0405", "E0407", "E0412", "E0422", "E0423", "E0425", "E0432",
    "E0433", "E0437", "E0438", "E0531", "E0532", "E0576", "E0599",
];

/// The words that an error quotes.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2).flat_map(words)
}

pub(super) fn blame(units: &Units, names: &Names, stays: &[bool], error: &Diagnostic) -> Vec<Id> {
    let source = &units.source;
    let place = error.spans.first().map(|span| units.at(source.token_at(span.start)));
    let missing: BTreeSet<&str> =
        quoted(&error.message).filter(|_| MISSING_NAME.contains(&&error.code[..])).collect();
    let mut said: BTreeSet<&str> = quoted(&error.message).chain(quoted(&error.details)).collect();
    if error.message.contains("{integer}") {
        said.insert("i32");
    }
    let names_one = |mut tokens: Range<usize>| {
        tokens.any(|at| source.at(at).len() > 1 && said.contains(source.at(at))) as usize
    };
    let fit_of_impl = |start: usize| {
        let (implemented, subject) = units.subjects(start);
        // Tuples, slices and references have no name to find.
        let is_shaped = matches!(source.at(subject.start), "(" | "[" | "&")
            && error.message.contains(&format!("`{}", source.at(subject.start)));
        // A macro's `impl` is for whatever type it is given, if it is called at all.
        let is_given = source.at(subject.start) == "$"
            && names_one(implemented.clone()) > 0
            && stays[units[units.at(start)].parent]
            && !stays[units.at(start)];
        [names_one(implemented), names_one(subject).max((is_shaped || is_given) as usize)]
    };
    let score = |id: Id| {
        let unit = &units[id];
        let (is_missed, [by_trait, by_type]) = match unit.kind {
            "impl" => (false, fit_of_impl(unit.header.start)),
            "!" => {
                let blocks =
                    names.code_of(id).into_iter().flatten().filter(|&at| source.at(at) == "impl");
                let fits = blocks
                    .map(|at| units.subjects(at))
                    .map(|(implemented, subject)| [names_one(implemented), names_one(subject)]);
                let [by_trait, by_type] = fits.max().unwrap_or_default();
                let by_argument =
                    units.callee(id).map_or(0, |name| names_one(source.inside(name + 2)));
                (
                    names.made_by(id).iter().any(|name| missing.contains(name)),
                    [by_trait, by_type.max(by_argument)],
                )
            }
            _ if !missing.contains(unit.name) => (false, [0, 0]),
            _ if units[unit.parent].kind == "impl" => {
                (true, fit_of_impl(units[unit.parent].header.start))
            }
            _ => (true, [0, names_one(units[unit.parent].header.clone())]),
        };
        let is_near = place.is_some_and(|place| units[place].module == unit.module)
            && !matches!(unit.kind, "impl" | "!");
        let evidence = 4 * is_missed as usize + 2 * by_trait + 2 * by_type;
        (evidence > 0).then(|| evidence + is_near as usize + stays[unit.parent] as usize)
    };
    let scores: Vec<(Id, usize)> =
        units.ids().filter(|&id| !stays[id]).filter_map(|id| Some((id, score(id)?))).collect();
    let best = scores.iter().map(|pair| pair.1).max();
    scores.into_iter().filter(|pair| Some(pair.1) == best).map(|pair| pair.0).collect()
}
