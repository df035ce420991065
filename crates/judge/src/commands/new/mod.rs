//! `scripts/new`: start a problem or a contest.

mod companion;
mod contest;
mod http;
mod identity;
mod like;
mod listen;
mod names;
mod options;
mod placing;
mod practice;
mod scaffold;
mod toml;
mod warm;

use crate::cli::terminal::{note, say};
use crate::cli::typed;
use crate::problems;
use companion::{Kind, Statement};
use harness::workspace::Workspace;
use harness::{files, Result};
use options::{Options, Source};
use std::ffi::OsString;
use std::path::Path;

pub const HELP: &str = "Usage: scripts/new NAME... [FLAGS]
       scripts/new [NAME...] --from FILE.json [FLAGS]
       scripts/new --listen [--port N] [FLAGS]

Creates problems/NAME and testdata/NAME from the templates. It never overwrites a file.

  --contest DIR     put the problems in the contest at DIR, and create that if needed;
                    imported problems are named by their letters there
  --from FILE.json  import the samples, link and limits from a Competitive Companion file;
                    without NAME, the name comes from the link; may be repeated
  --listen          wait for the browser extension to send a problem or a whole contest
  --port N          the port to listen on, for this machine only (default 10043)
  --like OTHER      start from a copy of the problem OTHER and its cases
  --practice OTHER  start a blank solution that uses the cases, limits and helpers of OTHER
  --checker         add examples/NAME_check.rs, for a problem with several right answers
  --interactive     add examples/NAME_interact.rs, which plays the judge's side

--checker and --interactive also work on a problem that exists. They then add only that file.";

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let options = Options::parse(arguments)?;
    // Whatever can be refused at sight is, before a contest is made for it.
    options.names.iter().try_for_each(|name| names::check_spelling(name))?;
    let statements = match &options.source {
        Source::Payloads(paths) => paths.iter().map(|path| read(path)).collect::<Result<_>>()?,
        _ => Vec::new(),
    };
    let workspace = match &options.contest {
        Some(folder) => problems::open(&contest::open(folder)?)?,
        None => problems::workspace()?,
    };
    let mut maker = Maker {
        workspace,
        kind: options.kind,
        practice: options.practice.clone(),
        made: Vec::new(),
    };
    let names = options.names.iter();
    let outcome = match &options.source {
        Source::Templates => all_or_the_last_refusal(names.map(|name| maker.start(name))),
        Source::Problem(other) => {
            all_or_the_last_refusal(names.map(|name| maker.copy(name, other)))
        }
        Source::Payloads(_) => {
            let statements = statements.into_iter().enumerate();
            all_or_the_last_refusal(
                statements
                    .map(|(index, statement)| maker.import(options.names.get(index), statement)),
            )
        }
        Source::Port(port) => listen::listen(*port, |statement| maker.import(None, statement)),
    };
    maker.finish(options.contest.as_deref())?;
    outcome
}

/// One that is refused does not stop the others.
fn all_or_the_last_refusal(results: impl Iterator<Item = Result<()>>) -> Result<bool> {
    let mut refusals: Vec<String> = results.filter_map(Result::err).collect();
    let last = refusals.pop();
    for why in refusals {
        note!("error: {why}");
    }
    last.map_or(Ok(true), Err)
}

fn read(path: &Path) -> Result<Statement> {
    let payload = json::parse(&files::read_text(path)?).map_err(|why| format!("not JSON: {why}"));
    payload
        .and_then(|payload| Statement::new(&payload))
        .map_err(|why| format!("{}: {why}", path.display()))
}

struct Maker {
    workspace: Workspace,
    kind: Option<Kind>,
    practice: Option<String>,
    made: Vec<String>,
}

impl Maker {
    fn start(&mut self, name: &String) -> Result<()> {
        let existing = self.workspace.binaries().into_iter().find(|binary| binary.name == name);
        let (Some(binary), Some(kind)) = (existing, self.kind) else {
            return self.import(Some(name), Statement::default());
        };
        let file = scaffold::add_helper(&self.workspace.root, &binary.package.folder, name, kind)?;
        say!("Added {}; it is ignored until you edit its code", file.display());
        let needs = binary.package.manifest["dependencies"].items();
        if !needs.iter().any(|needed| needed["name"].text() == Some("ringside-testkit")) {
            say!("    note: it needs testkit.workspace = true under [dev-dependencies]");
        }
        Ok(())
    }

    fn copy(&mut self, name: &String, other: &str) -> Result<()> {
        names::check(&self.workspace, name)?;
        let original = problems::names::find(&self.workspace, other)?.binary;
        let workspace = like::create(&self.workspace, name, original)?;
        say!("Created problems/{name} and testdata/{name} from {}", original.name);
        say!("    note: it has no link, and the limits and the generator are the original's");
        self.workspace = workspace;
        self.made.push(name.clone());
        Ok(())
    }

    fn import(&mut self, name: Option<&String>, mut statement: Statement) -> Result<()> {
        statement.kind = self.kind.unwrap_or(statement.kind);
        let name = match name {
            Some(name) => names::check(&self.workspace, name).map(|()| name.clone())?,
            None => identity::unused_name(&self.workspace, &statement)?,
        };
        statement.practice =
            practice::find(&self.workspace, self.practice.as_deref(), &name, &statement)?;
        if let (Some(practice), Kind::Plain) = (&statement.practice, statement.kind) {
            statement.kind = Kind::Practice;
            if statement.files == [None, None] {
                statement.files = practice.files.clone();
            }
        }
        let left_out;
        (self.workspace, left_out) = scaffold::create(&self.workspace.root, &name, &statement)?;
        say!(
            "Created problems/{name}, with {} sample(s) in testdata/{name}",
            statement.samples.len()
        );
        if let Some(practice) = &statement.practice {
            say!(
                "    it is practice for {}, and uses that problem's cases, limits and helpers",
                practice.name
            );
        }
        for file in left_out {
            say!(
                "    note: {} is not a template or a .rs file, so it was not copied",
                file.display()
            );
        }
        for caution in &statement.cautions {
            say!("    note: {caution}");
        }
        match statement.kind {
            Kind::Interactive => say!(
                "    note: it is interactive: write examples/{name}_interact.rs, and an .in for it"
            ),
            Kind::Checker => {
                say!("    note: write examples/{name}_check.rs, to decide what is right")
            }
            Kind::Plain | Kind::Practice => {}
        }
        self.made.push(name);
        Ok(())
    }

    /// Says what comes next, and gets the libraries ready meanwhile.
    fn finish(self, contest: Option<&Path>) -> Result<()> {
        if let Some(folder) = contest {
            say!("The contest is in {}; go there for the other commands.", folder.display());
        }
        let Some(name) = self.made.first() else { return Ok(()) };
        say!(
            "Solve it in problems/{name}/src/main.rs, then: {} {name}",
            typed("check", &self.workspace.root)
        );
        if self.workspace.is_one_round {
            if let Err(why) = warm::warm(self.workspace, name) {
                note!("warning: the libraries could not be built now, so the first check will build them: {why}");
            }
        }
        Ok(())
    }
}
