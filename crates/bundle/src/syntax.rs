//! Just enough of Rust's grammar to tell where each item starts and ends.

use crate::lexer::{tokenize, Kind, Token};
use std::ops::Range;

/// A text and its tokens. Indexes count only the tokens that are code.
pub(crate) struct Source<'a> {
    pub(crate) text: &'a str,
    code: Vec<Token>,
    /// The whitespace and the comments.
    pub(crate) trivia: Vec<Token>,
    /// For each token, the index after it, or after its closing bracket if it opens one.
    ends: Vec<usize>,
}

pub(crate) struct Item<'a> {
    /// Its keyword, `!` for a macro call, or `#` for an inner attribute.
    pub(crate) kind: &'a str,
    /// All of it, from its first attribute.
    pub(crate) tokens: Range<usize>,
    /// The `#` of each attribute.
    pub(crate) attributes: Vec<usize>,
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
    pub(crate) fn new(text: &'a str) -> Source<'a> {
        let is_trivia =
            |token: &Token| matches!(token.kind, Kind::Space | Kind::Comment | Kind::Doc);
        let (trivia, code): (Vec<Token>, Vec<Token>) =
            tokenize(text).into_iter().partition(is_trivia);
        let (mut ends, mut open): (Vec<usize>, _) = ((1..=code.len()).collect(), Vec::new());
        for (index, token) in code.iter().enumerate() {
            match &text[token.span.clone()] {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => open.pop().into_iter().for_each(|start| ends[start] = index + 1),
                _ => {}
            }
        }
        Source { text, code, trivia, ends }
    }

    pub(crate) fn len(&self) -> usize {
        self.code.len()
    }

    /// The text of a token, which is empty past either end.
    pub(crate) fn at(&self, index: usize) -> &'a str {
        self.code.get(index).map_or("", |token| &self.text[token.span.clone()])
    }

    /// The text of the token `distance` before `index`.
    pub(crate) fn before(&self, index: usize, distance: usize) -> &'a str {
        self.at(index.wrapping_sub(distance))
    }

    pub(crate) fn is_word(&self, index: usize) -> bool {
        self.code.get(index).is_some_and(|token| token.kind == Kind::Word)
    }

    /// Whether the tokens from `index` on are `words`.
    pub(crate) fn has(&self, index: usize, words: &[&str]) -> bool {
        words.iter().zip(index..).all(|(&word, index)| self.at(index) == word)
    }

    pub(crate) fn mentions(&self, mut tokens: Range<usize>, word: &str) -> bool {
        tokens.any(|index| self.at(index) == word)
    }

    /// The index after a token, or after the whole group that it opens.
    pub(crate) fn skip(&self, index: usize) -> usize {
        self.ends.get(index).copied().unwrap_or(self.len())
    }

    /// The indexes in `tokens` that are not inside one of its groups.
    pub(crate) fn outermost(&self, tokens: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        let Range { start, end } = tokens;
        std::iter::successors(Some(start), |&index| Some(self.skip(index)))
            .take_while(move |&i| i < end.min(self.len()))
    }

    /// The bytes of some tokens, of which there is at least one.
    pub(crate) fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.code[tokens.start].span.start..self.code[tokens.end - 1].span.end
    }

    /// The tokens of the attribute, inner or outer, whose `#` is at `index`.
    pub(crate) fn attribute(&self, index: usize) -> Range<usize> {
        index..self.skip(index + 1 + (self.at(index + 1) == "!") as usize)
    }

    /// The value of the string literal at `index`, of which only `\\` and `\"` are unescaped.
    pub(crate) fn string(&self, index: usize) -> Option<String> {
        let literal = self.at(index);
        let inner = literal
            .trim_start_matches('r')
            .trim_matches('#')
            .strip_prefix('"')?
            .strip_suffix('"')?;
        Some(if literal.starts_with('r') {
            inner.into()
        } else {
            inner.replace("\\\"", "\"").replace("\\\\", "\\")
        })
    }

    pub(crate) fn items(&self) -> Vec<Item<'a>> {
        self.items_in(0..self.len())
    }

    fn items_in(&self, mut tokens: Range<usize>) -> Vec<Item<'a>> {
        let mut items = Vec::new();
        while !tokens.is_empty() {
            let item = self.first_item(tokens.clone());
            tokens.start = item.tokens.end;
            items.push(item);
        }
        items
    }

    fn first_item(&self, Range { start, end: limit }: Range<usize>) -> Item<'a> {
        let (mut attributes, mut head) = (Vec::new(), start);
        while self.has(head, &["#", "["]) {
            attributes.push(head);
            head = self.skip(head + 1);
        }
        let keyword = self.keyword(head);
        let (kind, name_at) = match (self.at(keyword), self.at(keyword + 1)) {
            ("macro_rules", "!") | ("extern", "crate") | ("static", "mut") => {
                (self.at(keyword), keyword + 2)
            }
            ("#", _) => ("#", keyword + 3),
            ("use" | "impl", _) => (self.at(keyword), usize::MAX),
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
        let holds_items = matches!(kind, "mod" | "impl" | "trait") && self.at(last) == "{";
        let children = if holds_items { self.items_in(last + 1..end - 1) } else { Vec::new() };
        Item {
            kind,
            tokens: start..end,
            attributes,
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
