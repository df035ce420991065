//! `use` declarations as trees.

use super::edits::Edits;
use super::source::Source;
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

/// Tells by its tokens whether a leaf goes.
type Dropped<'f> = &'f dyn Fn(&Range<usize>) -> bool;

/// One thing that a declaration imports.
pub(crate) struct Leaf<'a> {
    /// Its own part of the tree.
    pub(crate) tokens: Range<usize>,
    /// The whole path, without a final `*` or `self`.
    pub(crate) path: Vec<&'a str>,
    /// The name that it brings into scope, `*` for a glob.
    pub(crate) name: &'a str,
}

/// Every `use` declaration, at any depth.
pub(crate) fn all(source: &Source) -> Vec<Import> {
    within(source, 0..source.len())
}

pub(crate) fn within(source: &Source, tokens: Range<usize>) -> Vec<Import> {
    let starts = tokens.filter(|&i| source.at(i) == "use" && source.at(i + 1) != "<");
    let import = |start: usize| {
        let ends = |&i: &usize| matches!(source.at(i), ";" | ")" | "]" | "}");
        let end = source.outermost(start..source.len()).find(ends)?;
        let tree = || Tree::new(source, start + 1..end);
        (source.at(end) == ";").then(|| Import { tokens: start..end + 1, tree: tree() })
    };
    starts.filter_map(import).collect()
}

impl Tree {
    fn new(source: &Source, tokens: Range<usize>) -> Tree {
        let Some(open) = tokens.clone().find(|&i| source.at(i) == "{") else {
            return Tree { path: tokens, branches: None };
        };
        let mut start = open + 1;
        let close = tokens.end - 1;
        let mut branches = Vec::new();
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

    pub(crate) fn leaves<'a>(&self, source: &Source<'a>) -> Vec<Leaf<'a>> {
        self.leaves_under(source, Vec::new())
    }

    fn leaves_under<'a>(&self, source: &Source<'a>, mut path: Vec<&'a str>) -> Vec<Leaf<'a>> {
        let words = self.path.clone().map(|at| source.at(at)).take_while(|&word| word != "as");
        path.extend(words.filter(|word| !matches!(*word, "::" | "$" | "*")));
        if let Some(branches) = &self.branches {
            return branches
                .iter()
                .flat_map(|branch| branch.leaves_under(source, path.clone()))
                .collect();
        }
        if path.len() > 1 && path.ends_with(&["self"]) {
            path.pop();
        }
        let name = match source.before(self.path.end, 1) {
            "self" => path.last().copied().unwrap_or_default(),
            name => name,
        };
        vec![Leaf { tokens: self.path.clone(), path, name }]
    }

    /// Its text without the leaves that `is_dropped` accepts, if any is left.
    fn without(&self, source: &Source, is_dropped: Dropped) -> Option<String> {
        if self.branches.is_none() && is_dropped(&self.path) {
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
            [only] if only != "self" && !only.starts_with("self ") => Some(path + only),
            _ => Some(format!("{path}{{{}}}", kept.join(", "))),
        }
    }
}

impl Import {
    /// Drops some leaves. `whole` is the declaration with its attributes and visibility.
    pub(crate) fn drop(
        &self,
        source: &Source,
        edits: &mut Edits,
        whole: Range<usize>,
        is_dropped: Dropped,
    ) {
        match self.tree.without(source, is_dropped) {
            kept if kept == self.tree.without(source, &|_| false) => {}
            Some(kept) => edits.replace(self.tokens.clone(), format!("use {kept};")),
            None => edits.remove_item(whole),
        }
    }
}
