//! A crate on its way into the program.

use crate::plan::Plan;
use crate::syntax::Source;

pub(super) struct Part<'a> {
    pub(super) index: usize,
    pub(super) source: Source<'a>,
    /// The name of its module, which is empty for the binary.
    pub(super) module: String,
}

impl Part<'_> {
    /// The index of the crate that it calls `name`, if that one can be used.
    pub(super) fn dependency(&self, plan: &Plan, name: &str) -> Option<usize> {
        plan.crates[self.index].dependency(name)
    }

    pub(super) fn calls(&self, name: &str) -> bool {
        (0..self.source.len()).any(|at| self.source.at(at) == name && self.source.is_call(at))
    }

    /// The name of the exported macro whose body holds the token.
    pub(super) fn export_around(&self, at: usize) -> Option<&str> {
        let name =
            self.source.macro_around(at).filter(|&name| self.source.export_of(name).is_some());
        name.map(|name| self.source.at(name))
    }

    /// The opening braces of the modules around a token, from the inside out.
    pub(super) fn modules_around(&self, at: usize) -> impl Iterator<Item = usize> + '_ {
        self.source.enclosing(at).filter(|&open| self.source.before(open, 2) == "mod")
    }
}
