//! The text of the units that stay.

use super::units::{Id, Units, ROOT};
use crate::syntax::{imports, Edits, ItemKind};

/// The outermost units that go.
fn going<'u>(units: &'u Units, stays: &'u [bool]) -> impl Iterator<Item = Id> + 'u {
    units.ids().filter(|&id| id != ROOT && !stays[id] && stays[units[id].parent])
}

/// With spaces for what goes, so that every place that rustc names is one of the whole text.
pub(super) fn blanked(units: &Units, stays: &[bool]) -> String {
    let source = &units.source;
    let mut bytes = source.text.as_bytes().to_vec();
    for id in going(units, stays) {
        let mut tokens = units[id].tokens.clone();
        if units[id].kind == ItemKind::Leaf {
            // A group goes with its last leaf, since its own path may lead nowhere now.
            let siblings = &units[units[id].parent].children;
            let is_empty = |open: usize| {
                siblings.iter().all(|&leaf| {
                    !stays[leaf] || !source.inside(open).contains(&units[leaf].tokens.start)
                })
            };
            if let Some(open) =
                source.enclosing(tokens.start).take_while(|&open| is_empty(open)).last()
            {
                let before = (0..open).rev().find(|&at| matches!(source.at(at), "{" | ","));
                tokens = before.map_or(open, |at| at + 1)..source.skip(open);
            }
            tokens.end = source.past(tokens.end, ",");
        }
        let mut range = source.bytes(tokens.clone());
        // Its documentation would be left with nothing to document.
        let gap = tokens.start.checked_sub(1).map_or(0, |last| source.bytes(last..last + 1).end)
            ..range.start;
        let is_outer_doc = |at: &usize| matches!(source.text.get(*at..at + 3), Some("///" | "/**"));
        range.start = gap.into_iter().find(is_outer_doc).unwrap_or(range.start);
        blank(&mut bytes[range]);
    }
    String::from_utf8_lossy(&bytes).into()
}

/// Line ends stay.
pub(super) fn blank(bytes: &mut [u8]) {
    bytes.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
}

pub(super) fn removed(units: &Units, stays: &[bool]) -> String {
    let source = &units.source;
    let mut edits = Edits::new(source);
    for id in going(units, stays).filter(|&id| units[id].kind != ItemKind::Leaf) {
        edits.remove_item(units[id].tokens.clone());
    }
    for unit in
        units.ids().filter(|&id| stays[id] && units[id].kind == ItemKind::Use).map(|id| &units[id])
    {
        let goes = |tokens: &_| {
            unit.children.iter().any(|&leaf| !stays[leaf] && units[leaf].tokens == *tokens)
        };
        for import in imports::within(source, unit.tokens.clone()) {
            import.drop(source, &mut edits, unit.tokens.clone(), &goes);
        }
    }
    edits.apply()
}
