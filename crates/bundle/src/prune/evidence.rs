//! Which units rustc made code from. That tells apart the methods and the `impl`s that share a
//! name, which no reading of the text could.

use super::names::Names;
use super::units::{Id, Units};
use crate::rustc::Instance;
use crate::syntax::words;
use std::collections::{BTreeSet, HashMap};

/// The functions with an instance, and the calls of macros that made one.
pub(super) fn used_units(
    units: &Units,
    names: &Names,
    instances: &BTreeSet<Instance>,
) -> BTreeSet<Id> {
    let source = &units.source;
    let line_starts: Vec<usize> =
        [0].into_iter().chain(source.text.match_indices('\n').map(|found| found.0)).collect();
    let line_of =
        |at: usize| line_starts.partition_point(|&start| start <= source.bytes(at..at + 1).start);
    // Each `fn` keyword by the line that its header starts on, which its visibility may be alone on.
    let mut keywords = HashMap::<usize, Vec<usize>>::new();
    for at in (0..source.len()).filter(|&at| source.at(at) == "fn") {
        let is_qualified = !matches!(source.before(at, 1), "" | "{" | "}" | ";" | "]");
        for line in BTreeSet::from([line_of(at), line_of(at - is_qualified as usize)]) {
            keywords.entry(line).or_default().push(at);
        }
    }
    let mut callers = HashMap::<Id, Vec<Id>>::new();
    for call in units.ids().filter(|&id| units[id].kind == "!") {
        names
            .expanded_by(call)
            .into_iter()
            .for_each(|id| callers.entry(id).or_default().push(call));
    }

    let mut used = BTreeSet::new();
    for Instance { symbol, written } in instances {
        let Some((name, line)) = written else { continue };
        let is_named =
            |&&at: &&usize| [name, "$"].contains(&source.at(at + 1).trim_start_matches("r#"));
        let owners: Vec<Id> = keywords
            .get(line)
            .into_iter()
            .flatten()
            .filter(is_named)
            .map(|&at| units.at(at))
            .collect();
        for owner in likeliest(units, &owners, symbol, |id| units[units[id].parent].header.clone())
        {
            used.extend(Some(owner).filter(|&owner| units[owner].kind == "fn"));
            let calls = units.lineage(owner).find_map(|id| callers.get(&id));
            let arguments = |call| units.callee(call).map_or(0..0, |name| source.inside(name + 2));
            used.extend(likeliest(units, calls.map_or(&[], Vec::as_slice), symbol, arguments));
        }
    }
    used
}

/// Those of `choices` whose `tokens` have a word of `symbol`, or all if none has.
fn likeliest(
    units: &Units,
    choices: &[Id],
    symbol: &str,
    tokens: impl Fn(Id) -> std::ops::Range<usize>,
) -> Vec<Id> {
    // What follows `::<` are the function's own type arguments.
    let words: BTreeSet<&str> = words(symbol.split("::<").next().unwrap_or(symbol)).collect();
    let shares = |&id: &Id| tokens(id).filter(|&at| words.contains(units.source.at(at))).count();
    let most = choices.iter().map(shares).max().unwrap_or(0);
    choices.iter().copied().filter(|id| shares(id) >= most.min(1)).collect()
}
