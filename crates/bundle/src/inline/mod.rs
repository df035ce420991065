//! The crates as one program: the solution, and below it a private module for each library.
//!
//! Paths, visibility and exported macros are rewritten so that each means what it meant between
//! crates, in every edition from 2015 on.

mod exports;
mod macros;
mod part;
mod paths;

use crate::plan::Plan;
use crate::syntax::{imports, Edits, Item, ItemKind, Source};
use crate::Error;
use part::Part;
use std::collections::BTreeSet;
use std::ops::Range;

pub(crate) struct Program {
    pub(crate) text: String,
    pub(crate) libraries: Vec<Library>,
}

#[derive(Clone)]
pub(crate) struct Library {
    pub(crate) module: String,
    /// Of its crate, in the plan.
    pub(crate) index: usize,
}

impl Program {
    /// The bytes of each library's module that is in the text, with the index of its crate.
    pub(crate) fn regions(&self, source: &Source) -> Vec<(Range<usize>, usize)> {
        let modules = source.items().into_iter().filter(|item| item.kind == ItemKind::Module);
        let region = |item: Item| {
            let library = self.libraries.iter().find(|library| library.module == item.name)?;
            Some((source.bytes(item.tokens), library.index))
        };
        modules.filter_map(region).collect()
    }
}

/// The index of the crate that has this `byte`. All outside the `regions` is the solution's.
pub(crate) fn owner(regions: &[(Range<usize>, usize)], byte: usize) -> usize {
    regions.iter().find(|(bytes, _)| bytes.contains(&byte)).map_or(0, |&(_, index)| index)
}

pub(crate) fn inline(
    plan: &Plan,
    read: &dyn Fn(usize) -> Result<String, Error>,
) -> Result<Program, Error> {
    let texts = read_mentioned(plan, read)?;
    let mut parts: Vec<Part> = Vec::new();
    for (index, text) in &texts {
        let module = parts.first().map(|main| module_name(plan, *index, main, &parts));
        parts.push(Part {
            index: *index,
            source: Source::new(text),
            module: module.unwrap_or_default(),
        });
    }
    let exports = exports::Exports::new(plan, &parts);
    let rewrite = |part: &Part| {
        let mut edits = Edits::new(&part.source);
        paths::rewrite(plan, &parts, part, &mut edits);
        macros::rewrite(plan, &parts, part, &exports, &mut edits);
        edits.apply() + &exports.at_the_root_of(part)
    };
    let mut order: Vec<&Part> = parts[1..].iter().collect();
    order.sort_by_key(|part| !plan.crates[part.index].is_solution);
    let modules =
        order.iter().map(|part| format!("\nmod {} {{\n{}}}\n", part.module, rewrite(part)));
    Ok(Program {
        text: assemble(&parts, &rewrite(&parts[0]), &modules.collect::<String>()),
        libraries: order
            .iter()
            .map(|part| Library { module: part.module.clone(), index: part.index })
            .collect(),
    })
}

/// The binary, and each library that it mentions, directly or not, in the order of first mention.
fn read_mentioned(
    plan: &Plan,
    read: &dyn Fn(usize) -> Result<String, Error>,
) -> Result<Vec<(usize, String)>, Error> {
    let mut order = vec![0];
    let mut texts = Vec::new();
    while let Some(&index) = order.get(texts.len()) {
        let text = read(index)?;
        let source = Source::new(&text);
        for word in (0..source.len()).map(|at| source.at(at)) {
            let Some(other) = plan.crates[index].dependency(word) else { continue };
            if !order.contains(&other) && !plan.crates[other].is_provided {
                order.push(other);
            }
        }
        texts.push((index, text));
    }
    Ok(texts)
}

/// A name that collides with no other module, and with nothing at the top of the binary.
fn module_name(plan: &Plan, index: usize, main: &Part, earlier: &[Part]) -> String {
    let source = &main.source;
    let is_taken = |name: &str| {
        let means_this = plan.crates[0].dependencies.contains(&(name.into(), Ok(index)));
        let is_declared = |item: &Item| match item.kind {
            ItemKind::Use => imports::within(source, item.tokens.clone())
                .iter()
                .flat_map(|import| import.tree.leaves(source))
                .any(|leaf| leaf.name == name && leaf.path != [name]),
            _ => item.name == name && (item.kind == ItemKind::Module || item.kind.is_type()),
        };
        let is_provided =
            |other: usize| plan.crates[other].is_provided && plan.crates[other].name == name;
        let is_in_the_binary = if means_this {
            source.items().iter().any(is_declared)
        } else {
            source.mentions(0..source.len(), name)
        };
        is_in_the_binary
            || earlier.iter().any(|part| part.module == name)
            || (0..plan.crates.len()).any(is_provided)
    };
    let mut name = plan.crates[index].name.clone();
    while is_taken(&name) {
        name += "_lib";
    }
    name
}

/// A macro reaches all that is below it. So if the solution has one with a name that a library
/// calls, the libraries go first, after only the attributes of the whole file.
fn assemble(parts: &[Part], main: &str, libraries: &str) -> String {
    let source = Source::new(main);
    let own: BTreeSet<&str> = source.macro_names().map(|at| source.at(at)).collect();
    let calls_one = |Part { source, .. }: &Part| {
        (0..source.len()).any(|at| source.is_call(at) && own.contains(source.at(at)))
    };
    let limits = hoisted_limits(parts);
    if !parts[1..].iter().any(calls_one) {
        return format!("{limits}{main}{libraries}");
    }
    let attributes =
        source.items().into_iter().take_while(|item| item.kind == ItemKind::InnerAttribute).last();
    let is_inner_doc =
        |span: &Range<usize>| matches!(main[span.clone()].get(..3), Some("//!" | "/*!"));
    let first_item = source.bytes(0..1).start.max(
        attributes
            .as_ref()
            .map_or(0, |last| source.bytes(last.tokens.end..last.tokens.end + 1).start),
    );
    let docs = source
        .trivia
        .iter()
        .rfind(|token| token.span.end <= first_item && is_inner_doc(&token.span));
    let top =
        attributes.map(|last| source.bytes(last.tokens).end).max(docs.map(|doc| doc.span.end));
    let (head, rest) = main.split_at(top.unwrap_or(0));
    format!("{limits}{head}{libraries}\n{rest}")
}

/// The highest `recursion_limit` of the libraries, which only the root can set.
fn hoisted_limits(parts: &[Part]) -> String {
    let limit = |Part { source, .. }: &Part| {
        let at =
            (0..source.len()).find(|&at| source.has(at, &["#", "!", "[", "recursion_limit"]))?;
        source.string(at + 5)?.parse::<u64>().ok()
    };
    match parts.iter().filter_map(limit).max() {
        Some(most) if limit(&parts[0]) != Some(most) => {
            format!("#![recursion_limit = \"{most}\"]\n")
        }
        _ => String::new(),
    }
}
