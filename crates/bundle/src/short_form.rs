//! Whether a bundle could end with text still in the buffer of fastio's short form.

use crate::syntax::Source;

/// Whether a bundle buffers what it prints, and code outside fastio can name `std::process::exit`.
/// It goes by the paths alone, so a call that no case reaches counts too.
pub fn may_exit_unsent(bundle: &str) -> bool {
    let source = Source::new(bundle);
    let module = (0..source.len()).find(|&at| source.has(at, &["mod", "fastio", "{"]));
    let fastio = module.map_or(0..0, |at| source.inside(at + 2));
    let outside = Vec::from_iter((0..source.len()).filter(|at| !fastio.contains(at)));
    let says = |word: &str| outside.iter().any(|&at| source.at(at) == word);
    let leads_to_exit = |at: usize| match (source.at(at + 1), source.at(at + 2)) {
        ("::", "exit" | "*") | ("as", _) => true,
        ("::", "{") => {
            ["exit", "*", "as"].iter().any(|word| source.mentions(source.inside(at + 2), word))
        }
        _ => false,
    };
    (says("buffered") || says("each_test"))
        && source.mentions(fastio.clone(), "buffered")
        && says("exit")
        && outside.iter().any(|&at| source.at(at) == "process" && leads_to_exit(at))
}

#[test]
fn every_way_to_name_it_counts_and_nothing_else() {
    let holds = |code: &str| {
        let fastio = "mod fastio { fn buffered() {} fn exit() { std::process::exit(0) } }";
        may_exit_unsent(&format!("fn main() {{ buffered(); {code} }} {fastio}"))
    };
    for code in [
        "std::process::exit(0)",
        "use std::process; process::exit(0)",
        "use std::{process::{id, exit as stop}}; stop(0)",
        "use std::process::*; exit(0)",
        "use std::process as system; system::exit(0)",
    ] {
        assert!(holds(code), "{code}");
    }
    for code in
        ["exit()", "process(1); exit()", "std::process::id(); exit()", "/* process::exit */"]
    {
        assert!(!holds(code), "{code}");
    }
}
