//! One round of removal: from rustc's warnings to the items and imports that can go.

use crate::edits::Edits;
use crate::imports::{self, Import, Tree};
use crate::names::Names;
use crate::rustc::Diagnostic;
use crate::settle::settle;
use crate::syntax::{walk, Item, Placed, Source};
use crate::unseen::{acts_only_by_name, unseen_code};
use std::collections::BTreeSet;
use std::ops::Range;

pub(crate) const LINTS: [&str; 3] = ["dead_code", "unused_macros", "unused_imports"];

/// Items by their library and their name, which hold from one round to the next.
pub(crate) type Labels = BTreeSet<(String, String)>;

/// `text` without what `diagnostics` call dead, except for `pins`, and the items that went.
/// `options` are the `cfg` options that rustc had.
pub(crate) fn remove(
    text: &str,
    libraries: &[&str],
    diagnostics: &[Diagnostic],
    options: &[String],
    pins: &Labels,
) -> (String, Labels) {
    let source = Source::new(text);
    let items = source.items();
    let all = walk(&items);
    let names = Names::new(&source, &all, libraries);
    let label = |item: &Item| (names.library(item.tokens.start).into(), item.name.into());

    let starts: BTreeSet<usize> = spans(diagnostics, &LINTS[..2]).map(|span| span.start).collect();
    let is_dead = |item: &Item| {
        !item.name.is_empty()
            && starts.contains(&source.bytes(item.name_at..item.name_at + 1).start)
    };
    let unseen = unseen_code(&source, &all, options);
    let may_go = |item: &Item| {
        is_dead(item) || unseen.contains(&item.tokens) && acts_only_by_name(&source, &all, item)
    };
    let dead: Vec<Placed> = all.iter().copied().filter(|(item, _)| may_go(item)).collect();
    let pinned = dead.iter().filter(|(item, _)| pins.contains(&label(item)));
    let kept = pinned.map(|(item, _)| item.name_at).collect();
    let removed = settle(&source, &all, &names, &dead, &unseen, kept);

    let mut edits = Edits::new(&source);
    removed.iter().for_each(|item| edits.remove_item(item.tokens.clone()));
    // A trait or a glob may be used without being named.
    let is_needed_unseen = |tree: &Tree| {
        let module = all
            .iter()
            .rev()
            .find(|(item, _)| item.kind == "mod" && item.tokens.contains(&tree.path.start));
        let is_near = |code: &Range<usize>| {
            module.is_none_or(|(module, _)| module.tokens.contains(&code.start))
        };
        let may_be_used = |name: &&str| {
            !name.starts_with(char::is_lowercase)
                || unseen.iter().any(|code| source.mentions(code.clone(), name))
        };
        source.before(tree.path.start, 2) != "pub"
            && unseen.iter().any(is_near)
            && tree.names(&source).iter().any(may_be_used)
    };
    // rustc would find these too, at the cost of a run for each link in a chain of re-exports.
    let is_dangling = |import: &Import, tree: &Tree| {
        let is_removed = |item: &Item| removed.iter().any(|gone| gone.tokens == item.tokens);
        let name = tree.imported(&source).unwrap_or_default();
        let mut found = names.reachable(names.library(tree.path.start), name);
        found.retain(|(_, parent)| parent.is_none_or(|parent| parent.kind == "mod"));
        !name.is_empty()
            && !found.is_empty()
            && found.iter().all(|(item, _)| is_removed(item))
            && !["std", "core", "alloc"]
                .iter()
                .any(|own| source.mentions(import.tokens.clone(), own))
    };
    let unused: Vec<_> = spans(diagnostics, &LINTS[2..]).collect();
    drop_imports(&source, &all, &mut edits, &|import, tree| {
        is_dangling(import, tree) || is_within(&source, tree, &unused) && !is_needed_unseen(tree)
    });
    let named = removed.iter().filter(|item| is_dead(item));
    (remove_empty(edits.apply()), named.map(|item| label(item)).collect())
}

/// `text` without the imports that `diagnostics` cannot resolve, if there are any.
pub(crate) fn remove_dangling_imports(text: &str, diagnostics: &[Diagnostic]) -> Option<String> {
    let source = Source::new(text);
    let (items, mut edits) = (source.items(), Edits::new(&source));
    let unresolved: Vec<_> = spans(diagnostics, &["E0432"]).collect();
    drop_imports(&source, &walk(&items), &mut edits, &|_, tree| {
        is_within(&source, tree, &unresolved)
    });
    Some(remove_empty(edits.apply())).filter(|mended| mended != text)
}

fn spans<'d>(
    diagnostics: &'d [Diagnostic],
    codes: &'d [&str],
) -> impl Iterator<Item = &'d Range<usize>> {
    diagnostics
        .iter()
        .filter(|diagnostic| codes.contains(&&diagnostic.code[..]))
        .flat_map(|diagnostic| &diagnostic.spans)
}

fn is_within(source: &Source, tree: &Tree, spans: &[&Range<usize>]) -> bool {
    let bytes = source.bytes(tree.path.clone());
    spans.iter().any(|span| span.start < bytes.end && bytes.start < span.end)
}

fn drop_imports(
    source: &Source,
    all: &[Placed],
    edits: &mut Edits,
    goes: &dyn Fn(&Import, &Tree) -> bool,
) {
    // An import within a macro may be needed by another of its calls.
    let is_in_macro = |at: usize| {
        all.iter()
            .any(|(item, _)| matches!(item.kind, "macro_rules" | "!") && item.tokens.contains(&at))
    };
    for import in imports::all(source).iter().filter(|import| !is_in_macro(import.tokens.start)) {
        let is_dropped = |tree: &Tree| goes(import, tree);
        match all
            .iter()
            .find(|(item, _)| item.kind == "use" && item.tokens.end == import.tokens.end)
        {
            Some((item, _)) => import.drop(source, edits, item.tokens.clone(), &is_dropped),
            None if source.before(import.tokens.start, 1) == "]" => {}
            None => import.drop(source, edits, import.tokens.clone(), &is_dropped),
        }
    }
}

/// Removes modules and inherent `impl`s that hold nothing of use outside them.
fn remove_empty(text: String) -> String {
    let source = Source::new(&text);
    let (items, mut edits) = (source.items(), Edits::new(&source));
    for (item, _) in walk(&items) {
        let is_container = item.kind == "mod"
            || item.kind == "impl" && !source.mentions(item.header.clone(), "for");
        let has = |item: &Item, word| source.mentions(item.tokens.start..item.header.end, word);
        let is_local = |child: &Item| match child.kind {
            "#" => true,
            "use" => !has(child, "pub"),
            "macro_rules" => {
                !has(child, "macro_export") && !source.mentions(item.tokens.clone(), "macro_use")
            }
            _ => false,
        };
        if is_container && item.children.iter().all(is_local) {
            edits.remove_item(item.tokens.clone());
        }
    }
    let smaller = edits.apply();
    if smaller == text {
        text
    } else {
        remove_empty(smaller)
    }
}
