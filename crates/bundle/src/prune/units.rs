//! The program as units: the pieces that can stay or go.

use crate::syntax::conditions::{evaluate, extent};
use crate::syntax::{imports, Item, Source};
use std::ops::Range;

/// The index of a unit.
pub(super) type Id = usize;
/// The program's root module.
pub(super) const ROOT: Id = 0;

pub(super) struct Unit<'a> {
    /// An item's kind, or `leaf` for one thing that a `use` imports.
    pub(super) kind: &'a str,
    pub(super) name: &'a str,
    pub(super) name_at: usize,
    pub(super) tokens: Range<usize>,
    pub(super) header: Range<usize>,
    /// The module, trait, `impl`, `use` or macro that holds it.
    pub(super) parent: Id,
    pub(super) children: Vec<Id>,
    /// The module that it is in.
    pub(super) module: Id,
    /// The library's module that it is in, or `ROOT` for the binary.
    pub(super) library: Id,
    /// What a leaf imports.
    pub(super) path: Vec<&'a str>,
    /// Whether its own code, or the whole of it, is for other machines. rustc does not look at that.
    pub(super) is_unseen: bool,
}

pub(super) struct Units<'a> {
    pub(super) source: Source<'a>,
    pub(super) all: Vec<Unit<'a>>,
}

impl<'a> std::ops::Index<Id> for Units<'a> {
    type Output = Unit<'a>;

    fn index(&self, id: Id) -> &Unit<'a> {
        &self.all[id]
    }
}

impl<'a> Units<'a> {
    /// `libraries` names the top-level modules that are crates, and `holds` gives the `cfg` options.
    pub(super) fn new(
        text: &'a str,
        libraries: &[&str],
        holds: &dyn Fn(&str) -> Option<bool>,
    ) -> Self {
        let source = Source::new(text);
        let (tokens, children) = (0..source.len(), source.items());
        let root =
            Item { kind: "mod", name: "", name_at: usize::MAX, tokens, header: 0..0, children };
        let mut units = Units { source, all: Vec::new() };
        units.add(&root, ROOT, libraries);
        units.find_unseen(holds);
        units
    }

    fn add(&mut self, item: &Item<'a>, parent: Id, libraries: &[&str]) {
        let id = self.push(item, parent);
        if parent == ROOT && item.kind == "mod" && libraries.contains(&item.name) {
            self.all[id].library = id;
        }
        item.children.iter().for_each(|child| self.add(child, id, libraries));
        if item.kind == "use" {
            for import in imports::within(&self.source, item.tokens.clone()) {
                for imports::Leaf { tokens, path, name } in import.tree.leaves(&self.source) {
                    let leaf = self.push(item, id);
                    let unit = &mut self.all[leaf];
                    (unit.kind, unit.name, unit.tokens, unit.path) = ("leaf", name, tokens, path);
                }
            }
        } else if item.kind == "macro_rules" {
            // The `impl`s that a macro makes can lose members, or go, like any others.
            let bodies = self.source.transcribers(item.name_at);
            let made: Vec<Item> =
                bodies.flat_map(|open| self.source.items_in(self.source.inside(open))).collect();
            let is_whole =
                |made: &&Item| made.kind == "impl" && self.source.at(made.header.end) == "{";
            for block in made.iter().filter(is_whole).collect::<Vec<_>>() {
                self.add(block, id, libraries);
            }
        }
    }

    fn push(&mut self, item: &Item<'a>, parent: Id) -> Id {
        let id = self.all.len();
        let (module, library) = self.all.get_mut(parent).map_or((ROOT, ROOT), |above| {
            above.children.push(id);
            (if above.kind == "mod" { parent } else { above.module }, above.library)
        });
        self.all.push(Unit {
            kind: item.kind,
            name: item.name,
            name_at: item.name_at,
            tokens: item.tokens.clone(),
            header: item.header.clone(),
            parent,
            children: Vec::new(),
            module,
            library,
            path: Vec::new(),
            is_unseen: false,
        });
        id
    }

    fn find_unseen(&mut self, holds: &dyn Fn(&str) -> Option<bool>) {
        for at in 0..self.source.len() {
            let source = &self.source;
            let is_off = source.at(at) == "#" && evaluate(source, at, holds) == Some(false);
            if is_off || source.has(at, &["cfg", "!"]) {
                let owner = self.at(at);
                let code = match source.at(at + 1) {
                    "!" if is_off => self[self[owner].module].tokens.clone(),
                    _ => extent(source, at).filter(|_| is_off).unwrap_or(at..at),
                };
                for (id, unit) in self.all.iter_mut().enumerate() {
                    unit.is_unseen |= id == owner || code.contains(&unit.tokens.start);
                }
            }
        }
    }

    pub(super) fn ids(&self) -> Range<Id> {
        0..self.all.len()
    }

    /// The innermost unit that holds a token.
    pub(super) fn at(&self, token: usize) -> Id {
        let mut id = ROOT;
        while let Some(&child) =
            self[id].children.iter().find(|&&child| self[child].tokens.contains(&token))
        {
            id = child;
        }
        id
    }

    /// The unit and those around it, from the inside out.
    pub(super) fn lineage(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(id), |&id| (id != ROOT).then_some(self[id].parent))
    }

    /// The tokens of a unit that are in none of its children, without its own name.
    pub(super) fn own_tokens(&self, id: Id) -> Vec<usize> {
        let (unit, mut tokens) = (&self[id], Vec::new());
        let mut start = unit.tokens.start;
        for child in unit.children.iter().map(|&child| &self[child].tokens) {
            tokens.extend(std::mem::replace(&mut start, child.end)..child.start);
        }
        tokens.extend(start..unit.tokens.end);
        tokens.retain(|&at| at != unit.name_at || unit.kind == "!");
        tokens
    }

    /// Whether it belongs to a trait or an `impl`.
    pub(super) fn is_member(&self, id: Id) -> bool {
        matches!(self[self[id].parent].kind, "impl" | "trait")
    }

    /// The name of the macro that a call calls.
    pub(super) fn callee(&self, id: Id) -> Option<usize> {
        self[id].tokens.clone().find(|&at| at >= self[id].header.start && self.source.is_call(at))
    }

    /// The trait, if there is one, and the type of the `impl` whose keyword is at or after `start`.
    pub(super) fn subjects(&self, start: usize) -> (Range<usize>, Range<usize>) {
        let source = &self.source;
        let first = (start..source.len()).find(|&at| source.at(at) == "impl").unwrap_or(start) + 1;
        let (mut depth, mut from, mut implemented) = (0, first, first..first);
        let mut has_generics = source.at(first) == "<";
        for at in source.outermost(first..source.len()) {
            match source.at(at) {
                "<" => depth += 1,
                ">" if source.before(at, 1) != "-" => depth -= 1,
                "for" if depth == 0 && source.at(at + 1) != "<" => {
                    implemented = std::mem::replace(&mut from, at + 1)..at
                }
                "where" | "{" | "}" | ";" if depth <= 0 => return (implemented, from..at),
                _ => {}
            }
            if depth == 0 && std::mem::take(&mut has_generics) {
                from = at + 1;
            }
        }
        (implemented, from..from)
    }
}
