//! Which units a path may mean. Where it cannot tell, it errs towards more, and where it misses
//! one, rustc's errors put that right.

use super::units::{Id, Units, ROOT};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

const DEFINING: [&str; 9] =
    ["struct", "enum", "union", "trait", "type", "fn", "const", "static", "mod"];

/// What a path leads to.
#[derive(Clone, Default)]
pub(super) struct Meaning {
    pub(super) ends: Vec<Id>,
    /// The imports, modules and types on the way.
    pub(super) through: Vec<Id>,
}

type Asked<'a> = HashMap<(Id, &'a str), Meaning>;

pub(super) struct Names<'u, 'a> {
    units: &'u Units<'a>,
    /// What each module holds under each name, with its globs under `*`.
    scopes: HashMap<(Id, &'a str), Vec<Id>>,
    /// The macros of each library. They are found by their text, and not through modules.
    macros: HashMap<(Id, &'a str), Vec<Id>>,
    known: RefCell<HashMap<(Id, Vec<&'a str>), Meaning>>,
}

impl<'u, 'a> Names<'u, 'a> {
    pub(super) fn new(units: &'u Units<'a>) -> Self {
        let (scopes, macros, known) = Default::default();
        let mut names = Names { units, scopes, macros, known };
        for id in units.ids().skip(1).filter(|&id| !units.is_member(id)) {
            let unit = &units[id];
            if unit.kind == "macro_rules" {
                names.macros.entry((unit.library, unit.name)).or_default().push(id);
                let is_exported = units.source.export_of(unit.name_at).is_some();
                names
                    .scopes
                    .entry((if is_exported { ROOT } else { unit.module }, unit.name))
                    .or_default()
                    .push(id);
            } else if unit.kind == "extern" {
                names.declare(id, &[units.source.before(unit.header.end, 1)]);
            } else if !matches!(unit.kind, "!" | "#" | "use" | "impl") {
                names.declare(id, &[unit.name]);
            }
        }
        let calls = units
            .ids()
            .filter(|&id| matches!(units[id].kind, "!" | "extern") && !units.is_member(id));
        let made: Vec<_> = calls.map(|id| (id, names.made_by(id))).collect();
        made.iter().for_each(|(id, made)| names.declare(*id, made));
        names.known.get_mut().clear();
        names
    }

    fn declare(&mut self, id: Id, names: &[&'a str]) {
        for name in BTreeSet::from_iter(names) {
            self.scopes.entry((self.units[id].module, name)).or_default().push(id);
        }
    }

    /// The names that a call of a macro, or an `extern` block, may define.
    pub(super) fn made_by(&self, call: Id) -> Vec<&'a str> {
        let (source, mut names) = (&self.units.source, Vec::new());
        for Range { mut start, end } in self.code_of(call) {
            while start < end {
                let name = start + 1 + matches!(source.at(start + 1), "mut" | "ref" | "!") as usize;
                if source.at(start) == "impl"
                    && matches!(source.before(start, 1), "{" | "}" | "(" | ";" | "]" | "*")
                {
                    let body = source.outermost(start..end).find(|&at| source.at(at) == "{");
                    start = body.map_or(start, |open| source.skip(open) - 1);
                } else if source.at(start) == "use" {
                    names.extend(
                        (start..end).map(|at| source.at(at)).take_while(|&word| word != ";"),
                    );
                } else if DEFINING.contains(&source.at(start))
                    && !matches!(source.before(start, 1), "*" | "$")
                    || source.at(start) == "macro_rules" && source.is_in_macro(start)
                {
                    names.push(source.at(name));
                }
                start += 1;
            }
        }
        if names.contains(&"$") {
            names.extend(self.units[call].tokens.clone().map(|at| source.at(at)));
        }
        names.retain(|name| name.starts_with(|first: char| first == '_' || first.is_alphabetic()));
        names
    }

    /// The tokens of a call, and of each macro that it may expand, directly or not.
    pub(super) fn code_of(&self, call: Id) -> Vec<Range<usize>> {
        self.expanded_by(call).into_iter().map(|id| self.units[id].tokens.clone()).collect()
    }

    /// The call itself, and then those macros.
    pub(super) fn expanded_by(&self, call: Id) -> Vec<Id> {
        let (mut found, mut next) = (vec![call], 0);
        while let Some(&id) = found.get(next) {
            for at in self.units[id].tokens.clone().filter(|&at| self.units.source.is_call(at)) {
                let start = self.units.source.path_start(at);
                for meant in self.of_token(start, self.units[id].module).ends {
                    if self.units[meant].kind == "macro_rules" && !found.contains(&meant) {
                        found.push(meant);
                    }
                }
            }
            next += 1;
        }
        found
    }

    /// The path that starts at the token `at`, if one does, and the token after it.
    pub(super) fn path_at(&self, at: usize) -> Option<(Vec<&'a str>, usize)> {
        let source = &self.units.source;
        let is_member = match source.before(at, 1) {
            "." => source.before(at, 2) != ".",
            "$" => source.at(at) != "crate",
            before => before == "::",
        };
        if !source.is_word(at) || is_member {
            return None;
        }
        let segments = (at..).step_by(2).take_while(|&next| {
            next == at || source.before(next, 1) == "::" && source.is_word(next)
        });
        let path: Vec<&str> = segments.map(|next| source.at(next)).collect();
        let end = at + 2 * path.len() - 1;
        Some((path, end))
    }

    /// What the path that starts at the token `at` means in `module`.
    pub(super) fn of_token(&self, at: usize, module: Id) -> Meaning {
        let Some((path, end)) = self.path_at(at) else { return Meaning::default() };
        let (mut meaning, is_call) =
            (self.of_path(module, &path), self.units.source.is_call(end - 1));
        if is_call && path.len() == 1 {
            meaning.ends.extend(self.macros_named(module, path[0]));
        }
        // Macros have names of their own.
        meaning.ends.retain(|&id| {
            self.units[id].kind == "!" || is_call == (self.units[id].kind == "macro_rules")
        });
        meaning
    }

    /// Those of `module` itself if it has any, and else those of its library.
    pub(super) fn macros_named(&self, module: Id, name: &'a str) -> Vec<Id> {
        let all = self.macros.get(&(self.units[module].library, name)).into_iter().flatten();
        let (own, others): (Vec<Id>, _) = all.partition(|&&id| self.units[id].module == module);
        if own.is_empty() {
            others
        } else {
            own
        }
    }

    /// What a leaf imports. That is nothing if it comes from std.
    pub(super) fn of_leaf(&self, leaf: Id) -> Meaning {
        let unit = &self.units[leaf];
        let mut meaning = self.of_path(unit.module, &unit.path);
        if let [name] = unit.path[..] {
            meaning.ends.extend(self.macros_named(unit.module, name));
        }
        meaning
    }

    pub(super) fn of_path(&self, module: Id, path: &[&'a str]) -> Meaning {
        let mut known = self.known.borrow_mut();
        let search = || self.follow(module, path, &mut Asked::new());
        known.entry((module, path.into())).or_insert_with(search).clone()
    }

    /// `asked` has what this search has looked for already, since imports may go in circles.
    fn follow(&self, module: Id, path: &[&'a str], asked: &mut Asked<'a>) -> Meaning {
        let mut meaning = Meaning { ends: vec![module], through: Vec::new() };
        for &segment in path {
            let ends = std::mem::take(&mut meaning.ends);
            for &id in ends.iter().filter(|&&id| self.units[id].kind == "mod") {
                match segment {
                    "crate" => meaning.ends.push(ROOT),
                    "super" => meaning.ends.push(self.units[id].module),
                    "self" => meaning.ends.push(id),
                    _ => meaning.add(self.look_in(id, segment, asked)),
                }
            }
            meaning
                .through
                .extend(ends.into_iter().filter(|&id| self.units[id].kind != "macro_rules"));
        }
        meaning
    }

    fn look_in(&self, module: Id, name: &'a str, asked: &mut Asked<'a>) -> Meaning {
        if let Some(known) = asked.get(&(module, name)) {
            return known.clone();
        }
        asked.insert((module, name), Meaning::default());
        let mut meaning = Meaning::default();
        for &id in self.held(module, name) {
            if self.units[id].kind != "leaf" {
                meaning.ends.push(id);
                continue;
            }
            meaning.through.push(id);
            meaning.add(self.follow(module, &self.units[id].path, asked));
            if let [name] = self.units[id].path[..] {
                meaning.ends.extend(self.macros_named(module, name));
            }
        }
        // A name hides those of globs only in its own namespace, which a module or a macro shares
        // with no function.
        let hides = |&id: &Id| {
            !matches!(self.units[id].kind, "mod" | "macro_rules" | "!") && !self.units[id].is_unseen
        };
        if !meaning.ends.iter().any(hides) {
            for &glob in self.held(module, "*") {
                let found =
                    self.follow(module, &[&self.units[glob].path[..], &[name]].concat(), asked);
                let is_import =
                    |&id: &Id| self.units[id].kind == "leaf" && self.units[id].name == name;
                if !found.ends.is_empty() || found.through.iter().any(is_import) {
                    meaning.through.push(glob);
                    meaning.add(found);
                }
            }
        }
        for list in [&mut meaning.ends, &mut meaning.through] {
            list.sort_unstable();
            list.dedup();
        }
        asked.insert((module, name), meaning.clone());
        meaning
    }

    fn held(&self, module: Id, name: &'a str) -> &[Id] {
        self.scopes.get(&(module, name)).map_or(&[], Vec::as_slice)
    }
}

impl Meaning {
    pub(super) fn add(&mut self, other: Meaning) {
        self.ends.extend(other.ends);
        self.through.extend(other.through);
    }
}
