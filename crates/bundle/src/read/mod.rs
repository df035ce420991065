//! Each crate as one text, with its module files and includes in place.
//!
//! A file is brought up to the solution's edition, has its conditions settled, and loses what only
//! its readers and its own build needed. Then the files that it names are read in the same way.

mod edition;
mod includes;
mod module_lists;
mod modules;
mod settle;
mod strip;

use crate::plan::Plan;
use crate::rustc::Rustc;
use crate::syntax::{Edits, Source};
use crate::Error;
use edition::Fixes;
use modules::Place;
use std::cell::RefCell;
use std::path::{Path, PathBuf};

/// Deeper than this, a file can only be naming itself.
const MAX_DEPTH: usize = 64;

/// Each file that is read is added to `files`.
pub(crate) fn read_crate(
    plan: &Plan,
    index: usize,
    rustc: &Rustc,
    files: &RefCell<Vec<PathBuf>>,
) -> Result<String, Error> {
    let reader = Reader { plan, index, files, fixes: Fixes::find(plan, index, rustc)? };
    reader.file(&Place::root(&plan.crates[index].root))
}

struct Reader<'j> {
    plan: &'j Plan,
    index: usize,
    files: &'j RefCell<Vec<PathBuf>>,
    fixes: Fixes,
}

impl Reader<'_> {
    fn file(&self, place: &Place) -> Result<String, Error> {
        if place.depth > MAX_DEPTH {
            return Err(Error::Refused(format!("{} includes itself", place.file.display())));
        }
        self.files.borrow_mut().push(place.file.clone());
        let text = settle::settle(self.plan, self.index, &self.text_of(&place.file)?);
        let text = module_lists::expand(&strip::strip(self.plan, self.index, &text));
        let source = Source::new(&text);
        let mut edits = Edits::new(&source);
        let read = |place: &Place| self.file(place);
        includes::include(&source, &mut edits, place, &self.plan.crates[self.index], &read)?;
        modules::attach(&source, &mut edits, place, &read)?;
        Ok(edits.apply())
    }

    /// As rustc reads it: a CRLF is a line feed even within a string.
    fn text_of(&self, file: &Path) -> Result<String, Error> {
        let text = std::fs::read_to_string(file)
            .map_err(|cause| Error::Refused(format!("cannot read {}: {cause}", file.display())))?;
        let text = self.fixes.apply(file, &text);
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n") + "\n";
        let is_shebang =
            text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('['));
        let start = if is_shebang { text.find('\n').unwrap_or(0) } else { 0 };
        Ok(text[start..].into())
    }
}
