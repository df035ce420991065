//! Whether a crate of a newer edition than the file still means the same in it.
//!
//! The file is compiled in both editions, and each function of that crate must give the same code.
//! A macro takes its edition to wherever it is called, so if the crate has one, all functions count.

use crate::inline::{owner, Program};
use crate::llvm::{in_words, Module};
use crate::plan::{Crate, Plan};
use crate::refusal;
use crate::rustc::Compiler;
use crate::syntax::Source;
use crate::Error;

pub(crate) fn refuse_a_change(
    plan: &Plan,
    program: &Program,
    compiler: &Compiler,
) -> Result<(), Error> {
    let is_newer = |this: &Crate| this.edition > plan.judges_edition && !this.fits_every_edition;
    if !plan.crates.iter().any(is_newer) {
        return Ok(());
    }
    let (text, source) = (&program.text, Source::new(&program.text));
    let regions = program.regions(&source);
    let line_starts =
        Vec::from_iter([0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)));

    for index in regions.iter().map(|&(_, index)| index).chain([0]) {
        let this = &plan.crates[index];
        // A solution of 2021 may go to an older edition, since its cases are judged there.
        let edition = if this.is_solution { &plan.edition } else { &plan.judges_edition };
        if this.edition <= *edition || this.fits_every_edition {
            continue;
        }
        let refuse = |cause: String| {
            let cause = format!("{cause}; {}", plan.advice_on_editions(this));
            Error::Refused(refusal::message(&this.name, &cause))
        };
        let compile = |edition: &str| {
            compiler.in_edition(edition).translate(text)?.map_err(|report| {
                let said = &report.errors[0].message;
                refuse(format!(
                    "it is of edition {}, and the file does not compile in {edition} ({said})",
                    this.edition
                ))
            })
        };
        let (here, at_home) = (compile(edition)?, compile(&this.edition)?);
        let (here, at_home) = (Module::new(&here), Module::new(&at_home));
        let has_a_macro =
            source.macro_names().any(|name| owner(&regions, source.start_of(name)) == index);
        for reached in here.reach(|_| true) {
            let Some(function) = here.written(reached.name) else { continue };
            let home = owner(&regions, line_starts[function.line - 1]);
            let counts = home == index || has_a_macro && !plan.crates[home].fits_every_edition;
            if counts && here.plain(reached.name, spell) != at_home.plain(reached.name, spell) {
                return Err(refuse(format!(
                    "it means something else before edition {}, where `{}` compiles to different code",
                    this.edition,
                    in_words(&function.symbol)
                )));
            }
        }
    }
    Ok(())
}

/// These constants are numbered in the order of the whole file, and all else is named for itself.
fn spell(name: &str) -> String {
    let is_numbered = name.starts_with("@anon.") || name.starts_with("@vtable.");
    if is_numbered { "@constant" } else { name }.into()
}
