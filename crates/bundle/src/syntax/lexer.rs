//! Rust's tokens. Every byte of any text belongs to exactly one.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Space,
    Comment,
    Doc,
    /// An identifier, a keyword or a number.
    Word,
    Lifetime,
    /// A string or a character, of any kind.
    Literal,
    /// `::`, or any other single character.
    Mark,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) span: Range<usize>,
}

pub(crate) fn tokenize(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let (kind, len) = first_token(&text[at..]);
        tokens.push(Token { kind, span: at..at + len });
        at += len;
    }
    tokens
}

fn first_token(text: &str) -> (Kind, usize) {
    let run = |from: usize, belongs: fn(char) -> bool| {
        text.len() - text[from..].trim_start_matches(belongs).len()
    };
    let first = text.chars().next().unwrap_or_default();
    match text.as_bytes() {
        [b'/', b'/', ..] => (comment_kind(text), run(0, |c| c != '\n')),
        [b'/', b'*', ..] => (comment_kind(text), block_comment(text.as_bytes())),
        [b':', b':', ..] => (Kind::Mark, 2),
        [b'"', ..] => (Kind::Literal, quoted(text.as_bytes(), 0)),
        [b'\'', b'\\', ..] => (Kind::Literal, quoted(text.as_bytes(), 0)),
        [b'\'', ..] => match text.char_indices().nth(2) {
            Some((end, '\'')) => (Kind::Literal, end + 1),
            _ => (Kind::Lifetime, run(1, is_word)),
        },
        _ if first.is_whitespace() => (Kind::Space, run(0, char::is_whitespace)),
        _ if !is_word(first) => (Kind::Mark, first.len_utf8()),
        bytes => {
            let len = run(0, is_word);
            let quote = run(len, |c| c == '#');
            match (&text[..len], bytes.get(quote)) {
                ("r" | "br" | "cr", Some(b'"')) => {
                    let close = format!("\"{}", &text[len..quote]);
                    let end = text[quote + 1..].find(&close).map(|at| quote + 1 + at + close.len());
                    (Kind::Literal, end.unwrap_or(text.len()))
                }
                ("b" | "c", Some(b'"')) | ("b", Some(b'\'')) if quote == len => {
                    (Kind::Literal, quoted(bytes, len))
                }
                ("r", _) if quote == len + 1 => (Kind::Word, run(quote, is_word)),
                _ => (Kind::Word, len),
            }
        }
    }
}

/// The identifiers and numbers in a message or a symbol.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word(c)).filter(|word| !word.is_empty())
}

fn is_word(c: char) -> bool {
    c == '_' || c.is_ascii_alphanumeric() || !c.is_ascii() && !c.is_whitespace()
}

fn comment_kind(text: &str) -> Kind {
    let starts = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    if starts(&["///", "//!", "/**", "/*!"]) && !starts(&["////", "/***", "/**/"]) {
        Kind::Doc
    } else {
        Kind::Comment
    }
}

fn block_comment(bytes: &[u8]) -> usize {
    let mut at = 2;
    let mut depth = 1;
    while depth > 0 && at < bytes.len() {
        (at, depth) = match bytes[at..] {
            [b'/', b'*', ..] => (at + 2, depth + 1),
            [b'*', b'/', ..] => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    at
}

/// The end of the literal whose opening quote is at `open`.
fn quoted(bytes: &[u8], open: usize) -> usize {
    let mut at = open + 1;
    while at < bytes.len() && bytes[at] != bytes[open] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(at + 1)
}

#[cfg(test)]
mod tests {
    use super::{tokenize, Kind};
    use testkit::Rng;

    #[test]
    fn any_text_is_covered_exactly_and_parses_without_a_panic() {
        let pieces = [
            "\"", "'", "\\", "r", "b", "#", "/", "*", "!", "\n", "\r", " ", "한", "😀", ":", "a",
            "{", "}", "(", ")", "[", "]", ";", ",", " use ", " mod ", " fn ", " impl ", " pub ",
            "\u{a0}",
        ];
        let mut rng = Rng::new(1);
        for _ in 0..50_000 {
            let text: String = (0..rng.index(0..=24)).map(|_| rng.pick(&pieces)).collect();
            let parts: Vec<&str> =
                tokenize(&text).into_iter().map(|token| &text[token.span]).collect();
            assert!(parts.concat() == text && !parts.contains(&""), "{text:?}");
            let source = crate::syntax::Source::new(&text);
            assert!(source.items().iter().all(|item| item.tokens.end <= source.len()));
            assert!(crate::syntax::imports::all(&source)
                .iter()
                .all(|import| import.tokens.end <= source.len()));
        }
    }

    #[test]
    fn any_sequence_of_tokens_is_read_back() {
        let known = [
            (Kind::Literal, "r##\"// \"# \n\n /*\"##"),
            (Kind::Literal, "'\"'"),
            (Kind::Literal, "'\\''"),
            (Kind::Literal, "b'\\\\'"),
            (Kind::Literal, "'한'"),
            (Kind::Literal, "br\"\\\""),
            (Kind::Literal, "\"\\\" /* \""),
            (Kind::Lifetime, "'static"),
            (Kind::Word, "r#mod"),
            (Kind::Word, "격자"),
            (Kind::Comment, "/* \" /* ' */ */"),
            (Kind::Comment, "/**/"),
            (Kind::Doc, "/** \" */"),
            (Kind::Mark, "::"),
        ];
        let mut rng = Rng::new(2);
        for _ in 0..5000 {
            let chosen: Vec<(Kind, &str)> = (0..6).map(|_| rng.pick(&known)).collect();
            let text = testkit::words(chosen.iter().map(|token| token.1));
            let found =
                tokenize(&text).into_iter().step_by(2).map(|token| (token.kind, &text[token.span]));
            assert_eq!(found.collect::<Vec<_>>(), chosen);
        }
    }
}
