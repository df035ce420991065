//! Whitespace. Judges count bytes and forbid obfuscation, so library code is set tighter than
//! rustfmt leaves it, and keeps its names, its indentation and a statement to a line.

use crate::syntax::{tokenize, walk, Edits, Kind, Source};
use std::collections::HashSet;
use std::ops::Range;

/// The longest stretch that is joined into one line.
const WIDTH: usize = 110;

/// Closes the gaps that removals leave, and indents with tabs.
pub(super) fn tidy(text: &str) -> String {
    let mut tidied = String::new();
    for token in tokenize(text) {
        let piece = &text[token.span.clone()];
        match piece.rsplit_once('\n').filter(|_| token.kind == Kind::Space) {
            Some((above, indent)) => {
                let is_at_brace = tidied.ends_with('{') || text[token.span.end..].starts_with('}');
                tidied += if above.contains('\n') && !is_at_brace { "\n\n" } else { "\n" };
                tidied += &indent.replace("    ", "\t");
            }
            None => tidied += piece,
        }
    }
    format!("{}\n", tidied.trim())
}

/// Within the top-level modules `libraries`, puts short lists and blocks of one statement on one
/// line, and joins statements that were only wrapped.
pub(super) fn tighten(text: &str, libraries: &[&str]) -> String {
    let source = Source::new(text);
    let (items, mut edits) = (source.items(), Edits::new(&source));
    let holders = walk(&items).into_iter().filter(|(item, _)| !item.children.is_empty());
    let containers: HashSet<usize> = holders.map(|(item, _)| item.header.end).collect();
    for module in items.iter().filter(|item| item.kind == "mod" && libraries.contains(&item.name)) {
        let mut joined_until = 0;
        for at in module.header.end + 1..module.tokens.end {
            let (before, token) = (source.before(at, 1), source.at(at));
            let is_wrapped = token == "." || before == "=";
            if (at < joined_until || is_wrapped)
                && gap(&source, at).is_some_and(|gap| gap.contains('\n'))
            {
                let is_tight = matches!(before, "(" | "[") || matches!(token, ")" | "]" | ".");
                // A last comma makes a tuple of one, and a macro may insist on it.
                let is_last_comma =
                    before == "," && matches!(token, ")" | "]" | "}") && !source.is_in_macro(at);
                let open = || source.enclosing(at).next();
                let drops_comma = is_last_comma
                    && open().is_some_and(|open| token != ")" || count(&source, open, ",") > 1);
                let start = source.bytes(at - 1..at).end - drops_comma as usize;
                edits.replace_bytes(
                    start..source.bytes(at..at + 1).start,
                    if is_tight { "" } else { " " },
                );
            }
            if source.skip(at) > at + 1
                && !containers.contains(&at)
                && fits_a_line(&source, at..source.skip(at))
            {
                joined_until = joined_until.max(source.skip(at));
            }
        }
    }
    edits.apply()
}

/// The whitespace before a token, unless there is a comment in it.
fn gap<'a>(source: &Source<'a>, at: usize) -> Option<&'a str> {
    Some(&source.text[source.bytes(at - 1..at).end..source.bytes(at..at + 1).start])
        .filter(|gap| gap.trim().is_empty())
}

/// How often `mark` stands directly within the group that opens at `open`.
fn count(source: &Source, open: usize, mark: &str) -> usize {
    source.outermost(open + 1..source.skip(open) - 1).filter(|&at| source.at(at) == mark).count()
}

fn fits_a_line(source: &Source, group: Range<usize>) -> bool {
    let bytes = source.bytes(group.clone());
    let len =
        || source.text[bytes.clone()].lines().map(|line| line.trim().len() + 1).sum::<usize>();
    let has_two_statements = |at: usize| {
        let ends_one =
            source.at(at) == ";" || matches!(source.at(at), "}" | "]") && source.is_word(at + 1);
        ends_one && source.at(at + 1) != "}" && gap(source, at + 1) != Some(" ")
    };
    // The branches of an `if` stay alike.
    ![source.before(group.start, 1), source.at(group.end)].contains(&"else")
        && bytes.len() < 4 * WIDTH
        && len() <= WIDTH
        && !(group.start..group.end).any(|at| source.has(at, &["=", ">"]))
        && (group.start + 1..group.end)
            .all(|at| gap(source, at).is_some() && !has_two_statements(at))
}
