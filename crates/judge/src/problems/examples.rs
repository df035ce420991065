//! The programs that help to judge a problem. One that is still the template's judges nothing, since
//! it is about another problem.

use super::templates::Templates;
use harness::judging::Helpers;
use harness::workspace::{Binary, Settings, Workspace};
use harness::Result;

#[derive(Clone, Copy)]
pub enum Example<'w> {
    Absent,
    Untouched(Binary<'w>),
    Written(Binary<'w>),
}

impl<'w> Example<'w> {
    pub fn written(self) -> Option<Binary<'w>> {
        match self {
            Example::Written(program) => Some(program),
            _ => None,
        }
    }

    pub fn any(self) -> Option<Binary<'w>> {
        match self {
            Example::Written(program) | Example::Untouched(program) => Some(program),
            Example::Absent => None,
        }
    }

    /// A sentence that says so, if it is untouched. `what` is such as "the checker".
    pub fn remark(self, what: &str) -> Option<String> {
        let Example::Untouched(program) = self else { return None };
        Some(format!("{what}, examples/{}.rs, is still the template's example", program.name))
    }
}

#[derive(Clone, Copy)]
pub struct Examples<'w> {
    pub checker: Example<'w>,
    pub interactor: Example<'w>,
    pub naive: Example<'w>,
    pub generator: Example<'w>,
}

impl<'w> Examples<'w> {
    /// A checker or an interactor that `settings` name takes the place of the example.
    pub fn of(workspace: &Workspace, binary: Binary<'w>, settings: &Settings) -> Result<Self> {
        let templates = Templates::of(&workspace.root)?;
        let sort = |example: Option<Binary<'w>>| match example {
            None => Example::Absent,
            Some(program) if templates.is_untouched(program) => Example::Untouched(program),
            Some(program) => Example::Written(program),
        };
        let helpers = Helpers::of(binary, settings);
        Ok(Examples {
            checker: sort(helpers.checker),
            interactor: sort(helpers.interactor),
            naive: sort(binary.example("naive")),
            generator: sort(helpers.generator),
        })
    }

    /// Those that may judge, and the generator for a run that `generates`.
    pub fn helpers(&self, generates: bool) -> Helpers<'w> {
        Helpers {
            checker: self.checker.written(),
            interactor: self.interactor.written(),
            generator: if generates { self.generator.any() } else { None },
        }
    }

    /// Why no run can be judged, if none can.
    pub fn obstacle(&self) -> Option<String> {
        self.interactor.remark("the interactor")
    }

    /// Why a right answer may be called wrong, if it may.
    pub fn caveat(&self) -> Option<String> {
        let remark = self.checker.remark("the checker")?;
        Some(format!("{remark}, so outputs are compared as text"))
    }
}
