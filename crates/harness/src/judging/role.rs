//! What a problem has for one part in judging, such as its checker.

use crate::process::Program;
use crate::workspace::Binary;

#[derive(Clone)]
pub enum Role<'w> {
    Absent,
    /// It is still the template's example.
    Untouched(Binary<'w>),
    Written(Binary<'w>),
    /// By a flag, a setting or a test, in place of any that Cargo would build.
    Given(Program),
}

impl<'w> Role<'w> {
    /// Whether the user has supplied it.
    pub fn is_filled(&self) -> bool {
        matches!(self, Role::Written(_) | Role::Given(_))
    }

    pub fn written(&self) -> Option<Binary<'w>> {
        let Role::Written(program) = self else { return None };
        Some(*program)
    }

    /// A sentence that says so, if it is untouched. `what` is such as "the checker".
    pub fn remark(&self, what: &str) -> Option<String> {
        let Role::Untouched(program) = self else { return None };
        Some(format!("{what}, examples/{}.rs, is still the template's example", program.name))
    }
}
