//! A text as tokens and the brackets that group them.

use super::lexer::{tokenize, Kind, Token};
use std::ops::Range;

/// A text and its tokens. Indexes count only the tokens that are code.
pub(crate) struct Source<'a> {
    pub(crate) text: &'a str,
    code: Vec<Token>,
    /// The whitespace and the comments.
    pub(crate) trivia: Vec<Token>,
    /// For each token, the index after it, or after its closing bracket if it opens one.
    ends: Vec<usize>,
    /// For each token, the opening bracket that it is within. A closing one is within its partner.
    parents: Vec<Option<usize>>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(text: &'a str) -> Source<'a> {
        let is_trivia =
            |token: &Token| matches!(token.kind, Kind::Space | Kind::Comment | Kind::Doc);
        let (trivia, code): (Vec<Token>, Vec<Token>) =
            tokenize(text).into_iter().partition(is_trivia);
        let mut ends = Vec::from_iter(1..=code.len());
        let mut open = Vec::new();
        let mut parents = Vec::with_capacity(code.len());
        for (index, token) in code.iter().enumerate() {
            parents.push(open.last().copied());
            match &text[token.span.clone()] {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => {
                    if let Some(start) = open.pop() {
                        ends[start] = index + 1;
                    }
                }
                _ => {}
            }
        }
        Source { text, code, trivia, ends, parents }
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

    /// The index after the token at `index` if that is `optional`, and otherwise `index`.
    pub(crate) fn past(&self, index: usize, optional: &str) -> usize {
        index + usize::from(self.at(index) == optional)
    }

    /// The index of the token before `index` if that is `optional`, and otherwise `index`.
    pub(crate) fn back_over(&self, index: usize, optional: &str) -> usize {
        index - usize::from(self.before(index, 1) == optional)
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

    /// The byte at which a token starts.
    pub(crate) fn start_of(&self, index: usize) -> usize {
        self.code[index].span.start
    }

    /// The tokens of the attribute, inner or outer, whose `#` is at `index`.
    pub(crate) fn attribute(&self, index: usize) -> Range<usize> {
        index..self.skip(self.past(index + 1, "!"))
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

    /// The opening brackets around a token, from the inside out.
    pub(crate) fn enclosing(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        let parent = |index: &usize| self.parents.get(*index).copied().flatten();
        std::iter::successors(parent(&index), parent)
    }

    /// The tokens between the bracket at `open` and its partner.
    pub(crate) fn inside(&self, open: usize) -> Range<usize> {
        open + 1..(self.skip(open) - 1).max(open + 1)
    }

    /// The parts of the group at `open` that commas separate.
    pub(crate) fn arguments(&self, open: usize) -> Vec<Range<usize>> {
        let Range { mut start, end } = self.inside(open);
        let commas = self.outermost(start..end).filter(|&index| self.at(index) == ",");
        let parts = commas.chain([end]).map(|stop| std::mem::replace(&mut start, stop + 1)..stop);
        parts.filter(|part| !part.is_empty()).collect()
    }

    pub(crate) fn slice(&self, tokens: Range<usize>) -> &'a str {
        &self.text[self.bytes(tokens)]
    }

    /// The text from its first token to its last.
    pub(crate) fn whole(&self) -> &'a str {
        if self.code.is_empty() {
            ""
        } else {
            self.slice(0..self.len())
        }
    }

    /// The token that a byte is in, or else the next.
    pub(crate) fn token_at(&self, byte: usize) -> usize {
        self.code.partition_point(|token| token.span.end <= byte)
    }

    /// Whether the token is the name in a call of a macro.
    pub(crate) fn is_call(&self, index: usize) -> bool {
        self.is_word(index)
            && self.at(index + 1) == "!"
            && matches!(self.at(index + 2), "(" | "[" | "{")
            && !matches!(self.at(index), "if" | "while" | "match" | "return" | "in" | "break")
            && self.before(index, 1) != "$"
    }

    /// Where the path starts whose last segment is at `index`.
    pub(crate) fn path_start(&self, mut index: usize) -> usize {
        while self.before(index, 1) == "::" {
            if !self.continues_a_path(index - 1) {
                return index - 1;
            }
            index -= 2;
        }
        index
    }

    /// Whether the `::` at `colons` follows a segment, and so does not start a path.
    pub(crate) fn continues_a_path(&self, colons: usize) -> bool {
        const KEYWORDS: &str =
            "use as in return mut dyn impl for let if match while where else const";
        match self.before(colons, 1) {
            ">" => !matches!(self.before(colons, 2), "-" | "="),
            word => {
                self.is_word(colons.wrapping_sub(1)) && !KEYWORDS.split(' ').any(|key| key == word)
            }
        }
    }

    /// The name of the outermost `macro_rules!` whose body holds the token.
    pub(crate) fn macro_around(&self, index: usize) -> Option<usize> {
        let rules = self.enclosing(index).filter(|&open| self.before(open, 3) == "macro_rules");
        rules.last().map(|open| open - 1)
    }

    /// Whether a macro's definition or the arguments of a call hold the token.
    pub(crate) fn is_in_macro(&self, index: usize) -> bool {
        self.is_an_argument(index) || self.macro_around(index).is_some()
    }

    /// Whether the arguments of a call of a macro hold the token.
    pub(crate) fn is_an_argument(&self, index: usize) -> bool {
        self.enclosing(index).any(|open| self.is_call(open.wrapping_sub(2)))
    }

    /// The `#` of each outer attribute directly before the token.
    pub(crate) fn attributes_before(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        let previous = |index: &usize| {
            let open = self.enclosing(index.checked_sub(1)?).next()?;
            (self.before(*index, 1) == "]" && self.before(open, 1) == "#").then(|| open - 1)
        };
        std::iter::successors(previous(&index), previous)
    }

    /// The `#` of `macro_export`, if the macro whose name is at `name` has that attribute.
    pub(crate) fn export_of(&self, name: usize) -> Option<usize> {
        let keyword = self.back_over(name, "$") - 2;
        self.attributes_before(keyword).find(|&at| self.at(at + 2) == "macro_export")
    }

    /// The name of every `macro_rules!`, at any depth.
    pub(crate) fn macro_names(&self) -> impl Iterator<Item = usize> + '_ {
        let definitions = (0..self.len()).filter(|&at| self.has(at, &["macro_rules", "!"]));
        definitions.map(|at| self.past(at + 2, "$"))
    }

    /// The opening bracket of what each rule of the macro at `name` expands to.
    pub(crate) fn transcribers(&self, name: usize) -> impl Iterator<Item = usize> + '_ {
        let rules = self.outermost(self.inside(name + 1));
        rules.filter(|&at| self.before(at, 2) == "=" && self.before(at, 1) == ">")
    }
}
