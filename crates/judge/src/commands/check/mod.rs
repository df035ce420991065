//! `scripts/check`: a local judge.

mod modes;
mod watch;

use crate::cli::terminal::{note, progress};
use crate::cli::Arguments;
use crate::judging::docket::{self, Docket};
use crate::judging::parallel;
use crate::judging::report::Report;
use crate::problems::{self, Problem, SETTING_FLAGS, SETTING_SWITCHES};
use crate::submission::{Compiler, Style, Submission};
use harness::files::Scratch;
use harness::process::Program;
use harness::workspace::{Built, Workspace};
use harness::Result;
use std::ffi::OsString;

pub const HELP: &str = "Usage: scripts/check [BINARY...] [FLAGS]

Runs the cases in testdata/BINARY. Verdicts are AC, WA, RE, TLE, MLE, OLE, PTS and CE.
BINARY may be the end of a name, a judge's number such as boj_16927, or . for this folder's problem.

What is run
  --case TEXT           only the cases whose names contain TEXT, each shown in full
  --testdata DIR        the cases in DIR instead; for one BINARY, any folder or package of cases
  --largest             the generator's largest inputs instead, against the limits
  --watch               again after each save
  --record              first give each .in and .gen that has no answer the naive solution's
On which program
  --bundled             the one-file submissions, compiled with rustc -O
    --tuned             as for scripts/bundle, and so is --keep CRATE
    --rustc PATH        with this compiler
    --edition YEAR      in this edition
  --command CMD         any program, on one BINARY's cases that a judge could send
  --wrong               those in each problem's wrong folder, which the cases must catch
How it is judged; each is also a key of [package.metadata.judge]
  --time-limit SECONDS  of CPU time; by default the problem's, or 10
  --memory-limit MB     by default the problem's, or none
  --stack-limit MB      by default that of the judge in the problem's link, or the memory limit
  --source-limit BYTES  for a submission
  --compare tokens      any whitespace matches; the default is lines
  --ignore-case         Yes matches YES
  --tolerance EPS       numbers match within EPS, absolute or relative; it is below 1
  --checker CMD         CMD decides
  --interactor CMD      CMD plays the other side
  --protocol kattis     call those as Kattis does; the default is testlib
  --input-file NAME, --output-file NAME  the program uses these files in its working folder";

const SWITCHES: [&str; 6] = ["--bundled", "--tuned", "--largest", "--watch", "--wrong", "--record"];
const OPTIONS: [&str; 6] = ["--testdata", "--rustc", "--edition", "--command", "--keep", "--case"];

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let arguments = Arguments::parse(
        arguments,
        &[&SWITCHES[..], &SETTING_SWITCHES].concat(),
        &[&OPTIONS[..], &SETTING_FLAGS].concat(),
    )?;
    refuse_contradictions(&arguments)?;
    let workspace = problems::workspace()?;
    if arguments.has("--watch") {
        return watch::watch(workspace, &arguments, check);
    }
    check(&workspace, &arguments)
}

fn refuse_contradictions(arguments: &Arguments) -> Result<()> {
    let given = |flags: &[&str]| flags.iter().filter(|flag| arguments.has(flag)).count();
    if arguments.has("--command") && (arguments.names.len() != 1 || arguments.has("--bundled")) {
        Err("--command takes the cases of exactly one BINARY, and no --bundled".into())
    } else if !arguments.has("--bundled")
        && given(&["--rustc", "--edition", "--tuned", "--keep"]) > 0
    {
        Err("--rustc and --edition go with --bundled, and so do --tuned and --keep".into())
    } else if arguments.has("--wrong") && given(&["--command", "--bundled", "--largest"]) > 0 {
        Err("--wrong does not go with --command, --bundled or --largest".into())
    } else {
        Ok(())
    }
}

