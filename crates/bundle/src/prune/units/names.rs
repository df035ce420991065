//! The units by their names alone, for where rustc cannot be asked. It errs towards too many.

use super::{Id, Units};
use crate::syntax::ItemKind;
use std::collections::BTreeSet;
use std::ops::Range;

/// What macros are often given, and never define.
const BUILT_IN: &str = "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool char str \
    as const crate else false fn for if impl in let match mut pub ref return self Self static \
    struct super true type unsafe use where";

impl<'a> Units<'a> {
    /// The libraries' items that `name` could mean.
    pub(in crate::prune) fn named(&self, name: &str) -> &[Id] {
        self.named.get(name).map_or(&[], Vec::as_slice)
    }

    /// An item's own name, and those under which it may be imported.
    pub(in crate::prune) fn names_of(&self, id: Id) -> &[&'a str] {
        self.aliases.get(&id).map_or(&[], Vec::as_slice)
    }

    /// `first`, and each macro that those may expand, directly or not.
    pub(in crate::prune) fn expansions(&self, first: Vec<Id>) -> Vec<Id> {
        let mut found = first;
        let mut next = 0;
        while let Some(&id) = found.get(next) {
            for token in self[id].tokens.clone().filter(|&token| self.source.is_call(token)) {
                let named = self.named(self.source.at(token)).iter().copied();
                let macros = Vec::from_iter(named.filter(|&id| self[id].kind == ItemKind::Macro));
                let is_beside = |&other: &Id| self[other].module == self[id].module;
                let any_is_beside = macros.iter().any(is_beside);
                for meant in macros.into_iter().filter(|other| is_beside(other) || !any_is_beside) {
                    if !found.contains(&meant) {
                        found.push(meant);
                    }
                }
            }
            next += 1;
        }
        found
    }

    pub(super) fn index_names(&mut self) {
        let in_libraries = Vec::from_iter(self.ids().filter(|&id| !self.is_the_solutions(id)));
        for &id in &in_libraries {
            if !matches!(
                self[id].kind,
                ItemKind::Call
                    | ItemKind::InnerAttribute
                    | ItemKind::Use
                    | ItemKind::Leaf
                    | ItemKind::Impl
            ) && self[id].name != "$"
            {
                self.add_name(id, self[id].name);
            }
        }
        let renamed =
            self.ids().filter(|&id| self[id].kind == ItemKind::Leaf && self[id].name != "*");
        let renamed =
            Vec::from_iter(renamed.filter_map(|id| Some((*self[id].path.last()?, self[id].name))));
        // An alias may itself get another.
        for &(name, alias) in
            renamed.iter().chain(&renamed).filter(|(name, alias)| name != alias && *alias != "_")
        {
            for id in self.named(name).to_vec() {
                self.add_name(id, alias);
            }
        }
        for call in in_libraries
            .into_iter()
            .filter(|&id| self[id].kind == ItemKind::Call)
            .collect::<Vec<_>>()
        {
            self.study_call(call);
            for name in self[call].makes.clone() {
                self.add_name(call, name);
            }
        }
    }

    fn add_name(&mut self, id: Id, name: &'a str) {
        if !self.names_of(id).contains(&name) {
            self.aliases.entry(id).or_default().push(name);
            self.named.entry(name).or_default().push(id);
        }
    }

