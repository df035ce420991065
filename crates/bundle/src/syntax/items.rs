//! Just enough of Rust's grammar to tell where each item starts and ends.

use super::source::Source;
use std::ops::Range;

pub(crate) struct Item<'a> {
    /// Its keyword, `!` for a macro call, or `#` for an inner attribute.
    pub(crate) kind: &'a str,
    /// All of it, from its first attribute.
    pub(crate) tokens: Range<usize>,
    /// From its visibility to its body or its end.
    pub(crate) header: Range<usize>,
    pub(crate) name: &'a str,
    pub(crate) name_at: usize,
    /// The items in the body of a module, a trait or an `impl`.
    pub(crate) children: Vec<Item<'a>>,
}

/// An item, and the item that holds it.
pub(crate) type Placed<'i, 'a> = (&'i Item<'a>, Option<&'i Item<'a>>);

impl<'a> Source<'a> {
    pub(crate) fn items(&self) -> Vec<Item<'a>> {
        self.items_in(0..self.len())
    }

    pub(crate) fn items_in(&self, mut tokens: Range<usize>) -> Vec<Item<'a>> {
        let mut items = Vec::new();
        while !tokens.is_empty() {
            let item = self.first_item(tokens.clone());
            tokens.start = item.tokens.end;
            items.push(item);
        }
        items
    }

    pub(crate) fn first_item(&self, Range { start, end: limit }: Range<usize>) -> Item<'a> {
        let mut head = start;
        while self.has(head, &["#", "["]) {
            head = self.skip(head + 1);
        }
        let keyword = self.keyword(head);
        let (kind, name_at) = match (self.at(keyword), self.at(keyword + 1)) {
            ("macro_rules", "!") | ("extern", "crate") | ("static", "mut") => {
                (self.at(keyword), keyword + 2)
            }
            ("#", _) => ("#", keyword + 3),
            ("use" | "impl", _) => (self.at(keyword), usize::MAX),
            ("::", _) => ("!", keyword),
            (_, "!" | "::") => ("!", keyword),
            (kind, _) => (kind, keyword + 1),
        };
        // Braces in a header are a constant between angle brackets.
        let has_body = !matches!(kind, "use" | "const" | "static" | "type");
        let is_body =
            |i: usize| has_body && self.at(i) == "{" && !matches!(self.at(self.skip(i)), ">" | ",");
        let is_last =
            |&i: &usize| self.at(i) == ";" || is_body(i) || kind == "#" && self.at(i) == "[";
        let last = self.outermost(keyword..limit).find(is_last).unwrap_or(limit - 1);
        let end = self.skip(last).clamp(start + 1, limit);
        let has_spare_semicolon = kind == "!" && end < limit && self.at(end) == ";";
        let holds_items = matches!(kind, "mod" | "impl" | "trait") && self.at(last) == "{";
        let children = if holds_items { self.items_in(last + 1..end - 1) } else { Vec::new() };
        Item {
            kind,
            tokens: start..end + has_spare_semicolon as usize,
            header: head..last,
            name: self.at(name_at),
            name_at,
            children,
        }
    }

    /// Passes over visibility and qualifiers.
    fn keyword(&self, mut at: usize) -> usize {
        loop {
            at = match (self.at(at), self.at(at + 1)) {
                ("pub", "(") => self.skip(at + 1),
                ("pub" | "unsafe" | "async", _)
                | ("const", "fn" | "unsafe" | "async" | "extern")
                | ("extern", "fn") => at + 1,
                ("extern", _) if self.at(at + 2) == "fn" => at + 2,
                _ => return at,
            };
        }
    }
}

pub(crate) fn is_type(item: &Item) -> bool {
    matches!(item.kind, "struct" | "enum" | "union" | "trait" | "type")
}

/// `items` and all within them, outer ones first.
pub(crate) fn walk<'i, 'a>(items: &'i [Item<'a>]) -> Vec<Placed<'i, 'a>> {
    let mut all: Vec<_> = items.iter().map(|item| (item, None)).collect();
    let mut next = 0;
    while let Some(&(parent, _)) = all.get(next) {
        all.extend(parent.children.iter().map(|child| (child, Some(parent))));
        next += 1;
    }
    all
}
