//! `pub(in crate::library)` keeps a library's own names from the other crates. Where no other crate
//! says the name, plain `pub` means the same and reads better.

use crate::syntax::{is_type, Edits, Source};
use std::collections::HashSet;

pub(super) fn shorten(text: &str, libraries: &[&str]) -> String {
    let source = Source::new(text);
    let mut edits = Edits::new(&source);
    for module in
        source.items().iter().filter(|item| item.kind == "mod" && libraries.contains(&item.name))
    {
        let outside = (0..module.tokens.start).chain(module.tokens.end..source.len());
        let said: HashSet<&str> = outside.map(|at| source.at(at)).collect();
        let is_restricted =
            |&at: &usize| source.has(at, &["pub", "(", "in", "crate", "::", module.name, ")"]);
        let restricted = module.tokens.clone().filter(is_restricted).map(|at| {
            let item = source.first_item(at..module.tokens.end);
            let is_field = source.at(at + 8) == ":";
            let name = if is_field { source.at(at + 7) } else { item.name };
            let is_named = is_field
                || matches!(item.kind, "fn" | "const" | "static" | "mod")
                || is_type(&item);
            (at, is_type(&item), is_named && name != "$" && !said.contains(name))
        });
        let restricted: Vec<(usize, bool, bool)> = restricted.collect();
        // Old compilers refuse a public item with a restricted type in its signature.
        if restricted.iter().all(|&(_, names_a_type, may_open)| may_open || !names_a_type) {
            restricted
                .iter()
                .filter(|found| found.2)
                .for_each(|&(at, ..)| edits.replace(at..at + 7, "pub"));
        }
    }
    edits.apply()
}
