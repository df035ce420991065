//! One round of removal: from rustc's warnings to the items and imports that can go.

use crate::conditions::evaluate;
use crate::edits::Edits;
use crate::imports::{self, Tree};
use crate::rustc::Diagnostic;
use crate::syntax::{walk, Item, Source};
use std::collections::BTreeSet;
use std::ops::Range;

pub(crate) const LINTS: [&str; 3] = ["dead_code", "unused_macros", "unused_imports"];

/// Names to keep although they are dead, each perhaps only as a member of one type.
pub(crate) type Pins = BTreeSet<(Option<String>, String)>;

type Placed<'i, 'a> = (&'i Item<'a>, Option<&'i Item<'a>>);

/// `text` without what `diagnostics` call dead, and the names of the items that went. `options`
/// are the `cfg` options that rustc had.
pub(crate) fn remove(
    text: &str,
    diagnostics: &[Diagnostic],
    options: &[String],
    pins: &Pins,
) -> (String, BTreeSet<String>) {
    let source = Source::new(text);
    let items = source.items();
    let all = walk(&items);
    let mut pins = pins.clone();
    // rustc did not look at the code for other machines, so all that it names has to stay.
    let unseen = unseen_code(&source, &all, options);
    unseen.iter().for_each(|tokens| pin_names(&source, tokens.clone(), &mut pins));

    let starts: BTreeSet<usize> = spans(diagnostics, &LINTS[..2]).map(|span| span.start).collect();
    let is_dead = |item: &Item| {
        !item.name.is_empty()
            && starts.contains(&source.bytes(item.name_at..item.name_at + 1).start)
    };
    let dead: Vec<Placed> = all.iter().copied().filter(|(item, _)| is_dead(item)).collect();
    let (going, removed) = settle(&source, &all, &dead, &mut pins);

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
            !name.starts_with(char::is_lowercase) || pins.iter().any(|pin| pin.1 == *name)
        };
        source.before(tree.path.start, 2) != "pub"
            && unseen.iter().any(is_near)
            && tree.names(&source).iter().any(may_be_used)
    };
    drop_imports(
        &source,
        &all,
        &mut edits,
        spans(diagnostics, &LINTS[2..]).collect(),
        &is_needed_unseen,
    );
    (remove_empty(edits.apply()), going.iter().map(|(item, _)| item.name.into()).collect())
}

