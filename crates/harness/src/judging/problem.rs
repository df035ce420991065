//! A problem that is ready to judge: its settings, its cases, and the program for each role.

use super::judge::{Judge, Slack};
use super::role::Role;
use super::untouched::{is_untouched, own_templates};
use crate::cases::Case;
use crate::files::Result;
use crate::process::Program;
use crate::workspace::{links, Binary, Built, Profile, Settings, Workspace};
use std::path::Path;
use std::sync::{Arc, OnceLock};

/// On how many cases a checker may be tried. One answer alone, such as -1, can mislead.
const SAMPLES: usize = 5;

/// A binary, as it was asked for.
#[derive(Clone)]
pub struct Named<'w> {
    pub binary: Binary<'w>,
    /// The name of one of its links, such as `boj_11729`, if it was asked for by that.
    pub site: Option<String>,
}

impl<'w> Named<'w> {
    pub fn of(binary: Binary<'w>) -> Self {
        Named { binary, site: None }
    }

    pub fn name(&self) -> &str {
        self.site.as_deref().unwrap_or(self.binary.name)
    }
}

pub struct Problem<'w> {
    pub workspace: &'w Workspace,
    pub named: Named<'w>,
    pub settings: Settings,
    /// Those of `settings` that the command line gave, which win over a package's rules too.
    flags: Settings,
    pub cases: Vec<Case>,
    pub solution: Role<'w>,
    pub naive: Role<'w>,
    pub generator: Role<'w>,
    pub checker: Role<'w>,
    pub interactor: Role<'w>,
    /// The binary that it practises, or else its own.
    original: Binary<'w>,
}

impl<'w> Problem<'w> {
    /// `templates` is the folder of ours.
    pub fn prepare(
        workspace: &'w Workspace,
        named: Named<'w>,
        flags: &Settings,
        cases: Vec<Case>,
        templates: &Path,
    ) -> Result<Self> {
        let binary = named.binary;
        let mut settings = flags.clone().or(Settings::stored(binary, named.site.as_deref())?);
        if let (Some(site), Some(all)) = (&named.site, &mut settings.links) {
            all.retain(|link| links::name(link) == *site);
        }
        let folders = [own_templates(&workspace.root), vec![templates.into()]].concat();
        let role = |name: &str, given: &Option<Program>| match (given, binary.example(name)) {
            (Some(command), _) => Role::Given(command.clone()),
            (None, None) => Role::Absent,
            (None, Some(example)) if is_untouched(example, &folders) => Role::Untouched(example),
            (None, Some(example)) => Role::Written(example),
        };
        Ok(Problem {
            solution: Role::Written(binary),
            naive: role("naive", &None),
            generator: role("generate", &None),
            checker: role("check", &settings.checker),
            interactor: role("interact", &settings.interactor),
            flags: flags.clone(),
            original: binary,
            workspace,
            named,
            settings,
            cases,
        })
    }

    /// With all that it lacks taken from `original`, and those of its cases that a judge could send.
    pub fn practising(mut self, original: Problem<'w>) -> Self {
        self.settings.links.take_if(|links| links.is_empty());
        let fair = original.cases.into_iter().filter(Case::is_fair);
        let name = self.named.binary.name;
        let borrowed = |case: Case| Case {
            is_borrowed: true,
            label: format!("{name}/{}", case.label),
            ..case
        };
        let either = |own: Role<'w>, other: Role<'w>| {
            if matches!(own, Role::Absent) || other.is_filled() && !own.is_filled() {
                other
            } else {
                own
            }
        };
        Problem {
            settings: self.settings.or(original.settings),
            cases: fair.map(borrowed).chain(self.cases).collect(),
            naive: either(self.naive, original.naive),
            generator: either(self.generator, original.generator),
            checker: either(self.checker, original.checker),
            interactor: either(self.interactor, original.interactor),
            original: original.named.binary,
            ..self
        }
    }

    pub fn name(&self) -> &str {
        self.named.name()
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

    /// What Cargo must build for a [`Judge`]. The generator is among it, even an untouched one, if a
    /// case needs that or the command `makes_inputs`.
    pub fn helpers(&self, makes_inputs: bool) -> Vec<Binary<'w>> {
        let has_recipes = |is_borrowed| {
            self.cases.iter().any(|case| case.is_generated() && case.is_borrowed == is_borrowed)
        };
        let generator = match self.generator {
            Role::Written(example) | Role::Untouched(example) => Some(example),
            Role::Absent | Role::Given(_) => None,
        };
        let generator = generator.filter(|_| makes_inputs || has_recipes(false));
        let lent = self.original.example("generate").filter(|_| has_recipes(true));
        [self.checker.written(), self.interactor.written(), generator, lent]
            .into_iter()
            .flatten()
            .collect()
    }

    /// With debug assertions, so that every command and every test judges with the same programs.
    pub fn build(workspace: &Workspace, programs: &[Binary]) -> Result<Built> {
        workspace.build(Profile::WithAssertions, programs)
    }

    /// Its solution, or the compiler's errors.
    pub fn program(&self, built: &Built) -> Result<Program> {
        match &self.solution {
            Role::Given(program) => Ok(program.clone()),
            _ => built.program(self.named.binary),
        }
    }

    /// For its cases. An error says which helper does not compile.
    pub fn judge(&self, built: &Built) -> Result<Judge<'w>> {
        let binary = self.named.binary;
        let program = |role: &Role| match role {
            Role::Given(program) => Ok(program.clone()),
            Role::Written(example) | Role::Untouched(example) => {
                Ok(built.program(*example)?.serving(self.original.name))
            }
            Role::Absent => Err(binary.lack_of("generate")),
        };
        let if_filled = |role: &Role| role.is_filled().then(|| program(role)).transpose();
        let (checker, interactor) = (if_filled(&self.checker)?, if_filled(&self.interactor)?);
        // Its helpers include the generator if a case needs that.
        self.helpers(false).into_iter().try_for_each(|helper| built.program(helper).map(drop))?;
        let is_a_sample =
            |case: &&Case| case.expected.is_some() && case.is_fair() && !case.is_generated();
        let naive = if_filled(&self.naive).ok().flatten();
        Ok(Judge {
            workspace: self.workspace,
            binary,
            settings: Settings { checker, interactor, ..self.settings.clone() },
            flags: self.flags.clone(),
            original: self.original,
            generator: program(&self.generator),
            lent_generator: program(
                &self.original.example("generate").map_or(Role::Absent, Role::Written),
            ),
            naive_role: self.naive.clone(),
            naive: Arc::new(naive.map_or(OnceLock::new(), |naive| Ok(naive).into())),
            made: Arc::default(),
            digests: Arc::default(),
            slack: Slack::None,
            samples: self.cases.iter().filter(is_a_sample).take(SAMPLES).cloned().collect(),
            rejects_silence: OnceLock::new(),
            is_interactor_sound: OnceLock::new(),
        })
    }

    /// For generated inputs, which go by the rules of the package among its cases, if there is one.
    pub fn judge_for_new_inputs(&self, built: &Built) -> Result<Judge<'w>> {
        let rules = self.cases.iter().rev().find_map(|case| case.rules.as_ref());
        let judge = self.judge(built)?.under(rules, &mut *self.workspace.worker()?)?;
        match (&self.generator, &judge.generator) {
            (Role::Written(_) | Role::Untouched(_), Err(errors)) => Err(errors.clone()),
            _ => Ok(judge),
        }
    }
}
