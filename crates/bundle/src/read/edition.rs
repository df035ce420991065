//! Bringing a library up to the file's edition, with the fixes that `cargo fix --edition` makes.

use crate::plan::Plan;
use crate::refusal;
use crate::rustc::{bytes, Rustc};
use crate::syntax::{Edits, Source};
use crate::Error;
use json::Json;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

/// Code that these lints find compiles as it is, and their fixes only make it longer.
const HARMLESS: [&str; 3] =
    ["edition_2024_expr_fragment_specifier", "unsafe_op_in_unsafe_fn", "static_mut_refs"];

/// The lints for code that compiles in a later edition too, but not to the same program.
const CHANGES_OF_MEANING: [&str; 7] = [
    "array_into_iter",
    "boxed_slice_into_iter",
    "dependency_on_unit_never_type_fallback",
    "if_let_rescope",
    "non_fmt_panics",
    "rust_2021_incompatible_closure_captures",
    "tail_expr_drop_order",
];

#[derive(Default)]
pub(super) struct Fixes {
    by_file: HashMap<PathBuf, BTreeSet<Fix>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fix {
    start: usize,
    end: usize,
    replacement: String,
}

impl Fixes {
    /// Compiles the crate by itself with the lints of the editions that it has to cross.
    pub(super) fn find(plan: &Plan, index: usize, rustc: &Rustc) -> Result<Fixes, Error> {
        let (this, own) = (&plan.crates[index], &plan.crates[index].edition[..]);
        let mut fixes = Fixes::default();
        if this.edition >= plan.edition || this.is_solution || this.fits_every_edition {
            return Ok(fixes);
        }
        let crossed = ["2018", "2021", "2024"]
            .into_iter()
            .filter(|&year| own < year && year <= &plan.edition[..]);
        let features = this.features.iter().map(|feature| format!("feature={feature:?}"));
        let mut command = rustc.command();
        command.arg(&this.root).args(["--edition", own, "--crate-name", &this.name]);
        command.args(["--crate-type=lib", "--emit=metadata", "-Awarnings"]);
        command.args(crossed.map(|year| format!("--force-warn=rust-{year}-compatibility")));
        command.args(features.chain(this.options.clone()).map(|option| format!("--cfg={option}")));
        let needed = this.dependencies.iter();
        let needed =
            needed.filter_map(|(name, other)| Some((name, &plan.crates[*other.as_ref().ok()?])));
        command.args(plan.libraries(needed).flags());
        for message in rustc.messages(command.envs(this.environment.clone()))? {
            fixes.learn(&message, own, &plan.edition);
        }
        Ok(fixes)
    }

    fn learn(&mut self, message: &Json, own: &str, edition: &str) {
        let lint = message["code"]["code"].text().unwrap_or_default();
        if message["level"].text() != Some("warning") || HARMLESS.contains(&lint) {
            return;
        }
        let is_sure =
            |span: &Json| span["suggestion_applicability"].text() == Some("MachineApplicable");
        let mut suggestions =
            message["children"].items().iter().map(|child| child["spans"].items());
        if let Some(spans) = suggestions.find(|spans| spans.iter().any(is_sure)) {
            for span in spans {
                self.note(span, span["suggested_replacement"].text(), false);
            }
        } else if CHANGES_OF_MEANING.contains(&lint) {
            let said = message["message"].text().unwrap_or_default();
            let cause =
                format!("it is of edition {own}, and means something else in {edition}: {said}");
            if let Some(span) = message["spans"].items().first() {
                self.note(span, Some(&refusal::comment(&cause)), true);
            }
        }
    }

    fn note(&mut self, span: &Json, text: Option<&str>, is_insertion: bool) -> Option<()> {
        let file = Path::new(span["file_name"].text()?).canonicalize().ok()?;
        let bytes = bytes(span)?;
        let end = if is_insertion { bytes.start } else { bytes.end };
        self.by_file.entry(file).or_default().insert(Fix {
            start: bytes.start,
            end,
            replacement: text?.into(),
        });
        Some(())
    }

    pub(super) fn apply(&self, file: &Path, text: &str) -> String {
        let Some(changes) = file.canonicalize().ok().and_then(|file| self.by_file.get(&file))
        else {
            return text.into();
        };
        let source = Source::new(text);
        let mut edits = Edits::new(&source);
        for fix in changes {
            edits.replace_bytes(fix.start..fix.end, &fix.replacement);
        }
        edits.apply()
    }
}
