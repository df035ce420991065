//! The order in which a program's lines can run, to tell whether text is unsent at one of them.

use crate::llvm::{names, pieces, Module, Reached};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

const MAIN: &str = "bundle::main";

/// A line of a function or of a constant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place<'m> {
    pub(super) within: &'m str,
    line: usize,
}

/// The functions that put text into one buffer, and those that empty it.
#[derive(Clone, Copy)]
pub(super) struct Buffer<'b> {
    pub(super) writes: &'b dyn Fn(&str) -> bool,
    pub(super) flushes: &'b dyn Fn(&str) -> bool,
}

/// What is assumed of the code behind a pointer: a thread, a function pointer or a `dyn` call.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pointers {
    /// The worst, so that no fault is missed.
    MayWrite,
    /// The best, so that each fault that is found is sure.
    MayFlush,
}

/// What some lines leave in the buffer, on the worst way through them.
#[derive(Clone, Copy, PartialEq)]
enum Left {
    Nothing,
    WhatWasThere,
    Text,
}

pub(super) struct Flow<'m> {
    module: &'m Module<'m>,
    buffer: Buffer<'m>,
    pointers: Pointers,
    uses: HashMap<&'m str, Vec<Place<'m>>>,
    /// All that leads to a write, and all that leads to a flush.
    writers: HashSet<&'m str>,
    flushers: HashSet<&'m str>,
    /// Whether a call through a pointer is taken to flush.
    pointers_flush: bool,
    known: RefCell<HashMap<&'m str, Left>>,
}

