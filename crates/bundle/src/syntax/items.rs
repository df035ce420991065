//! Just enough of Rust's grammar to tell where each item starts and ends.

use super::source::Source;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ItemKind {
    Function,
    Const,
    Static,
    Struct,
    Enum,
    Union,
    Trait,
    Type,
    Module,
    Use,
    Impl,
    Extern,
    /// A `macro_rules!`.
    Macro,
    /// A call of a macro.
    Call,
    InnerAttribute,
    /// One thing that a `use` imports. Only the pruner takes it for an item.
    Leaf,
    /// What is no item, such as a statement.
    Other,
}

impl ItemKind {
    pub(crate) fn of(keyword: &str) -> ItemKind {
        match keyword {
            "fn" => ItemKind::Function,
            "const" => ItemKind::Const,
            "static" => ItemKind::Static,
            "struct" => ItemKind::Struct,
            "enum" => ItemKind::Enum,
            "union" => ItemKind::Union,
            "trait" => ItemKind::Trait,
            "type" => ItemKind::Type,
            "mod" => ItemKind::Module,
            "use" => ItemKind::Use,
            "impl" => ItemKind::Impl,
            "extern" => ItemKind::Extern,
            "macro_rules" => ItemKind::Macro,
            _ => ItemKind::Other,
        }
    }

    /// Whether it declares a type or a trait.
    pub(crate) fn is_type(self) -> bool {
        use ItemKind::{Enum, Struct, Trait, Type, Union};
        matches!(self, Struct | Enum | Union | Trait | Type)
    }
}

pub(crate) struct Item<'a> {
    pub(crate) kind: ItemKind,
    /// All of it, from its first attribute.
    pub(crate) tokens: Range<usize>,
    /// From its visibility to its body or its end.
    pub(crate) header: Range<usize>,
    pub(crate) name: &'a str,
    pub(crate) name_at: usize,
    /// The items in the body of a module, a trait or an `impl`.
    pub(crate) children: Vec<Item<'a>>,
}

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
                (ItemKind::of(self.at(keyword)), keyword + 2)
            }
            ("#", _) => (ItemKind::InnerAttribute, keyword + 3),
            ("use" | "impl", _) => (ItemKind::of(self.at(keyword)), usize::MAX),
            ("::", _) | (_, "!" | "::") => (ItemKind::Call, keyword),
            (word, _) => (ItemKind::of(word), keyword + 1),
        };
        // Braces in a header are a constant between angle brackets.
        let has_body =
            !matches!(kind, ItemKind::Use | ItemKind::Const | ItemKind::Static | ItemKind::Type);
        let is_body =
            |i: usize| has_body && self.at(i) == "{" && !matches!(self.at(self.skip(i)), ">" | ",");
        let is_last = |&i: &usize| {
            self.at(i) == ";" || is_body(i) || kind == ItemKind::InnerAttribute && self.at(i) == "["
        };
        let last = self.outermost(keyword..limit).find(is_last).unwrap_or(limit - 1);
        let end = self.skip(last).clamp(start + 1, limit);
        let has_spare_semicolon = kind == ItemKind::Call && end < limit && self.at(end) == ";";
        let holds_items = matches!(kind, ItemKind::Module | ItemKind::Impl | ItemKind::Trait)
            && self.at(last) == "{";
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
