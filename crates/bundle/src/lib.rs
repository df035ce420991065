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

/// A binary and its whole libraries as one program, which is quick to make.
pub struct Whole<'p> {
    plan: &'p Plan,
    rustc: &'p Rustc,
    program: inline::Program,
}

impl<'p> Whole<'p> {
    /// Reads the plan's crates.
    pub fn new(plan: &'p Plan, rustc: &'p Rustc) -> Result<Self, String> {
        let program = inline::inline(plan, &|index| read::read_crate(plan, index, rustc))?;
        Ok(Whole { plan, rustc, program })
    }

    /// With the plan and the compiler, this decides every byte of the bundle.
    pub fn text(&self) -> &str {
        &self.program.text
    }

    /// The binary, with what it reaches of the libraries. It has been compiled by `rustc`.
    pub fn bundle(&self) -> Result<String, String> {
        let compiler = rustc::Compiler::new(self.rustc, self.plan)?;
        let pruned = prune::prune(self.plan, &self.program, &compiler)?;
        layout::lay_out(self.plan, &pruned, &compiler)
    }
}
