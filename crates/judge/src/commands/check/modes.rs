//! `--largest`, `--wrong` and `--record`.

use crate::cli::terminal::{note, progress, say};
use crate::judging::docket::Docket;
use crate::judging::largest::{self, Usage, SEEDS};
use crate::judging::report::{code, Report};
use crate::judging::{parallel, wrong};
use harness::cases::LARGEST;
use harness::judging::Jury;
use harness::process::Program;
use harness::workspace::{Built, Workspace};
use harness::Result;
use std::collections::BTreeMap;

pub fn largest(name: &str, jury: &Jury, program: &Program, report: &mut Report) -> Result<()> {
    let mut worst = Usage::default();
    for seed in 1..=SEEDS {
        let (ruling, mut usage) = (largest::run(jury, program, seed, LARGEST)?, Usage::default());
        usage.add(jury, &ruling);
        worst.add(jury, &ruling);
        let line = format!("{}  {name}, the largest input of seed {seed}", usage.columns());
        if !ruling.passes() {
            report.fail(ruling.verdict.code(), &line, &ruling.why, 1);
            return Ok(());
        }
        say!("{} {line}", code("OK", true));
        report.passed += 1;
    }
    worst.warning().into_iter().for_each(|warning| note!("warning: {name}: {warning}"));
    Ok(())
}

pub fn wrong(
    workspace: &Workspace,
    dockets: &[Docket],
    built: &Built,
    report: &mut Report,
) -> Result<()> {
    let packages = BTreeMap::from_iter(
        dockets
            .iter()
            .map(|docket| (&docket.problem.binary.package.name, docket.problem.binary.package)),
    );
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for package in packages.into_values() {
        for claim in wrong::claims(package, report)? {
            let docket = dockets.iter().find(|docket| docket.problem.binary.name == claim.binary);
            docket.into_iter().zip([claim]).for_each(|(docket, claim)| {
                files.entry(claim.file.clone()).or_default().push((claim, docket))
            });
        }
    }
    progress("compiling the wrong solutions");
    let files = Vec::from_iter(files);
    let compile = |index: usize| {
        let ((file, claims), scratch) = (&files[index], workspace.scratch()?);
        Ok((
            wrong::program(file, &claims[0].1.problem.binary.target.edition, built, &scratch)?,
            scratch,
        ))
    };
    for ((file, claims), program) in
        files.iter().zip(parallel::run(files.len(), compile, |_: &Result<_>| false))
    {
        match program {
            Ok((program, _scratch)) => {
                for (claim, docket) in claims {
                    wrong::judge(
                        claim,
                        &program,
                        docket,
                        &docket.jury(workspace, false, built)?,
                        report,
                    )?;
                }
            }
            Err(errors) => report.compile_error(&file.display().to_string(), &errors, claims.len()),
        }
    }
    Ok(())
}

pub fn record(docket: &mut Docket, jury: &Jury) -> Result<()> {
    let naive = docket.examples.naive;
    let naive = naive.written().ok_or_else(|| {
        naive.excuse("the naive solution").unwrap_or("there is no naive solution".into())
    });
    for case in &mut docket.cases {
        progress(&format!("recording {}", case.label));
        let recorded = if case.is_generated() {
            Ok(jury.record_digests(case, &naive)?)
        } else {
            jury.record_answer(case, &naive)
        };
        match recorded {
            Ok(true) => note!("recorded {}", case.label),
            Ok(false) => {}
            // It is judged all the same, and may need no answer, as a scored one does not.
            Err(why) => note!("warning: {why}"),
        }
    }
    Ok(())
}
