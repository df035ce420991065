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
mod lexer;
mod paths;
mod prune;
mod rustc;
mod syntax;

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
    /// Whether it is part of the solution, whose text is kept as it was written.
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
    let mut text = format!("{MARK}: the solution, then the library code that it uses.\n\n");
    text += &modules.remove(0).1;
    for (name, body) in &modules {
        text += &format!("\nmod {name} {{\n{body}}}\n");
    }
    let libraries: Vec<&str> = modules.iter().map(|module| &module.0[..]).collect();
    let text = prune::prune(text, &libraries, rustc)?;
    rustc.build(&text)?;
    Ok(text)
}
