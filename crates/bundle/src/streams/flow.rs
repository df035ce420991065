//! The order in which a program's lines can run, to tell whether text is unsent at one of them.

use crate::llvm::{names, pieces, Module, Reached};
use std::collections::{HashMap, HashSet};

/// A line of a function or of a constant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place<'m> {
    pub(super) within: &'m str,
    line: usize,
}

pub(super) struct Flow<'m> {
    module: &'m Module<'m>,
    uses: HashMap<&'m str, Vec<Place<'m>>>,
    /// All that leads to a write through fastio.
    writers: HashSet<&'m str>,
}

impl<'m> Flow<'m> {
    pub(super) fn new(
        module: &'m Module<'m>,
        reached: &[Reached<'m>],
        writes: impl Fn(&str) -> bool,
    ) -> Self {
        let mut flow = Flow { module, uses: HashMap::new(), writers: HashSet::new() };
        for &Reached { name: within, .. } in reached {
            for (line, text) in module.lines(within).iter().enumerate() {
                for name in names(text).filter(|&name| line > 0 || name != within) {
                    flow.uses.entry(name).or_default().push(Place { within, line });
                }
            }
        }
        let mut waiting =
            Vec::from_iter(reached.iter().map(|one| one.name).filter(|name| writes(name)));
        while let Some(name) = waiting.pop() {
            if flow.writers.insert(name) {
                waiting.extend(flow.uses_of(name).map(|place| place.within));
            }
        }
        flow
    }

    pub(super) fn uses_of(&self, name: &str) -> impl Iterator<Item = Place<'m>> + use<'_, 'm> {
        self.uses.get(name).into_iter().flatten().copied()
    }

    fn text(&self, place: Place) -> &'m str {
        self.module.lines(place.within)[place.line]
    }

    /// Whether some way to `end` has a write with no flush after it. It goes backwards from there.
    pub(super) fn may_hold_text_at(&self, end: Place<'m>, flushes: impl Fn(&str) -> bool) -> bool {
        let mut seen = HashSet::new();
        let mut waiting = vec![end];
        while let Some(place) = waiting.pop() {
            if place.line == 0 && self.module.symbol(place.within) != "bundle::main" {
                // A function that is called through a pointer may run at any time.
                let is_a_call =
                    |&caller: &Place| self.text(caller).contains(&format!("{}(", place.within));
                if !self.uses_of(place.within).all(|caller| is_a_call(&caller)) {
                    return !self.writers.is_empty();
                }
                waiting.extend(self.uses_of(place.within).filter(|&caller| seen.insert(caller)));
            }
            for earlier in self.lines_before(place) {
                let named = || names(self.text(earlier)).filter(|_| earlier.line > 0);
                if named().any(&flushes) {
                    continue;
                } else if named().any(|name| self.writers.contains(name)) {
                    return true;
                } else if seen.insert(earlier) {
                    waiting.push(earlier);
                }
            }
        }
        false
    }

    /// For a label the jumps to it, and for any other line the one above.
    fn lines_before(&self, place: Place<'m>) -> Vec<Place<'m>> {
        let text = self.text(place);
        match text.split_once(':') {
            Some((label, _)) if place.line > 1 && !text.starts_with(' ') => {
                let jumps = |text: &str| {
                    text.contains("label ")
                        && pieces(text).any(|piece| piece.strip_prefix('%') == Some(label))
                };
                let lines = self.module.lines(place.within).iter().zip(0..);
                lines
                    .filter(|(text, _)| jumps(text))
                    .map(|(_, line)| Place { line, ..place })
                    .collect()
            }
            _ => Vec::from_iter(place.line.checked_sub(1).map(|line| Place { line, ..place })),
        }
    }
}
