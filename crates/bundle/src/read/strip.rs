//! Removing what only a library's readers and its own build needed.

use crate::plan::{Crate, Plan};
use crate::refusal;
use crate::syntax::{Edits, Kind, Source, Token};

/// Attributes that mean something only at a crate's root, to its readers or to its lints.
const DROPPED: &str =
    "crate_name crate_type deny deprecated diagnostic doc forbid must_use no_std rustfmt warn";

pub(super) fn strip(plan: &Plan, index: usize, text: &str) -> String {
    let Crate { is_solution, links_native_code, .. } = plan.crates[index];
    let source = Source::new(text);
    let mut edits = Edits::new(&source);
    for at in 0..source.len() {
        let open = source.past(at + 1, "!");
        if source.at(at) == "#" && source.at(open) == "[" {
            if index > 0 && !source.is_an_argument(at) && is_needless(&source, open, is_solution) {
                edits.remove(source.attribute(at));
            } else if source.has(at, &["#", "!", "[", "forbid"]) && plan.crates.len() > 1 {
                // The libraries are below it, and must be able to allow what it forbids.
                edits.replace(open + 1..open + 2, "deny");
            }
        } else if index == 0 && source.has(at, &["use", "grid", "as", "_", ";"]) {
            // The templates have this line only so that Cargo sees the dependency used.
            if matches!(source.before(at, 1), "" | ";" | "}") {
                edits.remove(at..at + 5);
            }
        } else if links_native_code && source.at(at) == "extern" && source.at(at + 2) == "{" {
            edits.insert_after(
                at,
                refusal::comment("it calls native code that its build script links"),
            );
        }
    }
    let is_editorial = |token: &Token| text[token.span.clone()].starts_with("//!");
    let mut editorial = source.trivia.iter().filter(|token| is_editorial(token));
    let keeps_editorial = index == 0 || editorial.any(|line| is_notice(&text[line.span.clone()]));
    for token in &source.trivia {
        let comment = &text[token.span.clone()];
        // A macro may read the documentation that it is given.
        let is_read =
            token.kind == Kind::Doc && source.is_an_argument(source.token_at(token.span.end));
        let is_a_mark = refusal::cause(comment).is_some();
        let is_as_written = is_solution && (keeps_editorial || !is_editorial(token));
        let is_kept = is_read || is_a_mark || is_as_written;
        if token.kind != Kind::Space && !is_kept {
            edits.remove_bytes(token.span.clone());
        }
    }
    if is_solution {
        return edits.apply();
    }
    notices(&source) + &edits.apply()
}

fn is_notice(comment: &str) -> bool {
    let comment = comment.to_lowercase();
    ["copyright", "spdx-", "©"].iter().any(|sign| comment.contains(sign))
}

/// The comments on copyright and licence, set apart at the top so that they stay with any item of
/// the file. Of documentation, only the lines that say so count.
fn notices(source: &Source) -> String {
    let text = |token: &Token| &source.text[token.span.clone()];
    let is_apart =
        |token: &Token| token.kind == Kind::Space && text(token).matches('\n').count() > 1;
    let runs = source.trivia.chunk_by(|a, b| a.span.end == b.span.start && !is_apart(b));
    let mut lines = Vec::new();
    for run in runs {
        let of_kind = |kind| {
            run.iter().filter(move |token| token.kind == kind).map(text).flat_map(str::lines)
        };
        if of_kind(Kind::Comment).any(is_notice) {
            lines.extend(of_kind(Kind::Comment));
        }
        lines.extend(of_kind(Kind::Doc).filter(|line| is_notice(line)));
    }
    let bare = lines
        .iter()
        .map(|line| line.trim().trim_start_matches(['/', '*', '!']).trim_end_matches("*/").trim());
    let notices =
        String::from_iter(bare.filter(|line| !line.is_empty()).map(|line| format!("// {line}\n")));
    if notices.is_empty() {
        notices
    } else {
        format!("\n{notices}\n")
    }
}

/// Whether a library can do without the attribute whose bracket opens at `open`.
fn is_needless(source: &Source, open: usize, is_solution: bool) -> bool {
    let name = source.at(open + 1);
    let is_for_tools = |lint: &std::ops::Range<usize>| {
        matches!(source.at(lint.start), "clippy" | "rustdoc" | "missing_docs")
    };
    // A macro may match on an attribute, or be given one to fill in.
    !source.mentions(source.inside(open), "$")
        && match name {
            "allow" => source.arguments(open + 2).iter().all(is_for_tools),
            // Within one crate, a plain `#[inline]` tells the optimiser little.
            "inline" => !is_solution && source.at(open + 2) == "]",
            _ => DROPPED.split(' ').any(|dropped| dropped == name),
        }
}
