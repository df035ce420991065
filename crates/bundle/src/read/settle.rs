//! Settling the conditions that belong to a crate's build. Those on the machine stay for the judge.

use crate::plan::Plan;
use crate::refusal;
use crate::syntax::conditions::{evaluate, extent, predicate};
use crate::syntax::{Edits, Source};

type Options<'o> = &'o dyn Fn(&str) -> Option<bool>;

pub(super) fn settle(plan: &Plan, index: usize, text: &str) -> String {
    let options = |option: &str| holds(plan, index, option);
    let text = apply_attributes(text, &options);
    let source = Source::new(&text);
    let mut edits = Edits::new(&source);
    let differs = |at| {
        predicate(&source, at, &options) != predicate(&source, at, &|option| holds(plan, 0, option))
    };
    for at in 0..source.len() {
        let is_exported =
            || source.macro_around(at).and_then(|name| source.export_of(name)).is_some();
        match source.at(at) {
            "#" if source.has(at, &["#", "[", "test", "]"]) && !source.is_in_macro(at) => {
                if let Some(item) = extent(&source, at) {
                    edits.remove_item(item);
                }
            }
            // An exported macro's conditions are those of the crate that calls it.
            "feature" if source.at(at + 1) == "=" && is_exported() && differs(at) => {
                let name = source.at(at + 2);
                let cause =
                    format!("its macro asks for the feature {name}, and the solution's differs");
                edits.insert_before(at, refusal::comment(&cause));
            }
            "#" => settle_attribute(&source, &mut edits, at, &options),
            "cfg" | "cfg_attr" => {
                let open = source.past(at + 1, "!");
                if let ("(", [first, ..]) = (source.at(open), &source.arguments(open)[..]) {
                    spell_out(&source, &mut edits, first.clone(), &options);
                }
            }
            _ => {}
        }
    }
    edits.apply()
}

fn holds(plan: &Plan, index: usize, option: &str) -> Option<bool> {
    let this = &plan.crates[index];
    if let Some(feature) = option.strip_prefix("feature=") {
        return Some(this.features.iter().any(|on| feature == format!("\"{on}\"")));
    }
    let is_of_the_judge = option.starts_with("target_")
        || option.starts_with("panic")
        || matches!(option, "unix" | "windows");
    match option {
        "test" | "doc" | "doctest" | "debug_assertions" | "false" => Some(false),
        // Only some judges set this, so the file must not ask.
        "true" | "ONLINE_JUDGE" => Some(true),
        _ if this.options.iter().any(|set| set == option) => Some(true),
        // Nobody sets the options that another author made up, such as `docsrs`.
        _ => {
            (this.credit.is_some() && !is_of_the_judge && !option.starts_with('$')).then_some(false)
        }
    }
}

/// Replaces each `cfg_attr` that is settled by the attributes that it gives.
fn apply_attributes(text: &str, options: Options) -> String {
    let source = Source::new(text);
    let mut edits = Edits::new(&source);
    for at in (0..source.len()).filter(|&at| source.has(at, &["[", "cfg_attr", "("])) {
        let start = at.saturating_sub(if source.before(at, 1) == "!" { 2 } else { 1 });
        if source.at(start) != "#" {
            continue;
        }
        match predicate(&source, at + 3, options) {
            Some(true) => {
                let given = source.arguments(at + 2).into_iter().skip(1);
                let given =
                    given.map(|one| format!("{}[{}]", source.slice(start..at), source.slice(one)));
                edits.replace(source.attribute(start), given.collect::<Vec<_>>().join(" "));
            }
            Some(false) => edits.remove(source.attribute(start)),
            None => {}
        }
    }
    match edits.apply() {
        same if same == text => same,
        changed => apply_attributes(&changed, options),
    }
}

fn settle_attribute(source: &Source, edits: &mut Edits, at: usize, options: Options) {
    // Elsewhere it is an argument of a macro such as `cfg_if!`, which needs it.
    let is_in_place = matches!(source.before(at, 1), "" | ";" | "{" | "}" | "]" | "," | "(");
    let is_an_argument = source.is_in_macro(at) && source.macro_around(at).is_none();
    if !is_in_place || is_an_argument {
        return;
    }
    match evaluate(source, at, options) {
        Some(true) => edits.remove(source.attribute(at)),
        Some(false) if source.at(at + 1) == "!" => {
            let module =
                source.enclosing(at).next().map_or(0..source.len(), |open| source.inside(open));
            edits.replace(module, "#![cfg(any())]");
        }
        Some(false) => {
            // A macro's repetition may not be left empty.
            let is_a_repetition = |item: &std::ops::Range<usize>| {
                source.before(item.start, 2) == "$" && source.inside(item.start - 1) == *item
            };
            if let Some(item) = extent(source, at).filter(|item| !is_a_repetition(item)) {
                edits.remove_item(item);
            }
        }
        None => {}
    }
}

/// Writes `all()` for each settled option of a predicate that holds, and `any()` for the others.
fn spell_out(source: &Source, edits: &mut Edits, tokens: std::ops::Range<usize>, options: Options) {
    let is_option =
        |&at: &usize| source.is_word(at) && source.at(at + 1) != "(" && source.before(at, 1) != "$";
    if source.mentions(tokens.clone(), "$") {
        return;
    }
    for at in tokens.filter(is_option) {
        let len = if source.at(at + 1) == "=" { 3 } else { 1 };
        if let Some(truth) = predicate(source, at, options) {
            edits.replace(at..at + len, if truth { "all()" } else { "any()" });
        }
    }
}
