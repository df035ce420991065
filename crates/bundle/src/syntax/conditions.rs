//! `#[cfg(...)]` predicates.

use super::items::ItemKind;
use super::source::Source;
use std::ops::Range;

/// The truth of the `cfg` attribute at `attribute`, if it is one and `option` settles it. `option`
/// is given each `name` or `name="value"`.
pub(crate) fn evaluate(
    source: &Source,
    attribute: usize,
    option: &dyn Fn(&str) -> Option<bool>,
) -> Option<bool> {
    let open = source.past(attribute + 1, "!") + 2;
    source.has(open - 2, &["[", "cfg", "("]).then(|| predicate(source, open + 1, option))?
}

/// The truth of the predicate that starts at `at`.
pub(crate) fn predicate(
    source: &Source,
    at: usize,
    option: &dyn Fn(&str) -> Option<bool>,
) -> Option<bool> {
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

/// The tokens that the outer attribute at `attribute` applies to, from the first attribute that
/// they have. None where it would take more of Rust's grammar to tell.
pub(crate) fn extent(source: &Source, attribute: usize) -> Option<Range<usize>> {
    let start = source.attributes_before(attribute).last().unwrap_or(attribute);
    let limit = source.enclosing(start).next().map_or(source.len(), |open| source.inside(open).end);
    let item = source.first_item(start..limit);
    let head = item.header.start;
    let first_of =
        |marks: &[&str]| source.outermost(head..limit).find(|&at| marks.contains(&source.at(at)));
    let is_item = item.kind.is_type()
        || matches!(
            item.kind,
            ItemKind::Function
                | ItemKind::Module
                | ItemKind::Use
                | ItemKind::Impl
                | ItemKind::Const
                | ItemKind::Static
                | ItemKind::Extern
                | ItemKind::Macro
        );
    let end = match source.at(head) {
        _ if is_item => item.tokens.end,
        "let" => first_of(&[";"])? + 1,
        "{" | "unsafe" | "if" | "match" | "for" | "while" | "loop" => {
            let is_last_block = |&at: &usize| {
                source.at(at) == "{"
                    && !matches!(source.at(source.skip(at)), "else" | "=" | "." | "in")
            };
            source.skip(source.outermost(head..limit).find(is_last_block)?)
        }
        _ => match first_of(&[";", ",", "<", "|", "$", "{"]) {
            Some(at) if matches!(source.at(at), ";" | ",") => at + 1,
            Some(at) if source.at(at) == "{" && matches!(source.before(at, 1), "!" | ">") => {
                source.skip(at) + matches!(source.at(source.skip(at)), "," | ";") as usize
            }
            Some(_) => return None,
            None => limit,
        },
    };
    Some(start..end)
}
