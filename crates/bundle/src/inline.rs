//! Each crate as one text: module files in place, tests gone, and paths fit for the bundle.

use crate::conditions::evaluate;
use crate::edits::Edits;
use crate::layout::tidy;
use crate::lexer::Kind;
use crate::paths::{self, Scope};
use crate::syntax::{walk, Item, Source};
use crate::Crate;
use std::path::{Path, PathBuf};

/// Attributes that mean something only at a crate's root, or only to readers of a library.
const DROPPED: [&str; 7] = [
    "doc",
    "must_use",
    "no_std",
    "crate_name",
    "crate_type",
    "recursion_limit",
    "type_length_limit",
];

pub(crate) struct Module {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) is_solution: bool,
}

/// The binary, and each library that it mentions, directly or not.
pub(crate) fn inline(crates: &[Crate]) -> Result<Vec<Module>, String> {
    let main = read(&crates[0].root)?;
    let mut scope = Scope::new(crates, &Source::new(&main));
    let mut modules = Vec::new();
    while let Some(&index) = scope.used.get(modules.len()) {
        let (mut text, exports) = inline_crate(&mut scope, index)?;
        for path in exports.iter().filter(|path| path.contains("::")) {
            text += &format!("\npub(crate) use self::{path};\n");
        }
        let (name, is_solution) = (scope.modules[index].clone(), crates[index].is_solution);
        modules.push(Module { name, text: tidy(&text), is_solution });
    }
    Ok(modules)
}

/// The names of the macros that a library exports.
pub(crate) fn exported_macros(crates: &[Crate], index: usize) -> Vec<String> {
    // Any error comes up again when the library itself is inlined.
    let (_, exports) =
        inline_crate(&mut Scope::new(crates, &Source::new("")), index).unwrap_or_default();
    exports.iter().filter_map(|path| path.rsplit("::").next()).map(String::from).collect()
}

fn inline_crate(scope: &mut Scope, index: usize) -> Result<(String, Vec<String>), String> {
    let file = scope.crates[index].root.clone();
    let place = Place { folder: parent(&file), file, module: Vec::new(), is_inline: false };
    let mut inliner = Inliner { scope, index, exports: Vec::new() };
    Ok((inliner.file(&place)?, inliner.exports))
}

/// As rustc reads it: a CRLF is a line feed even within a string.
fn read(file: &Path) -> Result<String, String> {
    let text = std::fs::read_to_string(file)
        .map_err(|cause| format!("cannot read {}: {cause}", file.display()))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n") + "\n";
    let is_shebang =
        text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('['));
    Ok(text[text.find('\n').filter(|_| is_shebang).unwrap_or(0)..].into())
}

fn parent(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).into()
}

#[derive(Clone)]
struct Place {
    file: PathBuf,
    /// Where the files of its child modules are.
    folder: PathBuf,
    module: Vec<String>,
    is_inline: bool,
}

struct Inliner<'s, 'c> {
    scope: &'s mut Scope<'c>,
    index: usize,
    /// The path within the crate of each exported macro.
    exports: Vec<String>,
}

impl Inliner<'_, '_> {
    fn file(&mut self, place: &Place) -> Result<String, String> {
        if place.module.len() > 32 {
            return Err(format!("the module in {} includes itself", place.file.display()));
        }
        let text = self.strip(&read(&place.file)?);
        let source = Source::new(&text);
        let (items, mut edits) = (source.items(), Edits::new(&source));
        let in_file = |why: String| format!("{}: {why}", place.file.display());
        paths::rewrite(
            &source,
            &items,
            &mut edits,
            self.scope,
            self.index,
            place.module.is_empty(),
        )
        .map_err(in_file)?;
        include_files(&source, &mut edits, &parent(&place.file)).map_err(in_file)?;
        self.modules(&source, &items, &mut edits, place)?;
        Ok(edits.apply())
    }

