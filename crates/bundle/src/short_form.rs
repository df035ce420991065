//! The ways in which a bundle could lose or overtake what fastio's short form has buffered.
//!
//! They go by the words alone, so a call that no case reaches counts too.

use crate::syntax::Source;
use std::collections::BTreeSet;

/// What endangers the output of a bundle, and what to write instead.
pub fn danger_to_the_buffer(bundle: &str) -> Option<&'static str> {
    let source = Source::new(bundle);
    let module = (0..source.len()).find(|&at| source.has(at, &["mod", "fastio", "{"]))?;
    let fastio = source.inside(module + 2);
    let tokens = Vec::from_iter((0..source.len()).filter(|at| !fastio.contains(at)));
    let code = Code { source: &source, tokens };
    if !source.mentions(fastio, "buffered") || !code.says("buffered") && !code.says("each_test") {
        None
    } else if code.can_name_exit() {
        Some("std::process::exit would lose it; call exit() of fastio::short instead")
    } else if code.mixes_printing() {
        Some("std's print! would overtake it; where you print, use fastio::short::{print, println}")
    } else {
        None
    }
}

/// All that is outside fastio.
struct Code<'c, 'a> {
    source: &'c Source<'a>,
    tokens: Vec<usize>,
}

impl Code<'_, '_> {
    fn places_of<'w>(&'w self, word: &'w str) -> impl Iterator<Item = usize> + 'w {
        self.tokens.iter().copied().filter(move |&at| self.source.at(at) == word)
    }

    fn says(&self, word: &str) -> bool {
        self.places_of(word).next().is_some()
    }

    fn can_name_exit(&self) -> bool {
        let source = self.source;
        let leads_to_exit = |at: usize| match (source.at(at + 1), source.at(at + 2)) {
            ("::", "exit" | "*") | ("as", _) => true,
            ("::", "{") => {
                ["exit", "*", "as"].iter().any(|word| source.mentions(source.inside(at + 2), word))
            }
            _ => false,
        };
        self.says("exit") && self.places_of("process").any(leads_to_exit)
    }

    /// Whether one module imports a macro for printing, and one calls std's.
    fn mixes_printing(&self) -> bool {
        let source = self.source;
        let module = |at: usize| source.enclosing(at).find(|&open| source.before(open, 2) == "mod");
        let places = self.places_of("print").chain(self.places_of("println"));
        let (calls, others): (Vec<usize>, Vec<usize>) = places.partition(|&at| source.is_call(at));
        let is_an_import = |&at: &usize| {
            (0..at).rev().take_while(|&at| source.at(at) != ";").any(|at| source.at(at) == "use")
        };
        let imports = others.into_iter().filter(is_an_import);
        let imports = BTreeSet::from_iter(imports.map(|at| (module(at), source.at(at))));
        let is_stds = |&at: &usize| match source.before(at, 1) {
            "::" => source.before(at, 2) == "std",
            // In a macro, the name means what it does where the macro is called.
            _ => !source.is_in_macro(at) && !imports.contains(&(module(at), source.at(at))),
        };
        !imports.is_empty() && calls.iter().any(is_stds)
    }
}

#[test]
fn every_danger_counts_and_nothing_else() {
    let holds = |code: &str| {
        let fastio = "mod fastio { fn buffered() {} fn exit() { std::process::exit(0) } }";
        danger_to_the_buffer(&format!("fn main() {{ buffered(); {code} }} {fastio}")).is_some()
    };
    for code in [
        "std::process::exit(0)",
        "use short::println; print!(1)",
        "use short::println; std::println!()",
        "use short::println; mod helper { fn show() { println!() } }",
        "use std::process; process::exit(0)",
        "use std::{process::{id, exit as stop}}; stop(0)",
        "use std::process::*; exit(0)",
        "use std::process as system; system::exit(0)",
    ] {
        assert!(holds(code), "{code}");
    }
    for code in [
        "exit()",
        "println!()",
        "use short::{print, println}; fn show() { print!(1) }",
        "process(1); exit()",
        "std::process::id(); exit()",
        "/* process::exit */",
    ] {
        assert!(!holds(code), "{code}");
    }
}
