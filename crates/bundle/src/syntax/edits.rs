//! Changes to a text, gathered first and applied together.

use super::lexer::Kind;
use super::source::Source;
use std::ops::Range;

pub(crate) struct Edits<'s, 'a> {
    source: &'s Source<'a>,
    changes: Vec<(Range<usize>, String)>,
}

impl<'s, 'a> Edits<'s, 'a> {
    pub(crate) fn new(source: &'s Source<'a>) -> Self {
        Edits { source, changes: Vec::new() }
    }

    pub(crate) fn replace(&mut self, tokens: Range<usize>, text: impl Into<String>) {
        self.changes.push((self.source.bytes(tokens), text.into()));
    }

    pub(crate) fn replace_bytes(&mut self, bytes: Range<usize>, text: &str) {
        self.changes.push((bytes, text.into()));
    }

    pub(crate) fn insert_before(&mut self, token: usize, text: impl Into<String>) {
        let at = self.source.bytes(token..token + 1).start;
        self.changes.push((at..at, text.into()));
    }

    pub(crate) fn insert_after(&mut self, token: usize, text: impl Into<String>) {
        let at = self.source.bytes(token..token + 1).end;
        self.changes.push((at..at, text.into()));
    }

    /// Removes tokens, and their lines if nothing else is on them.
    pub(crate) fn remove(&mut self, tokens: Range<usize>) {
        self.remove_bytes(self.source.bytes(tokens));
    }

    /// Removes an item with its documentation and the comment lines directly above it.
    pub(crate) fn remove_item(&mut self, tokens: Range<usize>) {
        let text = self.source.text;
        let mut bytes = self.source.bytes(tokens);
        let earlier = &self.source.trivia
            [..self.source.trivia.partition_point(|t| t.span.end <= bytes.start)];
        let mut edge = bytes.start;
        for token in earlier.iter().rev() {
            if token.span.end != edge {
                break;
            }
            edge = token.span.start;
            let is_inner = text[token.span.clone()].get(2..3) == Some("!");
            let is_near = text[token.span.end..bytes.start].matches('\n').count() < 2;
            let starts_line =
                text[..token.span.start].trim_end_matches([' ', '\t']).ends_with('\n');
            if token.kind == Kind::Doc && !is_inner
                || token.kind == Kind::Comment && is_near && starts_line
            {
                bytes.start = token.span.start;
            }
        }
        self.remove_bytes(bytes);
    }

    pub(crate) fn remove_bytes(&mut self, bytes: Range<usize>) {
        let before = self.source.text[..bytes.start].trim_end_matches([' ', '\t']);
        let after = self.source.text[bytes.end..].trim_start_matches([' ', '\t']);
        let starts_a_line = before.is_empty() || before.ends_with('\n');
        let ends_a_line = after.starts_with('\n');
        if starts_a_line && ends_a_line {
            self.replace_bytes(before.len()..self.source.text.len() - after.len() + 1, "");
        } else if ends_a_line {
            self.replace_bytes(before.len()..bytes.end, "");
        } else {
            self.replace_bytes(bytes, " ");
        }
    }

    /// The changed text. A change that lies within a wider one is dropped.
    pub(crate) fn apply(mut self) -> String {
        self.changes
            .sort_by_key(|(bytes, _)| (bytes.start, !bytes.is_empty(), usize::MAX - bytes.end));
        let mut text = String::new();
        let mut copied = 0;
        for (bytes, replacement) in self.changes {
            if bytes.start >= copied || bytes.end > copied {
                text += &self.source.text[copied..bytes.start.max(copied)];
                text += &replacement;
                copied = bytes.end;
            }
        }
        text + &self.source.text[copied..]
    }
}