fn check(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let (mut report, is_largest) = (
        Report { is_full: arguments.has("--case"), ..Report::default() },
        arguments.has("--largest"),
    );
    let mut named = Problem::all_named(workspace, arguments)?;
    if named.is_empty() && is_largest {
        named.extend(
            workspace
                .binaries()
                .into_iter()
                .filter(|binary| binary.example("generate").is_some())
                .map(Problem::of),
        );
    }
    let mut dockets = docket::gather(workspace, named, arguments, &mut report)?;
    for docket in dockets.iter_mut().filter(|_| !is_largest) {
        choose_cases(docket, arguments, &mut report);
    }
    dockets.retain(|docket| !docket.cases.is_empty() || !arguments.names.is_empty() || is_largest);

    progress("building");
    // Building its generator also builds testkit, which a wrong solution may use.
    let is_cargos = !arguments.has("--command") && !arguments.has("--bundled");
    let own = dockets.iter().map(|docket| docket.problem.binary).filter(|_| is_cargos);
    let built = workspace.build_with_assertions(&Vec::from_iter(own.chain(
        dockets.iter().flat_map(|docket| docket.helpers(is_largest || arguments.has("--wrong"))),
    )))?;
    if arguments.has("--wrong") {
        modes::wrong(workspace, &dockets, &built, &mut report)?;
        return Ok(report.close());
    }
    let scratch = workspace.scratch()?;
    let programs = programs(workspace, &dockets, arguments, &built, &scratch)?;
    for (docket, program) in dockets.iter_mut().zip(programs) {
        let name = &docket.problem.name().to_string();
        let warnings = built.said("warning", Some(docket.problem.binary));
        if report.is_full && !warnings.is_empty() {
            note!("{}", warnings.trim_end());
        }
        let jury = match is_largest {
            true => docket.jury_for_new_inputs(workspace, &built),
            false => docket.jury(workspace, false, &built),
        };
        match (program, jury) {
            (Err(errors), _) | (_, Err(errors)) => {
                report.compile_error(name, &errors, docket.cases.len())
            }
            _ if docket.examples.obstacle().is_some() => {
                let why = format!(
                    "nothing is judged: {}",
                    docket.examples.obstacle().unwrap_or_default()
                );
                report.fail("FAIL", name, &why, docket.cases.len())
            }
            (Ok(program), Ok(jury)) if is_largest => {
                if let Some(excuse) = docket.examples.generator.excuse("the generator") {
                    note!("note: {excuse}");
                }
                modes::largest(name, &jury, &program, &mut report)?
            }
            _ if docket.cases.is_empty() && arguments.has("--case") => {
                report.fail("FAIL", name, "it has no cases with that in their names", 1)
            }
            _ if docket.cases.is_empty() => report.fail("FAIL", name, "it has no cases", 1),
            (Ok(program), Ok(jury)) => {
                if arguments.has("--record") {
                    modes::record(docket, &jury)?;
                }
                docket.judge(&jury, &program, &mut report)?
            }
        }
    }
    Ok(report.close())
}

fn choose_cases(docket: &mut Docket, arguments: &Arguments, report: &mut Report) {
    if let Some(text) = arguments.text("--case") {
        // The label starts with the binary's name, which is not to match by itself.
        let name = docket.problem.binary.name;
        docket.cases.retain(|case| {
            case.label == text
                || case.label.strip_prefix(name).unwrap_or(&case.label).contains(&text)
        });
    }
    if arguments.has("--command") || arguments.has("--wrong") || docket.problem.site.is_some() {
        docket.keep_fair(report);
    }
    if arguments.has("--bundled") {
        docket.keep_flagless(report);
    }
}

/// For each docket, what to run or why it did not compile.
fn programs(
    workspace: &Workspace,
    dockets: &[Docket],
    arguments: &Arguments,
    built: &Built,
    scratch: &Scratch,
) -> Result<Vec<Result<Program>>> {
    if let Some(command) = arguments.text("--command") {
        return Ok(vec![Ok(Program::shell(&command))]);
    } else if !arguments.has("--bundled") {
        return Ok(dockets.iter().map(|docket| built.program(docket.problem.binary)).collect());
    }
    let compiler = Compiler::new(arguments.paths("--rustc").pop(), arguments.text("--edition"))?;
    for docket in dockets {
        compiler.refuse_to_keep(&Style::new(&docket.settings, arguments).kept)?;
    }
    let compile = |index: usize| {
        let Docket { problem, settings, .. } = &dockets[index];
        let style = Style::new(settings, arguments);
        let submission = Submission::new(workspace, problem.binary, &style)?;
        settings.source_limit.map_or(Ok(()), |limit| submission.fit(limit))?;
        compiler.compile(&Submission { name: problem.name().into(), ..submission }, scratch)
    };
    Ok(parallel::run(dockets.len(), compile, |_| false))
}
