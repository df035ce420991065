//! `#[cfg(...)]` predicates.

use crate::syntax::Source;

/// The truth of the `cfg` attribute at `attribute`, if it is one and `option` settles it. `option`
/// is given each `name` or `name="value"`.
pub(crate) fn evaluate(
    source: &Source,
    attribute: usize,
    option: &dyn Fn(&str) -> Option<bool>,
) -> Option<bool> {
    let open = attribute + 3 + (source.at(attribute + 1) == "!") as usize;
    source.has(open - 2, &["[", "cfg", "("]).then(|| predicate(source, open + 1, option))?
}

fn predicate(source: &Source, at: usize, option: &dyn Fn(&str) -> Option<bool>) -> Option<bool> {
    match (source.at(at), source.at(at + 1)) {
        ("not", "(") => predicate(source, at + 2, option).map(|truth| !truth),
        (join @ ("all" | "any"), "(") => {
            let inside = source.outermost(at + 2..source.skip(at + 1) - 1);
            let starts = inside.filter(|&i| i == at + 2 || source.before(i, 1) == ",");
            let truths: Vec<Option<bool>> = starts.map(|i| predicate(source, i, option)).collect();
            let decisive = join == "any";
            if truths.contains(&Some(decisive)) {
                return Some(decisive);
            }
            (!truths.contains(&None)).then_some(!decisive)
        }
        (name, "=") => option(&format!("{name}={}", source.at(at + 2))),
        (name, _) => option(name),
    }
}