impl<'m> Flow<'m> {
    pub(super) fn new(
        module: &'m Module<'m>,
        reached: &[Reached<'m>],
        buffer: Buffer<'m>,
        pointers: Pointers,
    ) -> Self {
        let mut uses = HashMap::<&str, Vec<Place>>::new();
        for &Reached { name: within, .. } in reached {
            for (line, text) in module.lines(within).iter().enumerate() {
                for name in names(text).filter(|&name| line > 0 || name != within) {
                    uses.entry(name).or_default().push(Place { within, line });
                }
            }
        }
        let (writers, flushers, known) = Default::default();
        let mut flow = Flow {
            module,
            buffer,
            pointers,
            uses,
            writers,
            flushers,
            pointers_flush: false,
            known,
        };
        let is_worst = pointers == Pointers::MayWrite;
        flow.writers = flow.leading_to(reached, buffer.writes, is_worst);
        flow.flushers = flow.leading_to(reached, buffer.flushes, true);
        let is_pointed_to = |name: &&str| {
            let mut uses = flow.uses_of(name).iter();
            module.symbol(name) != MAIN
                && uses.any(|&place| {
                    !flow.calls(place, name) && module.symbol(place.within).starts_with("bundle::")
                })
        };
        flow.pointers_flush = !is_worst && flow.flushers.iter().any(is_pointed_to);
        if flow.pointers_flush {
            let flushes = |name: &str| (buffer.flushes)(name) || flow.calls_a_pointer(name);
            flow.flushers = flow.leading_to(reached, &flushes, true);
        }
        flow
    }

    /// The functions that are wanted, and all that call them or, if it `follows_pointers`, name them.
    fn leading_to(
        &self,
        reached: &[Reached<'m>],
        is_wanted: &dyn Fn(&str) -> bool,
        follows_pointers: bool,
    ) -> HashSet<&'m str> {
        let mut found = HashSet::new();
        let mut waiting =
            Vec::from_iter(reached.iter().map(|one| one.name).filter(|name| is_wanted(name)));
        while let Some(name) = waiting.pop() {
            if found.insert(name) {
                let uses = self
                    .uses_of(name)
                    .iter()
                    .filter(|&&place| follows_pointers || self.calls(place, name));
                waiting.extend(uses.map(|place| place.within));
            }
        }
        found
    }

    /// Whether it is a function of the bundle's own that calls through a pointer.
    fn calls_a_pointer(&self, name: &str) -> bool {
        self.module.lines(name).iter().any(|line| is_an_indirect_call(line))
            && self.module.written(name).is_some()
    }

    pub(super) fn uses_of(&self, name: &str) -> &[Place<'m>] {
        self.uses.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether some way from the start of `main` to `end` has a write with no flush after it.
    pub(super) fn may_hold_text_at(&self, end: Place<'m>) -> bool {
        let mut seen = HashSet::from([end]);
        let mut waiting = vec![end];
        while let Some(place) = waiting.pop() {
            match self.left_before(vec![place]) {
                Left::Text => return true,
                Left::WhatWasThere if self.module.symbol(place.within) != MAIN => {
                    let callers = self.uses_of(place.within);
                    // A function that is called through a pointer may run at any time.
                    let is_direct = |&caller: &Place| self.calls(caller, place.within);
                    if self.pointers == Pointers::MayWrite && !callers.iter().all(is_direct) {
                        return true;
                    }
                    waiting.extend(
                        callers.iter().filter(|&caller| is_direct(caller) && seen.insert(*caller)),
                    );
                }
                _ => {}
            }
        }
        false
    }

    /// Goes backwards from some lines of one function to its start.
    fn left_before(&self, mut waiting: Vec<Place<'m>>) -> Left {
        let mut seen = HashSet::new();
        let mut left = Left::Nothing;
        while let Some(place) = waiting.pop() {
            if place.line == 0 {
                left = Left::WhatWasThere;
            }
            for earlier in self.lines_before(place) {
                if !seen.insert(earlier) {
                    continue;
                }
                let named = names(self.text(earlier)).filter(|_| earlier.line > 0);
                let effects = Vec::from_iter(named.map(|name| self.left_by(name, earlier)));
                if effects.contains(&Left::Text) {
                    if self.pointers == Pointers::MayFlush && self.sets_a_flag(earlier, &seen) {
                        continue;
                    }
                    return Left::Text;
                }
                let may_flush = self.pointers_flush && is_an_indirect_call(self.text(earlier));
                if !effects.contains(&Left::Nothing) && !may_flush {
                    waiting.push(earlier);
                }
            }
        }
        left
    }

    /// Whether a `write` always goes with changing a variable that is read on the `way` from it. Then
    /// that way may be impossible, as in `if hit { write; found = true } if !found { println }`.
    fn sets_a_flag(&self, write: Place<'m>, way: &HashSet<Place<'m>>) -> bool {
        let lines = (0..self.module.lines(write.within).len()).map(|line| Place { line, ..write });
        let stores = Vec::from_iter(
            lines.filter_map(|line| Some((line, variable(self.text(line), "store i")?))),
        );
        let is_a_flag = |name: &str| {
            stores.iter().filter(|(_, other)| *other == name).count() > 1
                && way.iter().any(|&line| variable(self.text(line), "load i") == Some(name))
        };
        let only_leads_to = |from: Place<'m>, to: Place<'m>| {
            // A branch ends the run, and so does a case of a switch.
            let step = |&line: &Place<'m>| match self.lines_before(line)[..] {
                [only]
                    if !self.text(only).starts_with("  br i1 ")
                        && !self.text(only).starts_with("    i") =>
                {
                    Some(only)
                }
                _ => None,
            };
            std::iter::successors(Some(to), step).any(|line| line == from)
        };
        stores.iter().any(|&(store, name)| {
            is_a_flag(name) && (only_leads_to(store, write) || only_leads_to(write, store))
        })
    }

    /// By a line that names a function or a constant.
    fn left_by(&self, name: &'m str, line: Place) -> Left {
        let at_worst = if self.writers.contains(name) { Left::Text } else { Left::WhatWasThere };
        // `?` takes this way only after an error, and a judge's input and output give none.
        let is_an_error = self.module.symbol(name).contains("FromResidual<core::result::Result<");
        let is_best = self.pointers == Pointers::MayFlush;
        if !self.calls(line, name) && is_best {
            return if self.flushers.contains(name) { Left::Nothing } else { Left::WhatWasThere };
        } else if !self.calls(line, name) || (self.buffer.writes)(name) {
            return at_worst;
        } else if (self.buffer.flushes)(name) || is_an_error {
            return Left::Nothing;
        } else if !self.flushers.contains(name) {
            return at_worst;
        } else if let Some(&known) = self.known.borrow().get(name) {
            return known;
        }
        // That is what a function finds if it calls itself.
        self.known
            .borrow_mut()
            .insert(name, if is_best { Left::Nothing } else { Left::WhatWasThere });
        let lines = (0..self.module.lines(name).len()).map(|line| Place { within: name, line });
        let left =
            self.left_before(lines.filter(|&line| self.text(line).starts_with("  ret ")).collect());
        self.known.borrow_mut().insert(name, left);
        left
    }

    fn text(&self, place: Place) -> &'m str {
        self.module.lines(place.within)[place.line]
    }

    fn calls(&self, line: Place, function: &str) -> bool {
        self.text(line).contains(&format!("{function}("))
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

/// As in `%5 = call ptr %flush(ptr %4)`, where a direct call has `@` for the second `%`.
fn is_an_indirect_call(line: &str) -> bool {
    let pieces = Vec::from_iter(pieces(line));
    let is_called = |pair: &[&str]| pair[0].starts_with('%') && pair[1].starts_with('(');
    line.starts_with(' ') && pieces.windows(2).any(is_called)
}

/// The named integer that a line loads or stores, as `%found` in `store i8 1, ptr %found, align 1`.
fn variable<'l>(line: &'l str, verb: &str) -> Option<&'l str> {
    let (_, rest) = line.split_once(verb)?.1.split_once(", ptr ")?;
    pieces(rest)
        .next()
        .filter(|name| name.starts_with('%') && name[1..].starts_with(char::is_alphabetic))
}
