//! `scripts/new`: start a problem.

mod companion;
mod http;
mod listen;
mod names;
mod scaffold;

use crate::arguments::Arguments;
use crate::settings::Settings;
use crate::workspace::Workspace;
use crate::{files, Result};
use companion::Problem;
use std::ffi::OsString;

pub const HELP: &str = "Usage: scripts/new NAME
       scripts/new [NAME] --from FILE.json
       scripts/new --listen [--port N]

Makes problems/NAME and testdata/NAME. Nothing that exists is overwritten.

  --from FILE.json  take the samples, link and limits from a Competitive Companion payload;
                    without NAME, the name comes from the link; may be repeated
  --listen          wait for the browser extension to send a problem or a whole contest
  --port N          where to listen, on loopback only (10043)";

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let arguments = Arguments::parse(arguments, &["--listen"], &["--from", "--port"])?;
    let payloads = arguments.paths("--from");
    match (&arguments.names[..], &payloads[..], arguments.has("--listen"), arguments.has("--port"))
    {
        ([], [], true, _) => {
            return listen::listen(arguments.whole_number("--port")?.unwrap_or(10043))
        }
        ([name], [], false, false) => {
            start(&Problem { title: name.clone(), ..Problem::default() }, Some(name))?
        }
        ([], [_, ..], false, false) | ([_], [_], false, false) => {
            let read = |path: &std::path::PathBuf| {
                let payload =
                    json::parse(&files::read_text(path)?).map_err(|why| format!("not JSON: {why}"));
                payload
                    .and_then(|payload| Problem::new(&payload))
                    .map_err(|why| format!("{}: {why}", path.display()))
            };
            for problem in payloads.iter().map(read).collect::<Result<Vec<_>>>()? {
                start(&problem, arguments.names.first())?;
            }
        }
        _ => return Err("expected NAME, --from FILE.json or --listen; try --help".into()),
    }
    Ok(true)
}

fn start(problem: &Problem, name: Option<&String>) -> Result<()> {
    let workspace = Workspace::find()?;
    let name = match name {
        Some(name) => names::check(&workspace, name).map(|()| name.clone())?,
        None => unused_name(&workspace, problem)?,
    };
    scaffold::create(&workspace.root, &name, problem)?;
    say!("Created problems/{name}, with {} sample(s) in testdata/{name}", problem.samples.len());
    say!("    solve it in problems/{name}/src/main.rs, then: scripts/check {name}");
    problem.cautions.iter().for_each(|caution| say!("    note: {caution}"));
    Ok(())
}

/// The name that the link suggests, with a number after it if another problem has that.
fn unused_name(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let base = names::from_link(&problem.link);
    let has_link = |name: &str| {
        workspace
            .binary(name)
            .and_then(Settings::stored)
            .is_ok_and(|settings| settings.links.contains(&problem.link))
    };
    let candidates =
        (1..1000).map(|number| if number == 1 { base.clone() } else { format!("{base}_{number}") });
    for name in candidates {
        if has_link(&name) {
            return Err(format!("this problem is already here as {name}, which is left alone; give a NAME to start it again"));
        } else if names::check(workspace, &name).is_ok() {
            return Ok(name);
        }
    }
    Err(format!("no name like {base} is free; give a NAME"))
}
