//! A Rust binary and its libraries as one source file, for a judge that takes only one.
//!
//! | stage | takes | gives |
//! |---|---|---|
//! | `read` | a crate's files | one text, in the solution's edition, with its conditions settled |
//! | `inline` | those texts | one program, in which each library is a private module |
//! | `prune` | that program | a smaller one that compiles to the same code |
//! | `layout` | what is left | the file that is handed over |
//!
//! Each stage uses only those above it, and `plan`, `syntax` and `rustc`. What one file cannot mean
//! is marked where it stands, and is refused only if it is still there after pruning.

mod inline;
mod layout;
mod plan;
mod prune;
mod read;
mod refusal;
mod rustc;
mod short_form;
mod syntax;

pub use layout::{is_unedited, MARK};
pub use plan::{Crate, Libraries, Plan};
pub use rustc::Rustc;
pub use short_form::danger_to_the_buffer;

/// The source of the plan's binary, with what it reaches of the libraries. It has been compiled by
/// `rustc`. The same sources always give the same bytes.
pub fn bundle(plan: &Plan, rustc: &Rustc) -> Result<String, String> {
    let program = inline::inline(plan, &|index| read::read_crate(plan, index, rustc))?;
    let compiler = rustc::Compiler::new(rustc, plan)?;
    let pruned = prune::prune(plan, &program, &compiler)?;
    layout::lay_out(plan, &pruned, &compiler)
}