    /// Removes tests and a library's commentary, and settles the crate's features.
    fn strip(&self, text: &str) -> String {
        let this = &self.scope.crates[self.index];
        let is_on = |feature: &str| this.features.iter().any(|on| feature == format!("\"{on}\""));
        let option = |name: &str| match name {
            "test" | "doc" | "doctest" => Some(false),
            _ => name.strip_prefix("feature=").map(is_on),
        };
        let source = Source::new(text);
        let (items, mut edits) = (source.items(), Edits::new(&source));
        for (item, _) in walk(&items) {
            for &attribute in &item.attributes {
                match evaluate(&source, attribute, &option) {
                    Some(true) => edits.remove(source.attribute(attribute)),
                    None if !source.has(attribute + 2, &["test", "]"]) => {}
                    _ => edits.remove_item(item.tokens.clone()),
                }
            }
        }
        for at in 0..source.len() {
            let name = source.at(at + 2 + (source.at(at + 1) == "!") as usize);
            let is_attribute = source.has(at, &["#", "["]) || source.has(at, &["#", "!", "["]);
            // Within one crate, a plain `#[inline]` tells the optimiser nothing.
            let is_hint = !this.is_solution && source.has(at + 2, &["inline", "]"]);
            if is_attribute && self.index > 0 && (DROPPED.contains(&name) || is_hint) {
                edits.remove(source.attribute(at));
            }
            if matches!(source.at(at), "cfg" | "cfg_attr") {
                let open = at + 1 + (source.at(at + 1) == "!") as usize;
                for i in (open..source.skip(open)).filter(|&i| source.has(i, &["feature", "="])) {
                    edits
                        .replace(i..i + 3, if is_on(source.at(i + 2)) { "all()" } else { "any()" });
                }
            }
        }
        for doc in source.trivia.iter().filter(|token| token.kind == Kind::Doc && !this.is_solution)
        {
            edits.remove_bytes(doc.span.clone());
        }
        edits.apply()
    }

    fn modules(
        &mut self,
        source: &Source,
        items: &[Item],
        edits: &mut Edits,
        place: &Place,
    ) -> Result<(), String> {
        for item in items {
            let attribute =
                |name| item.attributes.iter().copied().find(|&at| source.at(at + 2) == name);
            // An exported macro would land at the root of the bundle, so it is imported instead.
            if let Some(export) = attribute("macro_export").filter(|_| self.index > 0) {
                edits.remove(source.attribute(export));
                edits.insert_after(item.tokens.end - 1, format!("\npub(crate) use {};", item.name));
                self.exports.push([&place.module[..], &[item.name.into()]].concat().join("::"));
            }
            if item.kind != "mod" {
                continue;
            }
            let path = attribute("path").and_then(|at| source.string(at + 4));
            attribute("path").into_iter().for_each(|at| edits.remove(source.attribute(at)));
            let (last, exports) = (item.header.end, self.exports.len());
            let child = place.child(item.name, path, source.at(last) == "{");
            if child.is_inline {
                self.modules(source, &item.children, edits, &child)?;
            } else {
                edits.replace(last..last + 1, format!(" {{\n{}}}\n", self.file(&child)?));
            }
            if self.exports.len() > exports && source.at(item.header.start) != "pub" {
                edits.insert_before(item.header.start, "pub(crate) ");
            }
        }
        Ok(())
    }
}

impl Place {
    fn child(&self, name: &str, path: Option<String>, is_inline: bool) -> Place {
        let module = [&self.module[..], &[name.into()]].concat();
        let base = if self.is_inline { self.folder.clone() } else { parent(&self.file) };
        let (path, name) = (path.map(|path| base.join(path)), name.trim_start_matches("r#"));
        let (folder, beside) = (self.folder.join(name), self.folder.join(format!("{name}.rs")));
        let (file, folder) = match path {
            _ if is_inline => (self.file.clone(), path.unwrap_or(folder)),
            Some(path) => (path.clone(), parent(&path)),
            None if folder.join("mod.rs").is_file() => (folder.join("mod.rs"), folder),
            None => (beside, folder),
        };
        Place { file, folder, module, is_inline }
    }
}

/// A judge has neither our files nor our environment.
fn include_files(source: &Source, edits: &mut Edits, folder: &Path) -> Result<(), String> {
    for at in (0..source.len())
        .filter(|&at| source.has(at + 1, &["!", "("]) && source.before(at, 1) != "$")
    {
        let argument = source.string(at + 3);
        let literal = match (source.at(at), &argument) {
            ("include_str", Some(path)) => {
                std::fs::read_to_string(folder.join(path)).map(|text| format!("{text:?}"))
            }
            ("include_bytes", Some(path)) => std::fs::read(folder.join(path))
                .map(|bytes| format!("b\"{}\"", bytes.escape_ascii())),
            (name @ ("include" | "include_str" | "include_bytes" | "env"), _) => {
                return Err(format!(
                    "{name}! cannot be bundled: a judge does not have what it reads"
                ));
            }
            _ => continue,
        };
        let literal =
            literal.map_err(|cause| format!("cannot include {}: {cause}", source.at(at + 3)))?;
        let start = if source.before(at, 1) == "::" { at - 2 } else { at };
        edits.replace(start..source.skip(at + 2), literal);
    }
    Ok(())
}
