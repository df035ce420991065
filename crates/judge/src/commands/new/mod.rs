//! `scripts/new`: start a problem.

mod companion;
mod http;
mod identity;
mod listen;
mod names;
mod scaffold;

use crate::cli::terminal::{note, say};
use crate::cli::Arguments;
use crate::problems;
use companion::{Kind, Statement};
use harness::workspace::Workspace;
use harness::{files, Result};
use std::ffi::OsString;
use std::path::Path;

pub const HELP: &str = "Usage: scripts/new NAME [FLAGS]
       scripts/new [NAME] --from FILE.json [FLAGS]
       scripts/new --listen [--port N] [FLAGS]

Makes problems/NAME and testdata/NAME from scripts/templates. Nothing that exists is overwritten.

  --from FILE.json  take the samples, link and limits from a Competitive Companion payload;
                    without NAME, the name comes from the link; may be repeated
  --listen          wait for the browser extension to send a problem or a whole contest
  --port N          where to listen, on loopback only (10043)
  --checker         several answers are right: also start examples/NAME_check.rs
  --interactive     also start examples/NAME_interact.rs, which plays the judge's side";

const DEFAULT_PORT: u16 = 10043;

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let arguments = Arguments::parse(
        arguments,
        &["--listen", "--checker", "--interactive"],
        &["--from", "--port"],
    )?;
    let kind = match (arguments.has("--checker"), arguments.has("--interactive")) {
        (true, true) => {
            return Err(
                "an interactor gives the verdict itself; choose --checker or --interactive".into()
            )
        }
        (true, false) => Some(Kind::Checker),
        (false, is_interactive) => is_interactive.then_some(Kind::Interactive),
    };
    let import = |statement: Statement| {
        start(
            &Statement { kind: kind.unwrap_or(statement.kind), ..statement },
            arguments.names.first(),
        )
    };
    let payloads = arguments.paths("--from");
    match (&arguments.names[..], &payloads[..], arguments.has("--listen"), arguments.has("--port"))
    {
        ([], [], true, _) => {
            listen::listen(arguments.whole_number("--port")?.unwrap_or(DEFAULT_PORT), import)
        }
        ([_], [], false, false) => import(Statement::default()).map(|()| true),
        ([], [_, ..], false, false) | ([_], [_], false, false) => {
            let statements = payloads.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
            let mut refusals: Vec<String> =
                statements.into_iter().filter_map(|statement| import(statement).err()).collect();
            let last = refusals.pop();
            refusals.iter().for_each(|why| note!("error: {why}"));
            last.map_or(Ok(true), Err)
        }
        _ => Err("expected NAME, --from FILE.json or --listen; try --help".into()),
    }
}

fn read(path: &Path) -> Result<Statement> {
    let payload = json::parse(&files::read_text(path)?).map_err(|why| format!("not JSON: {why}"));
    payload
        .and_then(|payload| Statement::new(&payload))
        .map_err(|why| format!("{}: {why}", path.display()))
}

fn start(statement: &Statement, name: Option<&String>) -> Result<()> {
    let workspace = problems::workspace()?;
    let name = match name {
        Some(name) => names::check(&workspace, name).map(|()| name.clone())?,
        None => unused_name(&workspace, statement)?,
    };
    scaffold::create(&workspace, &name, statement)?;
    say!("Created problems/{name}, with {} sample(s) in testdata/{name}", statement.samples.len());
    say!("    solve it in problems/{name}/src/main.rs, then: scripts/check {name}");
    statement.cautions.iter().for_each(|caution| say!("    note: {caution}"));
    match statement.kind {
        Kind::Interactive => say!(
            "    note: it is interactive: examples/{name}_interact.rs plays the judge, on each .in"
        ),
        Kind::Checker => say!("    note: examples/{name}_check.rs decides which answers are right"),
        Kind::Plain => {}
    }
    Ok(())
}

/// The name that the link suggests, with a number after it if another problem has that.
fn unused_name(workspace: &Workspace, statement: &Statement) -> Result<String> {
    if let Some(name) = identity::find(workspace, statement) {
        return Err(format!(
            "this problem is already here as {name}, which is left alone; give \
             a NAME to start it again"
        ));
    }
    let base = names::valid(&identity::name(&statement.link, &statement.title));
    let mut candidates =
        (1..1000).map(|number| if number == 1 { base.clone() } else { format!("{base}_{number}") });
    candidates
        .find(|name| names::check(workspace, name).is_ok())
        .ok_or(format!("no name like {base} is free; give a NAME"))
}
