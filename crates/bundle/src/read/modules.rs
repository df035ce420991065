//! Putting each module's file in the place of its `mod name;`, wherever that stands.

use crate::refusal;
use crate::syntax::{Edits, Source};
use crate::Error;
use std::path::{Path, PathBuf};

pub(super) type Read<'r> = &'r dyn Fn(&Place) -> Result<String, Error>;

/// A file, and where its child modules are looked for.
#[derive(Clone)]
pub(super) struct Place {
    pub(super) file: PathBuf,
    /// For children that are found by name.
    folder: PathBuf,
    /// For children with a `path` attribute.
    base: PathBuf,
    pub(super) depth: usize,
}

impl Place {
    pub(super) fn root(file: &Path) -> Place {
        let folder: PathBuf = file.parent().unwrap_or(file).into();
        Place { file: file.into(), base: folder.clone(), folder, depth: 0 }
    }

    /// A file whose children lie beside it, as those of a `mod.rs` or of an included file do.
    pub(super) fn beside(&self, file: &Path) -> Place {
        Place { depth: self.depth + 1, ..Place::root(file) }
    }

    fn inline_child(&self, name: &str, path: Option<String>) -> Place {
        let folder = path.map_or_else(|| self.folder.join(name), |path| self.base.join(path));
        Place { base: folder.clone(), folder, ..self.clone() }
    }

    fn child(&self, name: &str, path: Option<String>) -> Place {
        let folder = self.folder.join(name);
        match path {
            Some(path) => self.beside(&self.base.join(path)),
            None if folder.join("mod.rs").is_file() => self.beside(&folder.join("mod.rs")),
            None => Place { folder, ..self.beside(&self.folder.join(format!("{name}.rs"))) },
        }
    }
}

pub(super) fn attach(
    source: &Source,
    edits: &mut Edits,
    place: &Place,
    read: Read,
) -> Result<(), Error> {
    for at in (0..source.len()).filter(|&at| source.at(at) == "mod") {
        if source.at(at + 1) == "$" && source.at(at + 3) == ";" {
            let cause = refusal::error("a macro declares modules in a way that cannot be followed");
            edits.replace(at + 3..at + 4, format!("{{ {cause} }}"));
        } else if source.is_word(at + 1) && source.at(at + 2) == ";" {
            let around: Vec<usize> =
                source.enclosing(at).filter(|&open| source.before(open, 2) == "mod").collect();
            let parent = around.iter().rev().fold(place.clone(), |parent, open| {
                parent.inline_child(name(source, open - 2), fixed_path(source, open - 2))
            });
            attach_one(source, edits, at, &parent, read)?;
        }
        for attribute in source.attributes_before(start(source, at)) {
            if source.at(attribute + 2) == "path" || conditional_path(source, attribute).is_some() {
                edits.remove(source.attribute(attribute));
            }
        }
    }
    Ok(())
}

/// A module whose file depends on the machine becomes one module for each file.
fn attach_one(
    source: &Source,
    edits: &mut Edits,
    at: usize,
    parent: &Place,
    read: Read,
) -> Result<(), Error> {
    let attributes: Vec<usize> = source.attributes_before(start(source, at)).collect();
    let choices: Vec<_> =
        attributes.iter().filter_map(|&at| conditional_path(source, at)).collect();
    let conditions = attributes.iter().filter(|&&at| source.at(at + 2) == "cfg");
    let conditions: String = conditions.map(|&at| source.slice(source.attribute(at))).collect();
    let may_be_off = !choices.is_empty() || !conditions.is_empty() || source.is_in_macro(at);
    let body = |path| match parent.child(name(source, at), path) {
        child if may_be_off && !child.file.exists() => {
            Ok(refusal::error(&format!("its module {} has no file", name(source, at))))
        }
        child => read(&child),
    };
    let mut text = format!(" {{\n{}}}\n", body(fixed_path(source, at))?);
    for (condition, path) in &choices {
        let header = source.slice(start(source, at)..at + 2);
        text += &format!(
            "{conditions}#[cfg({condition})]\n{header} {{\n{}}}\n",
            body(Some(path.clone()))?
        );
        edits.insert_before(start(source, at), format!("#[cfg(not({condition}))]\n"));
    }
    edits.replace(at + 2..at + 3, text);
    Ok(())
}

fn name<'a>(source: &Source<'a>, keyword: usize) -> &'a str {
    source.at(keyword + 1).trim_start_matches("r#")
}

/// Where the visibility before `keyword` starts.
fn start(source: &Source, keyword: usize) -> usize {
    match source.before(keyword, 1) {
        "pub" => keyword - 1,
        ")" => source.enclosing(keyword - 1).next().map_or(keyword, |open| open.saturating_sub(1)),
        _ => keyword,
    }
}

fn fixed_path(source: &Source, keyword: usize) -> Option<String> {
    let mut attributes = source.attributes_before(start(source, keyword));
    source.string(attributes.find(|&at| source.at(at + 2) == "path")? + 4)
}

/// The predicate and the path of `#[cfg_attr(predicate, path = "...")]`.
fn conditional_path<'a>(source: &Source<'a>, attribute: usize) -> Option<(&'a str, String)> {
    match &source.arguments(attribute + 3)[..] {
        [condition, path]
            if source.at(attribute + 2) == "cfg_attr" && source.at(path.start) == "path" =>
        {
            Some((source.slice(condition.clone()), source.string(path.start + 2)?))
        }
        _ => None,
    }
}