    /// Finds what a call may make, from its own text and that of its macros.
    fn study_call(&mut self, call: Id) {
        let source = &self.source;
        let code = Vec::from_iter(
            self.expansions(vec![call]).into_iter().map(|id| self[id].tokens.clone()),
        );
        let tokens = || code.iter().cloned().flatten();
        // A variable may stand for any new word that a macro is given.
        let arguments = tokens()
            .filter(|&token| source.is_call(token))
            .flat_map(|name| source.inside(name + 2));
        let given =
            arguments.filter(|&token| source.is_word(token) && source.before(token, 1) != "$");
        let given = given.map(|token| source.at(token)).filter(|word| {
            !word.starts_with(char::is_numeric)
                && !BUILT_IN.split_whitespace().any(|known| known == *word)
        });
        let given = BTreeSet::from_iter(given);

        let mut makes = BTreeSet::new();
        let mut types = BTreeSet::new();
        let mut members = BTreeSet::new();
        let mut loose = BTreeSet::new();
        let is_in_a_block = self.is_member(call);
        for range in &code {
            for Definition { token, name, is_member } in self.definitions(range.clone()) {
                let kind = ItemKind::of(source.at(token));
                let is_member = is_member || is_in_a_block;
                let names = if name == "$" { given.clone() } else { BTreeSet::from([name]) };
                match kind {
                    ItemKind::Function | ItemKind::Const | ItemKind::Type if is_member => {
                        members.extend(&names)
                    }
                    _ if kind.is_type() => types.extend(&names),
                    _ => {}
                }
                let owner = &self[self.at(token)];
                if !is_member {
                    makes.extend(names);
                } else if name == "$" || owner.name != name || owner.kind != kind {
                    loose.extend(&names);
                }
            }
        }
        let is_item = |&token: &usize| {
            matches!(source.before(token, 1), "{" | "}" | "(" | ";" | "]" | "*" | "unsafe")
        };
        let impls = tokens().filter(|&token| source.at(token) == "impl").filter(is_item).collect();
        let is_written_here = |name: &str| {
            self.source.mentions(self[call].tokens.clone(), name) || !given.contains(name)
        };
        let is_new = |name: &&str| self.named(name).iter().all(|&id| !self[id].kind.is_type());
        let types =
            Vec::from_iter(types.into_iter().filter(|name| is_new(name) && is_written_here(name)));
        let unit = &mut self.all[call];
        unit.makes = Vec::from_iter(makes);
        unit.types = types;
        unit.members = Vec::from_iter(members);
        unit.loose_members = Vec::from_iter(loose);
        unit.impls = impls;
    }

    /// The items in `tokens`. What is within a function is its own.
    fn definitions(&self, tokens: Range<usize>) -> Vec<Definition<'a>> {
        /// A macro's own keyword is this near to its start, after an attribute.
        const OWN_HEADER: usize = 8;
        let source = &self.source;
        let body = |from: usize| {
            source.outermost(from..tokens.end).find(|&at| matches!(source.at(at), "{" | ";"))
        };
        let mut found = Vec::new();
        let mut at = tokens.start + 1;
        let mut block_end = 0;
        while at < tokens.end {
            let keyword = source.at(at);
            let name = match source.at(at + 1) {
                "mut" | "ref" | "!" => source.at(at + 2),
                name => name,
            };
            let is_a_name = name == "$"
                || name.starts_with(|first: char| first.is_alphabetic() || first == '_');
            let is_the_macro_itself = keyword == "macro_rules" && at < tokens.start + OWN_HEADER;
            let is_named = is_a_name && name != "_" && name != "fn";
            if self.starts_a_named_item(at) && is_named && !is_the_macro_itself {
                found.push(Definition { token: at, name, is_member: at < block_end });
            }
            match keyword {
                "use" => {
                    let path = (at + 1..tokens.end).map(|at| source.at(at));
                    if let Some(name) = path.take_while(|&word| word != ";").last() {
                        found.push(Definition { token: at, name, is_member: false });
                    }
                }
                "impl" | "trait" => {
                    block_end = block_end.max(body(at).map_or(0, |open| source.skip(open)))
                }
                "fn" if is_a_name => at = body(at).map_or(at, |open| source.skip(open) - 1),
                _ => {}
            }
            at += 1;
        }
        found
    }

    /// The same keywords stand in `*const T`, `<const N: usize>`, `'static` and `$type`.
    fn starts_a_named_item(&self, token: usize) -> bool {
        match (self.source.before(token, 1), self.source.at(token)) {
            ("*", "fn") => true,
            ("*" | "$" | "<" | "," | "'", _) => false,
            (_, "fn" | "const" | "static" | "mod" | "macro_rules") => true,
            (_, keyword) => ItemKind::of(keyword).is_type(),
        }
    }
}

/// An item that a macro may make.
struct Definition<'a> {
    /// Its keyword.
    token: usize,
    name: &'a str,
    /// Whether an `impl` or a trait holds it.
    is_member: bool,
}
