//! Whether all input reaches a program, and all its output leaves it in order.
//!
//! A test case shows such a fault only if it gets there, so this goes by all the code that `main` can
//! reach. It knows fastio's functions by their paths. A contest keeps the fastio of the release that
//! made it, so those paths must not change. std's items move between its private modules, so it knows
//! those by their own names, and `trial` finds out whether that is enough for a compiler.

mod flow;
mod owners;
mod trial;
mod unsent;

pub use trial::sees_known_faults;

use crate::llvm::{in_words, without_type_arguments, Module, Reached};
use crate::plan::Plan;

/// Every write through fastio ends in this function.
const WRITE: &str = "core::writer::Writer>::send_if_full";
const BUFFERED: &str = "short::output::buffered";

/// Each is one line that names a function.
pub enum Finding {
    /// What would go wrong, and what to write instead.
    Fault(String),
    /// What cannot be told, and why.
    Doubt(String),
}

pub(crate) struct Streams<'m> {
    module: &'m Module<'m>,
    /// The path of fastio's module, such as `bundle::fastio::`, if the program has it.
    fastio: Option<String>,
    /// What `main` reaches, without what the short form does for it.
    own: Vec<Reached<'m>>,
}

impl<'m> Streams<'m> {
    pub(crate) fn new(module: &'m Module<'m>, fastio: Option<String>) -> Self {
        let streams = Streams { module, fastio, own: Vec::new() };
        let is_short =
            |name: &str| streams.is(name, "short::input::") || streams.is(name, "short::output::");
        let own = module.reach(|name| !is_short(name) || streams.is(name, BUFFERED));
        Streams { own, ..streams }
    }

    /// The first fault, or else the first doubt.
    pub(crate) fn finding(&self, plan: &Plan) -> Option<Finding> {
        let input = if plan.reads_a_file { None } else { self.two_readers() };
        let output = if plan.writes_a_file { None } else { self.two_writers() };
        let all = input
            .or(output)
            .map(Finding::Fault)
            .into_iter()
            .chain(self.unsent_text(!plan.writes_a_file));
        all.min_by_key(|finding| matches!(finding, Finding::Doubt(_)))
    }

    /// A function of the user's that leads to the one of fastio's at `path`.
    fn user_of(&self, path: &str) -> Option<String> {
        self.caller(&self.own, |name| self.is(name, path))
    }

    /// Whether the function is one of fastio's whose path there starts with `path`.
    fn is(&self, name: &str, path: &str) -> bool {
        let symbol = self.module.symbol(name).trim_start_matches('<');
        self.fastio
            .as_ref()
            .and_then(|fastio| symbol.strip_prefix(fastio))
            .is_some_and(|own| own.starts_with(path))
    }

    /// The last function of the user's on the way to the first that `is_wanted`, if there is one.
    fn caller(&self, reached: &[Reached], is_wanted: impl Fn(&str) -> bool) -> Option<String> {
        let wanted = reached.iter().find(|one| is_wanted(one.name))?;
        let mut way = std::iter::successors(Some(wanted), |one| Some(&reached[one.from?]));
        let own = way.find(|one| self.module.written(one.name).is_some() && !self.is(one.name, ""));
        let function = own.map_or("main".into(), |one| in_words(self.module.symbol(one.name)));
        Some(format!("`{function}`"))
    }
}

/// A symbol with each of std's items directly in `std`, as in `<std::BufWriter<std::Stdout>>::new` for
/// `<alloc::io::buffered::BufWriter<std::io::stdio::Stdout>>::new`.
fn in_stds_short_names(symbol: &str) -> String {
    let is_in_a_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let mut short = String::new();
    for piece in symbol.split_inclusive(|letter| !is_in_a_path(letter)) {
        let parts = Vec::from_iter(piece.split("::"));
        if let ["std" | "alloc" | "core", _, ..] = parts[..] {
            // A method keeps its type, as in `std::Stdin::read_line`.
            let is_a_module =
                |part: &&&str| part.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
            let modules = parts[..parts.len() - 1].iter().take_while(is_a_module).count();
            short += &format!("std::{}", parts[modules..].join("::"));
        } else {
            short += piece;
        }
    }
    short
}

/// `stream` is the start of the type's short name, and `verbs` that of the method's. A reference
/// to a type counts as that type.
fn is_a_method_of(symbol: &str, stream: &str, verbs: &[&str]) -> bool {
    let method = without_type_arguments(symbol).rsplit("::").next();
    method.is_some_and(|method| verbs.iter().any(|verb| method.starts_with(verb)))
        && in_stds_short_names(symbol)
            .replace("&mut ", "")
            .replace('&', "")
            .trim_start_matches('<')
            .starts_with(stream)
}

/// Whether it is the function of std with this name, in whichever module.
fn is_stds(symbol: &str, function: &str) -> bool {
    symbol.ends_with(function) && in_stds_short_names(symbol) == format!("std::{function}")
}

#[test]
fn only_stds_modules_are_dropped() {
    for (symbol, short) in [
        ("std::io::stdio::Stdin::read_line", "std::Stdin::read_line"),
        ("<alloc::io::A<std::io::B> as bundle::io::C>::f", "<std::A<std::B> as bundle::io::C>::f"),
        ("std::io::stdio::_print", "std::_print"),
    ] {
        assert_eq!(in_stds_short_names(symbol), short);
    }
}
