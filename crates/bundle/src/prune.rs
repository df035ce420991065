//! Removing dead code, round after round, and taking back what turns out to be needed.

use crate::dead::{self, Labels};
use crate::edits::Edits;
use crate::rustc::{Diagnostic, Rustc};
use crate::syntax::{Item, Source};
use std::collections::BTreeSet;

/// `text` without what `main` does not reach. `libraries` names its top-level library modules.
pub(crate) fn prune(mut text: String, libraries: &[&str], rustc: &Rustc) -> Result<String, String> {
    let mut diagnostics = rustc.check(&text)?;
    if diagnostics.iter().any(|diagnostic| diagnostic.is_error) {
        let errors = diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.is_error)
            .map(|error| &error.rendered[..]);
        return Err(format!(
            "the bundle does not compile:\n{}",
            errors.take(5).collect::<String>().trim_end()
        ));
    }
    let (options, mut pins) = (rustc.options()?, Labels::new());
    loop {
        let (mut smaller, removed) = dead::remove(&text, libraries, &diagnostics, &options, &pins);
        if smaller == text {
            break;
        }
        let mut found = rustc.check(&smaller)?;
        // Imports of what was removed now point at nothing, and go too.
        while let Some(mended) = dead::remove_dangling_imports(&smaller, &found) {
            found = rustc.check(&mended)?;
            smaller = mended;
        }
        let errors: Vec<&Diagnostic> =
            found.iter().filter(|diagnostic| diagnostic.is_error).collect();
        if errors.is_empty() {
            (text, diagnostics) = (smaller, found);
            continue;
        }
        let blamed = errors.iter().flat_map(|error| blame(error, &smaller, &removed));
        let (blamed, known) = (Labels::from_iter(blamed), pins.len());
        pins.extend(if blamed.is_empty() { removed } else { blamed });
        if pins.len() == known {
            break;
        }
    }
    Ok(allow_leftovers(&text, &diagnostics, libraries))
}

/// The `removed` items that `error` names: those of the library that it is in, if there are any.
fn blame(error: &Diagnostic, text: &str, removed: &Labels) -> Labels {
    let quoted = error.message.split('`').skip(1).step_by(2);
    let pointed = error.spans.iter().filter_map(|span| text.get(span.clone()));
    let words = quoted
        .chain(pointed)
        .flat_map(|code| code.split(|c: char| c != '_' && !c.is_alphanumeric()));
    let words: BTreeSet<&str> = words.collect();
    let mut named = removed.clone();
    named.retain(|(_, name)| words.contains(&name[..]));

    let source = Source::new(text);
    let holds_it = |item: &Item| {
        error.spans.iter().any(|span| source.bytes(item.tokens.clone()).contains(&span.start))
    };
    let library = source.items().into_iter().find(holds_it).map_or("", |item| item.name);
    if named.iter().any(|label| label.0 == library) {
        named.retain(|label| label.0 == library);
    }
    named
}

/// What cannot be removed, such as an unread field, was public in its library and no fault there.
fn allow_leftovers(text: &str, diagnostics: &[Diagnostic], libraries: &[&str]) -> String {
    let source = Source::new(text);
    let mut edits = Edits::new(&source);
    for module in
        source.items().iter().filter(|item| item.kind == "mod" && libraries.contains(&item.name))
    {
        let bytes = source.bytes(module.tokens.clone());
        let is_inside = |diagnostic: &&Diagnostic| {
            diagnostic.spans.iter().any(|span| bytes.contains(&span.start))
        };
        let codes = diagnostics.iter().filter(is_inside).map(|diagnostic| &diagnostic.code[..]);
        let lints: BTreeSet<&str> = codes.filter(|code| dead::LINTS.contains(code)).collect();
        if !lints.is_empty() {
            edits.insert_before(
                module.tokens.start,
                format!("#[allow({})]\n", Vec::from_iter(lints).join(", ")),
            );
        }
    }
    edits.apply()
}