/// `text` without the imports that `diagnostics` cannot resolve, if there are any.
pub(crate) fn remove_dangling_imports(text: &str, diagnostics: &[Diagnostic]) -> Option<String> {
    let source = Source::new(text);
    let (items, mut edits) = (source.items(), Edits::new(&source));
    drop_imports(
        &source,
        &walk(&items),
        &mut edits,
        spans(diagnostics, &["E0432"]).collect(),
        &|_| false,
    );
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

/// The dead items that can go, and those with all that goes along with them. What stays pins what
/// it names, until nothing more is pinned.
fn settle<'i, 'a>(
    source: &Source,
    all: &[Placed<'i, 'a>],
    dead: &[Placed<'i, 'a>],
    pins: &mut Pins,
) -> (Vec<Placed<'i, 'a>>, Vec<&'i Item<'a>>) {
    loop {
        let is_pinned = |(item, parent): &Placed| {
            let is_member = |of: &String| {
                parent.is_some_and(|parent| source.mentions(parent.header.clone(), of))
            };
            pins.iter().any(|(of, name)| name == item.name && of.as_ref().is_none_or(is_member))
        };
        let (staying, going): (Vec<Placed>, Vec<Placed>) =
            dead.iter().copied().partition(is_pinned);
        let mut removed: Vec<&Item> = going.iter().map(|placed| placed.0).collect();
        removed.extend(dependents(source, all, &going));

        let known = pins.len();
        for item in staying.iter().map(|placed| placed.0).chain(dependents(source, all, &staying)) {
            // The methods of an inherent `impl` are judged one by one.
            if item.kind != "impl" || source.mentions(item.header.clone(), "for") {
                pin_names(source, item.tokens.clone(), pins);
            }
        }
        // A type that is never made may still stand in a signature.
        let mut stays = vec![true; source.len()];
        let imports = all.iter().map(|placed| placed.0).filter(|item| item.kind == "use");
        imports
            .chain(removed.iter().copied())
            .for_each(|item| stays[item.tokens.clone()].fill(false));
        let words: BTreeSet<&str> =
            (0..source.len()).filter(|&at| stays[at]).map(|at| source.at(at)).collect();
        let types = going.iter().filter(|(item, _)| is_type(item) && words.contains(item.name));
        pins.extend(types.map(|(item, _)| (None, item.name.into())));
        if pins.len() == known {
            return (going, removed);
        }
    }
}

fn is_type(item: &Item) -> bool {
    matches!(item.kind, "struct" | "enum" | "union" | "trait" | "type")
}

/// What cannot exist without `items`: the `impl`s of types and traits, the macros that make only
/// those, and the implementations of a trait's methods.
fn dependents<'i, 'a>(
    source: &Source,
    all: &[Placed<'i, 'a>],
    items: &[Placed],
) -> Vec<&'i Item<'a>> {
    let names_a_type = |header: Range<usize>| {
        items.iter().any(|(item, _)| is_type(item) && source.mentions(header.clone(), item.name))
    };
    let makes_only_their_impls = |rules: &Item| {
        let (mut at, mut found) = (rules.header.end, false);
        while at < rules.tokens.end {
            if source.at(at) == "impl" {
                let body = source
                    .outermost(at..rules.tokens.end)
                    .find(|&i| source.at(i) == "{")
                    .unwrap_or(at);
                if !names_a_type(at..body) {
                    return false;
                }
                (at, found) = (source.skip(body), true);
            } else if matches!(
                source.at(at),
                "fn" | "struct" | "enum" | "const" | "static" | "let" | "!"
            ) {
                return false;
            } else {
                at += 1;
            }
        }
        found
    };
    let macros: Vec<&str> = all
        .iter()
        .filter(|(item, _)| item.kind == "macro_rules" && makes_only_their_impls(item))
        .map(|(item, _)| item.name)
        .collect();
    let implements_a_method = |method: &Item, block: &Item| {
        let is_its_trait = |owner: &Item| {
            owner.kind == "trait" && source.mentions(block.header.clone(), owner.name)
        };
        let is_trait_impl = block.kind == "impl" && source.mentions(block.header.clone(), "for");
        is_trait_impl
            && items
                .iter()
                .any(|(item, owner)| item.name == method.name && owner.is_some_and(is_its_trait))
    };
    let depends = |&&(item, parent): &&Placed| match item.kind {
        "impl" => names_a_type(item.header.clone()),
        "macro_rules" | "!" => macros.contains(&item.name),
        _ => parent.is_some_and(|block| implements_a_method(item, block)),
    };
    all.iter().filter(depends).map(|placed| placed.0).collect()
}

fn pin_names(source: &Source, tokens: Range<usize>, pins: &mut Pins) {
    for at in tokens.filter(|&at| source.is_word(at)) {
        let owner = source.before(at, 2);
        let is_member = source.before(at, 1) == "::"
            && owner.len() > 1
            && owner != "Self"
            && owner.starts_with(char::is_uppercase);
        pins.insert((is_member.then(|| owner.into()), source.at(at).into()));
    }
}

/// The code under each `cfg` that is false on this machine.
fn unseen_code(source: &Source, all: &[Placed], options: &[String]) -> Vec<Range<usize>> {
    let holds = |option: &str| Some(options.iter().any(|known| known == option));
    let attributes = (0..source.len())
        .filter(|&at| source.at(at) == "#" && evaluate(source, at, &holds) == Some(false));
    let extent = |at: usize| match all
        .iter()
        .find(|(item, _)| item.attributes.contains(&at) || item.tokens.start == at)
    {
        Some((inner, Some(module))) if inner.kind == "#" => module.tokens.clone(),
        Some((item, _)) => item.tokens.clone(),
        None => {
            at..source
                .outermost(at..source.len())
                .find(|&i| matches!(source.at(i), ";" | "}" | ")" | "]"))
                .unwrap_or(at)
        }
    };
    attributes.map(extent).collect()
}

fn drop_imports(
    source: &Source,
    all: &[Placed],
    edits: &mut Edits,
    spans: Vec<&Range<usize>>,
    is_kept: &dyn Fn(&Tree) -> bool,
) {
    let is_dropped = |tree: &Tree| {
        let bytes = source.bytes(tree.path.clone());
        spans.iter().any(|span| span.start < bytes.end && bytes.start < span.end) && !is_kept(tree)
    };
    // An import within a macro may be needed by another of its calls.
    let is_in_macro = |at: usize| {
        all.iter()
            .any(|(item, _)| matches!(item.kind, "macro_rules" | "!") && item.tokens.contains(&at))
    };
    for import in imports::all(source).iter().filter(|import| !is_in_macro(import.tokens.start)) {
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

/// Removes modules and inherent `impl`s that hold nothing.
fn remove_empty(text: String) -> String {
    let source = Source::new(&text);
    let (items, mut edits) = (source.items(), Edits::new(&source));
    for (item, _) in walk(&items) {
        let is_container = item.kind == "mod"
            || item.kind == "impl" && !source.mentions(item.header.clone(), "for");
        if is_container && item.children.iter().all(|child| child.kind == "#") {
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
