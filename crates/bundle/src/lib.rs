//! A Rust binary and its libraries as one source file, for a judge that takes only one.
//!
//! | stage | takes | gives |
//! |---|---|---|
//! | `read` | a crate's files | one text, in the solution's edition, with its conditions settled |
//! | `inline` | those texts | one program, in which each library is a private module |
//! | `prune` | that program | only what it needs, which rustc confirms |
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
mod syntax;

pub use layout::{is_unedited, MARK};
pub use plan::{Crate, Origin, Plan};
pub use rustc::Rustc;

/// The source of `crates[0]`, a binary, with what it reaches of the others. It has been compiled by
/// `rustc`. The same sources always give the same bytes.
pub fn bundle(crates: &[Crate], rustc: &Rustc) -> Result<String, String> {
    bundle_with(crates, &Plan::default(), rustc)
}

/// Like [`bundle`], with more known about the crates or asked of the result.
pub fn bundle_with(crates: &[Crate], plan: &Plan, rustc: &Rustc) -> Result<String, String> {
    let job = plan::Job::new(crates, plan, &rustc.edition);
    let program = inline::inline(&job, &|index| read::read_crate(&job, index, rustc))?;
    let compiler = rustc::Compiler::new(rustc, job.provided(), &program.text)?;
    let pruned = prune::prune(&job, &program, &compiler)?;
    layout::lay_out(&job, &pruned, &compiler)
}
