//! Making paths mean in the bundle what they meant between crates.

use crate::edits::Edits;
use crate::imports::{self, Import};
use crate::syntax::{is_type, walk, Item, Source};
use crate::Crate;

/// Keywords after which `::` starts a path instead of continuing one.
const BEFORE_PATHS: [&str; 12] =
    ["use", "as", "in", "return", "mut", "dyn", "impl", "for", "let", "if", "match", "while"];

/// The crates and their places in the bundle.
pub(crate) struct Scope<'c> {
    pub(crate) crates: &'c [Crate],
    /// The name of each one's module.
    pub(crate) modules: Vec<String>,
    /// Those that are mentioned, in the order of their first mention.
    pub(crate) used: Vec<usize>,
    /// For each `#[macro_use] extern crate`, the crate that says so and the one that it means.
    macro_users: Vec<(usize, usize)>,
}

impl<'c> Scope<'c> {
    /// Names the modules so that none collides with another or with anything at the top of `main`.
    pub(crate) fn new(crates: &'c [Crate], main: &Source) -> Scope<'c> {
        let taken = declared(main, &main.items(), &imports::all(main));
        let mut modules = vec![String::new()];
        for library in &crates[1..] {
            let mut name = library.name.clone();
            while taken.contains(&&name[..]) || modules.contains(&name) {
                name += "_lib";
            }
            modules.push(name);
        }
        Scope { crates, modules, used: vec![0], macro_users: Vec::new() }
    }

    /// The crate that `name` means within crate `user`, if it means one.
    fn resolve(&mut self, user: usize, name: &str) -> Result<Option<usize>, String> {
        let found = self.crates[user].dependencies.iter().find(|dependency| dependency.0 == name);
        let index = found.map(|dependency| dependency.1.clone()).transpose()?;
        self.used.extend(index.filter(|index| !self.used.contains(index)));
        Ok(index)
    }
}

/// The modules and types that `items` declare or import, which hide a crate of the same name.
fn declared<'a>(source: &Source<'a>, items: &[Item<'a>], imports: &[Import]) -> Vec<&'a str> {
    let types = items.iter().filter(|item| item.kind == "mod" || is_type(item));
    let own = imports.iter().filter(|import| {
        items.iter().any(|item| item.kind == "use" && item.tokens.end == import.tokens.end)
    });
    // `use grid::{self, Grid}` imports the crate itself.
    let imported = own.flat_map(|import| import.tree.roots()).flat_map(|root| {
        root.names(source).into_iter().filter(|&name| name != source.at(root.path.start))
    });
    types.map(|item| item.name).chain(imported).collect()
}

/// Rewrites every path of a file of crate `user` that starts with `crate` or a crate's name.
pub(crate) fn rewrite(
    source: &Source,
    items: &[Item],
    edits: &mut Edits,
    scope: &mut Scope,
    user: usize,
    is_root: bool,
) -> Result<(), String> {
    let (imports, all) = (imports::all(source), walk(items));
    let is_main = user == 0 && is_root;
    for &(item, parent) in all.iter().filter(|(item, _)| item.kind == "extern") {
        extern_crate(source, item, edits, scope, user, is_main && parent.is_none())?;
    }
    for at in (0..source.len()).filter(|&at| source.is_word(at)) {
        let (word, is_prefix) =
            (source.at(at), source.at(at + 1) == "::" && source.at(at + 2) != "<");
        let innermost = |kind| {
            all.iter()
                .rev()
                .map(|pair| pair.0)
                .find(|item| item.kind == kind && item.tokens.contains(&at))
        };
        let import = || imports.iter().find(|import| import.tokens.contains(&at));
        if word == "crate" && user > 0 && (is_prefix || source.before(at, 1) == "use") {
            edits.insert_after(at, format!("::{}", scope.modules[user]));
        }
        if !scope.crates[user].dependencies.iter().any(|dependency| dependency.0 == word) {
            continue;
        }
        let is_global = source.before(at, 1) == "::" && !continues_a_path(source, at - 1);
        let start = at - is_global as usize;
        let root = import()
            .map(|import| import.tree.roots().into_iter().find(|root| root.path.start == start));
        let module = innermost("mod").filter(|module| at > module.header.end);
        let is_hidden = || {
            declared(source, module.map_or(items, |module| &module.children), &imports)
                .contains(&word)
        };
        let starts_path = match root {
            Some(root) => root.is_some(),
            None => is_prefix && !matches!(source.before(start, 1), "::" | "$"),
        };
        if !starts_path || !is_global && is_hidden() {
            continue;
        }
        let Some(index) = scope.resolve(user, word)? else { continue };
        let name = &scope.modules[index];
        let is_beside_modules =
            is_main && module.is_none() && name == word && innermost("macro_rules").is_none();
        let imports_itself = root.flatten().is_some_and(|root| root.names(source).contains(&word));
        if let Some(import) = import().filter(|_| is_beside_modules && imports_itself) {
            let is_itself = |tree: &imports::Tree| {
                tree.path.len() == 1 && [word, "self"].contains(&source.at(tree.path.start))
            };
            import.drop(source, edits, import.tokens.clone(), &is_itself);
        } else if !is_beside_modules || is_global {
            let is_alone = name != word && !matches!(source.at(at + 1), "::" | "as");
            let alias = if is_alone { format!(" as {word}") } else { String::new() };
            edits.replace(start..at + 1, format!("crate::{name}{alias}"));
        }
    }
    qualify_macros(source, edits, scope, user);
    Ok(())
}

fn continues_a_path(source: &Source, colons: usize) -> bool {
    match source.before(colons, 1) {
        ">" => !matches!(source.before(colons, 2), "-" | "="),
        word => colons > 0 && source.is_word(colons - 1) && !BEFORE_PATHS.contains(&word),
    }
}

fn extern_crate(
    source: &Source,
    item: &Item,
    edits: &mut Edits,
    scope: &mut Scope,
    user: usize,
    is_beside_modules: bool,
) -> Result<(), String> {
    let Some(index) = scope.resolve(user, item.name)? else { return Ok(()) };
    if item.attributes.iter().any(|&at| source.at(at + 2) == "macro_use") {
        scope.macro_users.push((user, index));
    }
    let (name, alias) = (&scope.modules[index], source.before(item.header.end, 1));
    let visibility = if source.at(item.header.start) == "pub" { "pub(crate) " } else { "" };
    if is_beside_modules && name == alias {
        edits.remove_item(item.tokens.clone());
    } else {
        edits.replace(item.tokens.clone(), format!("{visibility}use crate::{name} as {alias};"));
    }
    Ok(())
}

/// Gives a full path to each call of a macro that `#[macro_use] extern crate` brought in.
fn qualify_macros(source: &Source, edits: &mut Edits, scope: &Scope, user: usize) {
    for &(_, index) in scope.macro_users.iter().filter(|pair| pair.0 == user) {
        let names = crate::inline::exported_macros(scope.crates, index);
        let is_call = |&at: &usize| {
            source.at(at + 1) == "!" && source.at(at + 2) != "=" && source.before(at, 1) != "::"
        };
        for at in (0..source.len())
            .filter(is_call)
            .filter(|&at| names.iter().any(|name| name == source.at(at)))
        {
            edits.insert_before(at, format!("crate::{}::", scope.modules[index]));
        }
    }
}
