//! Removing what only a library's readers and its own build needed.

use crate::plan::{Crate, Plan};
use crate::refusal;
use crate::syntax::{Edits, Kind, Source};

/// Attributes that mean something only at a crate's root, to its readers or to its lints.
const DROPPED: &str =
    "crate_name crate_type deny deprecated diagnostic doc forbid must_use no_std rustfmt warn";

pub(super) fn strip(plan: &Plan, index: usize, text: &str) -> String {
    let Crate { is_solution, links_native_code, .. } = plan.crates[index];
    let source = Source::new(text);
    let mut edits = Edits::new(&source);
    for at in 0..source.len() {
        let open = at + 1 + (source.at(at + 1) == "!") as usize;
        if source.at(at) == "#" && source.at(open) == "[" {
            if index > 0 && is_needless(&source, open, is_solution) {
                edits.remove(source.attribute(at));
            } else if source.has(at, &["#", "!", "[", "forbid"]) && plan.crates.len() > 1 {
                // The libraries are below it, and must be able to allow what it forbids.
                edits.replace(open + 1..open + 2, "deny");
            }
        } else if links_native_code && source.at(at) == "extern" && source.at(at + 2) == "{" {
            edits.insert_after(
                at,
                refusal::comment("it calls native code that its build script links"),
            );
        }
    }
    for token in source.trivia.iter().filter(|_| !is_solution) {
        let is_wanted = || refusal::cause(&text[token.span.clone()]).is_some();
        if token.kind == Kind::Doc || token.kind == Kind::Comment && !is_wanted() {
            edits.remove_bytes(token.span.clone());
        }
    }
    edits.apply()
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
