//! Which programs take part in one problem's stress.

use super::options::Options;
use crate::problems::{Examples, Problem};
use harness::cases::Rules;
use harness::judging::{Helpers, Judge, Stress};
use harness::workspace::{Binary, Built, Settings, Workspace};
use harness::Result;

/// Those that Cargo is to build, since no flag gives another.
pub struct Programs<'w> {
    pub problem: Problem<'w>,
    settings: Settings,
    solution: Option<Binary<'w>>,
    naive: Option<Binary<'w>>,
    helpers: Helpers<'w>,
    /// What the user must know of examples that are untouched.
    pub notes: Vec<String>,
}

impl<'w> Programs<'w> {
    /// An error says which example is missing.
    pub fn choose(
        problem: Problem<'w>,
        settings: Settings,
        examples: Examples<'w>,
        options: &Options,
    ) -> Result<Self> {
        let binary = problem.binary;
        let absent =
            |role: &str| format!("{} has no example {}_{role}", binary.name, binary.package.name);
        let advice =
            |lack: String, flag: &str| Err(format!("{lack}; write it, or give {flag} CMD"));
        if let Some(obstacle) = examples.obstacle() {
            return advice(obstacle, "--interactor");
        }
        let helpers = examples.helpers(options.generator.is_none());
        let is_interactive = settings.interactor.is_some() || helpers.interactor.is_some();
        let has_checker = settings.checker.is_some() || helpers.checker.is_some();
        let mut notes = Vec::from_iter(examples.caveat());
        let mut naive = None;
        if options.naive.is_none() && !is_interactive {
            naive = examples.naive.written();
            let remark = examples.naive.remark("the naive solution");
            if naive.is_none() && !has_checker {
                return advice(remark.unwrap_or(absent("naive")), "--naive");
            }
            notes.extend(remark.map(|remark| format!("{remark}, so the checker decides alone")));
        }
        if options.generator.is_none() {
            if helpers.generator.is_none() {
                return advice(absent("generate"), "--generator");
            }
            notes.extend(examples.generator.remark("the generator"));
        }
        let solution = options.solution.is_none().then_some(binary);
        Ok(Programs { problem, settings, solution, naive, helpers, notes })
    }

    pub fn all(&self) -> Vec<Binary<'w>> {
        self.helpers.all().into_iter().chain(self.solution).chain(self.naive).collect()
    }

    /// An error says which does not compile.
    pub fn stress(
        &self,
        workspace: &'w Workspace,
        options: &Options,
        built: &Built,
    ) -> Result<Stress<'w>> {
        let binary = self.problem.binary;
        let solution = match &options.solution {
            Some(command) => command.clone(),
            None => built.program(binary)?,
        };
        let naive = match self.naive {
            Some(example) => Some(built.program(example)?.serving(binary.name)),
            None => options.naive.clone(),
        };
        let mut judge = Judge::new(workspace, binary, self.settings.clone(), self.helpers, built)?;
        judge.flags = options.flags.clone();
        judge.generator = options.generator.clone().or(judge.generator);
        let cases = workspace.root.join("testdata").join(binary.name);
        if let Some(rules) = Rules::of_a_package(&cases)? {
            judge = judge.under(&rules, &mut *workspace.worker()?)?;
        }
        // The quick way to start it adds a few megabytes to its peak, which is not shown here.
        let has_room = judge.settings.memory.is_none_or(|bytes| bytes >= 16 << 20);
        let solution = if has_room { solution.as_one_of_many() } else { solution };
        Ok(Stress::new(judge, solution, naive))
    }
}
