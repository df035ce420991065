//! Whether all input reaches a program, and all its output leaves it in order.
//!
//! A test case shows such a fault only if it gets there, so this goes by all the code that `main` can
//! reach. It knows fastio's functions by their paths. A contest keeps the fastio of the release that
//! made it, so those paths must not change.

mod exits;
mod flow;
mod owners;

use crate::llvm::{in_words, without_type_arguments, Module, Reached};
use crate::plan::Plan;

/// Every write through fastio ends in this function.
const WRITE: &str = "core::writer::Writer>::send_if_full";
const BUFFERED: &str = "short::output::buffered";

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

    /// What would go wrong, in which function, and what to write instead.
    pub(crate) fn danger(&self, plan: &Plan) -> Option<String> {
        let input = if plan.reads_a_file { None } else { self.two_readers() };
        let output = if plan.writes_a_file { None } else { self.two_writers() };
        input.or(output).or_else(|| self.exit_with_unsent_text())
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

/// `stream` is the start of the type's name, and `verbs` that of the method's.
fn is_a_method_of(symbol: &str, stream: &str, verbs: &[&str]) -> bool {
    let method = without_type_arguments(symbol).rsplit("::").next();
    symbol.trim_start_matches(['<', '&']).starts_with(stream)
        && method.is_some_and(|method| verbs.iter().any(|verb| method.starts_with(verb)))
}
