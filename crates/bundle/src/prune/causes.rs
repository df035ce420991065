//! Why a program does not compile even without its dead code.

use super::units::{Id, Units};
use crate::inline::Program;
use crate::plan::Plan;
use crate::refusal;
use crate::rustc::Diagnostic;
use crate::syntax::words;

pub(super) struct Causes<'c, 'a> {
    pub(super) plan: &'c Plan,
    pub(super) program: &'c Program,
    pub(super) units: &'c Units<'a>,
}

impl Causes<'_, '_> {
    fn crate_of(&self, id: Id) -> usize {
        let module = self.units[self.units[id].library].name;
        self.program
            .libraries
            .iter()
            .find(|library| library.0 == module)
            .map_or(0, |library| library.1)
    }

    /// Each import from a crate that cannot be bundled, with the reason.
    pub(super) fn imports_of_absent_crates(&self) -> Vec<(Id, &str)> {
        let reason = |id: Id| {
            let unit = &self.units[id];
            let first = if unit.kind == "extern" { &unit.name } else { unit.path.first()? };
            let found = self.plan.crates[self.crate_of(id)]
                .dependencies
                .iter()
                .find(|dependency| dependency.0 == *first);
            Some((id, &found?.1.as_ref().err()?[..]))
        };
        self.units.ids().filter_map(reason).collect()
    }

    /// What was left out of the program, and so may have defined a name that it lacks.
    fn gaps(&self) -> Vec<String> {
        let mark = |id: Id| self.units.source.string(self.units.callee(id)? + 3);
        let calls = self.units.ids().filter(|&id| self.units[id].kind == "!");
        let marked = calls.filter_map(|id| Some((id, refusal::cause(&mark(id)?)?.to_string())));
        let imports = self.imports_of_absent_crates().into_iter().map(|(id, why)| (id, why.into()));
        let tell = |(id, why): (Id, String)| match self.crate_of(id) {
            0 => why,
            library => format!("in {}, {why}", self.plan.crates[library].name),
        };
        marked.chain(imports).map(tell).collect()
    }

    /// Names the crate and the cause. The user did not write the text that rustc saw.
    pub(super) fn refusal(&self, errors: &[Diagnostic]) -> String {
        let (source, plan) = (&self.units.source, self.plan);
        let marked = errors.iter().find(|error| refusal::cause(&error.message).is_some());
        let error = marked.unwrap_or(&errors[0]);
        let at = error.spans.first().map_or(0, |span| source.token_at(span.start));
        let index = self.crate_of(self.units.at(at));
        let (this, edition) = (&plan.crates[index], &plan.crates[index].edition[..]);
        let is_said = |name: &str| words(&error.message).any(|word| word == name);
        let named = this
            .dependencies
            .iter()
            .filter(|dependency| is_said(&dependency.0))
            .find_map(|dependency| dependency.1.clone().err());
        let lacks_a_name = ["cannot find", "unresolved", "failed to resolve"]
            .iter()
            .any(|start| error.message.starts_with(start));
        let mut suspects = if lacks_a_name { self.gaps() } else { Vec::new() };
        suspects.dedup();
        let suspected = (!suspects.is_empty()).then(|| suspects.join("\nor "));
        let cause = refusal::cause(&error.message).map(String::from).or(named).or(suspected);
        refusal::message(
            &this.name,
            &cause.unwrap_or_else(|| match edition > plan.edition() {
                true => format!(
                    "it needs edition {edition} ({}); set edition = \"{edition}\" in \
                 the solution's Cargo.toml",
                    error.message
                ),
                false => format!("it does not compile as part of one file ({})", error.message),
            }),
        )
    }
}
