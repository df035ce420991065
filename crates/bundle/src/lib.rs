//! A Rust binary and its libraries as one source file, for a judge that takes only one.
//!
//! Libraries become private modules below the solution, with paths adjusted token by token. Then
//! rustc is asked what is dead, and that is removed until nothing more is. A removal that breaks the
//! build is taken back, so the result always compiles.

mod conditions;
mod dead;
mod edits;
mod imports;
mod inline;
mod layout;
mod lexer;
mod names;
mod paths;
mod prune;
mod rustc;
mod settle;
mod syntax;
mod unseen;

use std::path::PathBuf;

pub use rustc::Rustc;

/// The start of every bundle, by which one is told from a file that a person wrote.
pub const MARK: &str = "// Bundled by Ringside";

/// A binary or a library.
#[derive(Clone, Debug)]
pub struct Crate {
    /// Its name, with underscores for hyphens.
    pub name: String,
    /// Its `main.rs` or `lib.rs`.
    pub root: PathBuf,
    /// Whether it is part of the solution, whose comments and lines are kept as written.
    pub is_solution: bool,
    /// The Cargo features that are on.
    pub features: Vec<String>,
    /// Each name by which it may call another crate, with that crate's index or with the reason
    /// why it cannot be bundled.
    pub dependencies: Vec<(String, Result<usize, String>)>,
}

/// The source of `crates[0]`, a binary, with what it reaches of the others. It has been compiled by
/// `rustc`. The same sources always give the same bytes.
pub fn bundle(crates: &[Crate], rustc: &Rustc) -> Result<String, String> {
    let mut modules = inline::inline(crates)?;
    modules.sort_by_key(|module| !module.is_solution);
    let mut text =
        format!("{MARK}: the solution, then its libraries.\n\n{}", modules.remove(0).text);
    for module in &modules {
        text += &format!("\nmod {} {{\n{}}}\n", module.name, module.text);
    }
    let names: Vec<&str> = modules.iter().map(|module| &module.name[..]).collect();
    let shared = &names[modules.partition_point(|module| module.is_solution)..];
    let text = layout::tighten(&layout::tidy(&prune::prune(text, &names, rustc)?), shared);
    rustc.build(&text)?;
    Ok(text)
}
