//! A Rust binary and its libraries as one source file, for a judge that takes only one.
//!
//! | stage | takes | gives |
//! |---|---|---|
//! | `read` | a crate's files | one text, in the file's edition, with its conditions settled |
//! | `inline` | those texts | one program, in which each library is a private module |
//! | `prune` | that program | a smaller one that compiles to the same code |
//! | `editions` | the smaller one | a refusal, if a crate of a newer edition means something else in it |
//! | `streams` | its code | a finding, if input or output could be lost or out of order |
//! | `layout` | what is left | the file that is handed over |
//!
//! Each stage uses only those above it, and `plan`, `syntax`, `rustc` and `llvm`. What one file
//! cannot mean is marked where it stands, and is refused only if it is still there after pruning.

mod editions;
mod error;
mod inline;
mod layout;
mod llvm;
mod origin;
mod plan;
mod prune;
mod read;
mod refusal;
mod rustc;
mod streams;
mod syntax;
mod system;

pub use error::Error;
pub use layout::{is_unedited, MARK};
pub use origin::origin;
pub use plan::{Crate, Libraries, Plan};
pub use rustc::Rustc;
pub use streams::{sees_known_faults, Finding};
pub use system::{uses_of_unix, UsesOfUnix};

use std::cell::RefCell;
use std::path::PathBuf;

/// The one file.
pub struct Bundle {
    /// Its source.
    pub text: String,
    /// Why it could fail at a judge although it passes its cases.
    pub finding: Option<Finding>,
    /// One line that makes the next bundle quicker, if that has the same plan and compiler.
    pub note: String,
}

/// A binary and its whole libraries as one program, which is quick to make.
pub struct Whole<'p> {
    plan: &'p Plan,
    rustc: &'p Rustc,
    program: inline::Program,
    /// Those that it was read from.
    pub files: Vec<PathBuf>,
}

impl<'p> Whole<'p> {
    /// Reads the plan's crates.
    pub fn new(plan: &'p Plan, rustc: &'p Rustc) -> Result<Self, Error> {
        let files = RefCell::default();
        let program = inline::inline(plan, &|index| read::read_crate(plan, index, rustc, &files))?;
        Ok(Whole { plan, rustc, program, files: files.into_inner() })
    }

    /// With the plan and the compiler, this decides every byte of the bundle.
    pub fn text(&self) -> &str {
        &self.program.text
    }

    /// The binary, with what it reaches of the libraries. It has been compiled by `rustc`. `note` is
    /// that of an earlier bundle, or empty.
    pub fn bundle(&self, note: &str) -> Result<Bundle, Error> {
        let plan = self.plan;
        let compiler = rustc::Compiler::new(self.rustc, plan)?;
        let lay_out =
            |pruned: &_, compiler: &rustc::Compiler| layout::lay_out(plan, pruned, compiler);
        let prune::Pruned { program: pruned, finished, compiled, note } =
            prune::prune(plan, &self.program, &compiler, note, lay_out)?;
        editions::refuse_a_change(plan, &pruned, &compiler)?;
        let is_fastio = |this: &Crate| this.name == "fastio" && this.fits_every_edition;
        let fastio = pruned.libraries.iter().find(|library| is_fastio(&plan.crates[library.index]));
        let fastio = fastio.map(|library| format!("bundle::{}::", library.module));
        let finding = streams::Streams::new(&llvm::Module::new(&compiled), fastio).finding(plan);
        Ok(Bundle { text: finished?, finding, note })
    }
}
