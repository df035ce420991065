//! The program as units: the pieces that can stay or go.

mod names;

use crate::syntax::conditions::{evaluate, extent};
use crate::syntax::{imports, Item, ItemKind, Source};
use std::collections::HashMap;
use std::ops::Range;

/// The index of a unit.
pub(super) type Id = usize;
/// The program's root module.
pub(super) const ROOT: Id = 0;

pub(super) struct Unit<'a> {
    pub(super) kind: ItemKind,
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
    /// For a call of a macro, what it may make: names other than those of functions in an `impl`,
    /// the types among them, those functions, and the first token of each `impl`.
    pub(super) makes: Vec<&'a str>,
    pub(super) types: Vec<&'a str>,
    pub(super) members: Vec<&'a str>,
    /// Those of `members` that are no units, and so cannot go with their declarations.
    pub(super) loose_members: Vec<&'a str>,
    pub(super) impls: Vec<usize>,
}

pub(super) struct Units<'a> {
    pub(super) source: Source<'a>,
    pub(super) all: Vec<Unit<'a>>,
    /// The libraries' items under each name that they have or are imported by.
    named: HashMap<&'a str, Vec<Id>>,
    aliases: HashMap<Id, Vec<&'a str>>,
    /// For each token, the innermost unit that holds it, and whether it is for other machines.
    owners: Vec<Id>,
    is_off: Vec<bool>,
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
        let root = Item {
            kind: ItemKind::Module,
            name: "",
            name_at: usize::MAX,
            tokens,
            header: 0..0,
            children,
        };
        let mut units = Units {
            all: Vec::new(),
            named: HashMap::new(),
            aliases: HashMap::new(),
            owners: vec![ROOT; source.len()],
            is_off: vec![false; source.len()],
            source,
        };
        units.add(&root, ROOT, libraries);
        for (id, unit) in units.all.iter().enumerate() {
            units.owners[unit.tokens.clone()].fill(id);
        }
        units.find_unseen(holds);
        units.index_names();
        units
    }

    fn add(&mut self, item: &Item<'a>, parent: Id, libraries: &[&str]) {
        let id = self.push(item, parent);
        if parent == ROOT && item.kind == ItemKind::Module && libraries.contains(&item.name) {
            self.all[id].library = id;
        }
        item.children.iter().for_each(|child| self.add(child, id, libraries));
        if item.kind == ItemKind::Use {
            for import in imports::within(&self.source, item.tokens.clone()) {
                for imports::Leaf { tokens, path, name } in import.tree.leaves(&self.source) {
                    let leaf = self.push(item, id);
                    let unit = &mut self.all[leaf];
                    unit.kind = ItemKind::Leaf;
                    unit.name = name;
                    unit.tokens = tokens;
                    unit.path = path;
                }
            }
        } else if item.kind == ItemKind::Macro {
            // The `impl`s that a macro makes can lose members, or go, like any others.
            let bodies = Vec::from_iter(self.source.transcribers(item.name_at));
            for block in bodies.into_iter().flat_map(|open| self.impls_in(open)).collect::<Vec<_>>()
            {
                self.add(&block, id, libraries);
            }
        }
    }

    /// The whole `impl`s directly within a macro's brackets, or within a repetition there.
    fn impls_in(&self, open: usize) -> Vec<Item<'a>> {
        let source = &self.source;
        let mut found = Vec::new();
        let mut rest = source.inside(open);
        while !rest.is_empty() {
            if source.has(rest.start, &["$", "("]) {
                found.extend(self.impls_in(rest.start + 1));
                rest.start = source.skip(rest.start + 1) + 1;
                // After attributes in a repetition, what they belong to cannot go alone.
                if source.at(rest.start) == "impl" || source.at(rest.start) == "unsafe" {
                    rest.start = source.first_item(rest.clone()).tokens.end;
                }
                continue;
            }
            let item = source.first_item(rest.clone());
            rest.start = item.tokens.end;
            if item.kind == ItemKind::Impl && source.at(item.header.end) == "{" {
                found.push(item);
            }
        }
        found
    }

    fn push(&mut self, item: &Item<'a>, parent: Id) -> Id {
        let id = self.all.len();
        let (module, library) = self.all.get_mut(parent).map_or((ROOT, ROOT), |above| {
            above.children.push(id);
            (if above.kind == ItemKind::Module { parent } else { above.module }, above.library)
        });
        // Like a call of a macro, these hold items that are no units of their own.
        let is_opaque = item.kind == ItemKind::Const && item.name == "_"
            || item.kind == ItemKind::Extern && self.source.at(item.header.end) == "{";
        self.all.push(Unit {
            kind: if is_opaque { ItemKind::Call } else { item.kind },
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
            makes: Vec::new(),
            types: Vec::new(),
            members: Vec::new(),
            loose_members: Vec::new(),
            impls: Vec::new(),
        });
        id
    }

    fn find_unseen(&mut self, holds: &dyn Fn(&str) -> Option<bool>) {
        let source = &self.source;
        for at in (0..source.len()).filter(|&at| source.at(at) == "#") {
            if evaluate(source, at, holds) == Some(false) {
                let owner = &self.all[self.owners[at]];
                let code = match source.at(at + 1) {
                    "!" => self.all[owner.module].tokens.clone(),
                    _ => extent(source, at).unwrap_or(owner.tokens.clone()),
                };
                self.is_off[code].fill(true);
            }
        }
        for at in (0..source.len()).filter(|&at| self.is_off[at]) {
            self.all[self.owners[at]].is_unseen = true;
        }
    }

    /// Whether a token is in code for other machines.
    pub(super) fn is_switched_off(&self, token: usize) -> bool {
        self.is_off.get(token) == Some(&true)
    }

    /// The binary goes as it was written.
    pub(super) fn is_the_solutions(&self, id: Id) -> bool {
        self[id].library == ROOT
    }

    pub(super) fn is_import(&self, id: Id) -> bool {
        matches!(self[id].kind, ItemKind::Use | ItemKind::Leaf)
    }

    /// Whether it is an `impl` of no trait.
    pub(super) fn is_inherent(&self, id: Id) -> bool {
        self[id].kind == ItemKind::Impl && self.implemented(id).is_empty()
    }

    /// Whether it is a library's item of whose uses rustc can be asked.
    pub(super) fn is_found_by_name(&self, id: Id) -> bool {
        let unit = &self[id];
        let is_deprecated =
            self.source.mentions(unit.tokens.start..unit.header.start, "deprecated");
        let has_uses = match self[unit.parent].kind {
            ItemKind::Impl => {
                self.is_inherent(unit.parent)
                    && matches!(unit.kind, ItemKind::Function | ItemKind::Const)
            }
            ItemKind::Trait => matches!(unit.kind, ItemKind::Function | ItemKind::Const),
            _ => matches!(
                unit.kind,
                ItemKind::Function
                    | ItemKind::Const
                    | ItemKind::Static
                    | ItemKind::Struct
                    | ItemKind::Enum
                    | ItemKind::Union
                    | ItemKind::Trait
                    | ItemKind::Type
                    | ItemKind::Macro
            ),
        };
        has_uses && !is_deprecated && !self.is_the_solutions(id)
    }

    /// The leaves of imports that some bytes touch.
    pub(super) fn leaves_within(&self, bytes: &Range<usize>) -> Vec<Id> {
        let tokens = self.source.token_at(bytes.start)..self.source.token_at(bytes.end);
        let mut lineage = self.lineage(self.at(tokens.start));
        let import = lineage.find(|&id| self[id].kind == ItemKind::Use);
        let leaves = import.into_iter().flat_map(|id| &self[id].children).copied();
        let touched = leaves
            .clone()
            .filter(|&id| self[id].tokens.start < tokens.end && tokens.start < self[id].tokens.end);
        match Vec::from_iter(touched) {
            // It is in a path that they share.
            none if none.is_empty() => {
                let group = (tokens.end..)
                    .find(|&at| !self.source.is_word(at) && self.source.at(at) != "::");
                let group = group.map_or(0..0, |open| self.source.inside(open));
                leaves.filter(|&id| group.contains(&self[id].tokens.start)).collect()
            }
            touched => touched,
        }
    }

    pub(super) fn own_words(&self, id: Id) -> impl Iterator<Item = &'a str> + '_ {
        self.own_tokens(id).into_iter().map(|token| self.source.at(token))
    }

    /// What a call gives its macro. Nothing for any other unit.
    pub(super) fn arguments(&self, id: Id) -> Range<usize> {
        if self[id].kind != ItemKind::Call {
            return 0..0;
        }
        self.callee(id).map_or(0..0, |name| self.source.inside(name + 2))
    }

    pub(super) fn ids(&self) -> Range<Id> {
        0..self.all.len()
    }

    /// The innermost unit that holds a token.
    pub(super) fn at(&self, token: usize) -> Id {
        self.owners.get(token).copied().unwrap_or(ROOT)
    }

    /// The unit and those around it, from the inside out.
    pub(super) fn lineage(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(id), |&id| (id != ROOT).then_some(self[id].parent))
    }

    /// Whether a proposal has the unit and all that are around it.
    pub(super) fn is_in(&self, stays: &[bool], id: Id) -> bool {
        self.lineage(id).all(|id| stays[id])
    }

    /// The tokens of a unit that are in none of its children, without its own name.
    pub(super) fn own_tokens(&self, id: Id) -> Vec<usize> {
        let unit = &self[id];
        let mut tokens = Vec::new();
        let mut start = unit.tokens.start;
        for child in unit.children.iter().map(|&child| &self[child].tokens) {
            tokens.extend(std::mem::replace(&mut start, child.end)..child.start);
        }
        tokens.extend(start..unit.tokens.end);
        tokens.retain(|&at| at != unit.name_at || unit.kind == ItemKind::Call);
        tokens
    }

    /// Whether it belongs to a trait or an `impl`.
    pub(super) fn is_member(&self, id: Id) -> bool {
        matches!(self[self[id].parent].kind, ItemKind::Impl | ItemKind::Trait)
    }

    /// The name of the macro that a call calls.
    pub(super) fn callee(&self, id: Id) -> Option<usize> {
        self.source
            .outermost(self[id].header.start..self[id].tokens.end)
            .find(|&at| self.source.is_call(at))
    }

    /// The tokens that name the trait of an `impl`.
    pub(super) fn implemented(&self, block: Id) -> Range<usize> {
        let (implemented, _) = self.subjects(self[block].header.start);
        implemented
    }

    /// The trait, if there is one, and the type of the `impl` whose keyword is at or after `start`.
    pub(super) fn subjects(&self, start: usize) -> (Range<usize>, Range<usize>) {
        let source = &self.source;
        let first = (start..source.len()).find(|&at| source.at(at) == "impl").unwrap_or(start) + 1;
        let mut depth = 0;
        let mut from = first;
        let mut implemented = first..first;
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
