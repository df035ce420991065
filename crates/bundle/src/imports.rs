//! `use` declarations as trees.

use crate::edits::Edits;
use crate::syntax::Source;
use std::ops::Range;

pub(crate) struct Import {
    /// From `use` to the semicolon.
    pub(crate) tokens: Range<usize>,
    pub(crate) tree: Tree,
}

pub(crate) struct Tree {
    /// A whole path with any `as`, or the part before the braces, which may be empty.
    pub(crate) path: Range<usize>,
    branches: Option<Vec<Tree>>,
}

/// Every `use` declaration, at any depth.
pub(crate) fn all(source: &Source) -> Vec<Import> {
    let starts = (0..source.len()).filter(|&i| source.at(i) == "use" && source.at(i + 1) != "<");
    let import = |start: usize| {
        let end = source.outermost(start..source.len()).find(|&i| source.at(i) == ";")?;
        Some(Import { tokens: start..end + 1, tree: Tree::new(source, start + 1..end) })
    };
    starts.filter_map(import).collect()
}

impl Tree {
    fn new(source: &Source, tokens: Range<usize>) -> Tree {
        let Some(open) = tokens.clone().find(|&i| source.at(i) == "{") else {
            return Tree { path: tokens, branches: None };
        };
        let (mut start, close, mut branches) = (open + 1, tokens.end - 1, Vec::new());
        for end in source.outermost(start..close).filter(|&i| source.at(i) == ",").chain([close]) {
            if start < end {
                branches.push(Tree::new(source, start..end));
            }
            start = end + 1;
        }
        Tree { path: tokens.start..open, branches: Some(branches) }
    }

    /// The subtrees whose paths start at the top, with a crate's name or a name in scope.
    pub(crate) fn roots(&self) -> Vec<&Tree> {
        match &self.branches {
            Some(branches) if self.path.is_empty() => {
                branches.iter().flat_map(Tree::roots).collect()
            }
            _ => vec![self],
        }
    }

    /// The names that it brings into scope, `*` for a glob.
    pub(crate) fn names<'a>(&self, source: &Source<'a>) -> Vec<&'a str> {
        let Some(branches) = &self.branches else { return vec![source.before(self.path.end, 1)] };
        let names = branches.iter().flat_map(|branch| branch.names(source));
        names
            .map(|name| if name == "self" { source.before(self.path.end, 2) } else { name })
            .collect()
    }

    /// The name of the item that it imports, unless it has branches or renames the item.
    pub(crate) fn imported<'a>(&self, source: &Source<'a>) -> Option<&'a str> {
        let is_plain = self.branches.is_none() && source.before(self.path.end, 2) != "as";
        is_plain.then(|| source.before(self.path.end, 1))
    }

    /// Its text without the subtrees that `is_dropped` accepts, if any is left.
    fn without(&self, source: &Source, is_dropped: &dyn Fn(&Tree) -> bool) -> Option<String> {
        if !self.path.is_empty() && is_dropped(self) {
            return None;
        }
        let path: String = self
            .path
            .clone()
            .map(|i| if source.at(i) == "as" { " as " } else { source.at(i) })
            .collect();
        let Some(branches) = &self.branches else { return Some(path) };
        let kept: Vec<String> =
            branches.iter().filter_map(|branch| branch.without(source, is_dropped)).collect();
        match &kept[..] {
            [] => None,
            [only] if !only.starts_with("self") => Some(path + only),
            _ => Some(format!("{path}{{{}}}", kept.join(", "))),
        }
    }
}

impl Import {
    /// Drops some subtrees. `whole` is the declaration with its attributes and visibility.
    pub(crate) fn drop(
        &self,
        source: &Source,
        edits: &mut Edits,
        whole: Range<usize>,
        is_dropped: &dyn Fn(&Tree) -> bool,
    ) {
        match self.tree.without(source, is_dropped) {
            kept if kept == self.tree.without(source, &|_| false) => {}
            Some(kept) => edits.replace(self.tokens.clone(), format!("use {kept};")),
            None => edits.remove_item(whole),
        }
    }
}
