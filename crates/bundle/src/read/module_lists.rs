//! Expanding the macros that declare a list of modules, whose files must be found:
//!
//! ```text
//! macro_rules! parts { ($($name:ident),*) => { $(pub mod $name;)* } }
//! parts!(graph, tree);
//! ```

use crate::syntax::{Edits, Source};
use std::ops::Range;

pub(super) fn expand(text: &str) -> String {
    let source = Source::new(text);
    let mut edits = Edits::new(&source);
    for name in source.macro_names() {
        let [body] = source.transcribers(name).collect::<Vec<_>>()[..] else { continue };
        let fragments = source
            .inside(name + 2)
            .filter(|&at| source.before(at, 1) == ":" && source.before(at, 3) == "$");
        let declares_modules =
            source.inside(body).any(|at| source.has(at, &["mod", "$"]) && source.at(at + 3) == ";");
        if !declares_modules || !fragments.map(|at| source.at(at)).eq(["ident"]) {
            continue;
        }
        for call in (name + 1..source.len())
            .filter(|&at| source.at(at) == source.at(name) && source.is_call(at))
        {
            let words =
                source.inside(call + 2).filter(|&at| source.is_word(at)).map(|at| source.at(at));
            let modules: Vec<&str> = words.filter(|word| !matches!(*word, "pub" | "mod")).collect();
            let end = source.skip(call + 2);
            let expansion = transcribe(&source, source.inside(body), &modules);
            edits.replace(call..source.past(end, ";"), expansion);
            edits.replace(source.inside(body), "");
        }
    }
    edits.apply()
}

/// `tokens` with each repetition written out for all `modules`, and the variable filled in.
fn transcribe(source: &Source, tokens: Range<usize>, modules: &[&str]) -> String {
    let mut words = Vec::new();
    let mut at = tokens.start;
    while at < tokens.end {
        let (text, next) = match (source.at(at), source.at(at + 1)) {
            ("$", "(") => {
                let once = |module: &&str| transcribe(source, source.inside(at + 1), &[module]);
                let after = source.skip(at + 1);
                let separator = Some(source.at(after)).filter(|mark| !matches!(*mark, "*" | "+"));
                let parts: Vec<String> = modules.iter().map(once).collect();
                (parts.join(separator.unwrap_or("\n")), after + 1 + separator.iter().len())
            }
            ("$", "crate") => ("crate".into(), at + 2),
            ("$", _) => (modules.concat(), at + 2),
            (word, _) => (word.into(), at + 1),
        };
        let gap = source.bytes(next - 1..next).end..source.bytes(next..next + 1).start;
        words.push(text + &source.text[gap]);
        at = next;
    }
    words.concat()
}
