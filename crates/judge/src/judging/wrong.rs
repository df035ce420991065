//! The programs in a problem's `wrong` folder, which prove that its cases catch mistakes.
//!
//! Each says in its comments what it must get, a line for each mistake that it can make:
//!
//! ```text
//! //! - WA hanoi strict_bound: lists the moves only if N is below 20.
//! //! - AC hanoi: makes no mistake.
//! ```
//!
//! The mistake's name reaches it in the variable `MISTAKE`. A program with one mistake needs none.

use super::docket::Docket;
use super::report::{code, Report};
use crate::cli::terminal::{progress, say};
use crate::submission::{folders_of, Compiler};
use harness::cases::Case;
use harness::files::{self, Scratch};
use harness::judging::{Jury, Verdict};
use harness::process::Program;
use harness::workspace::{text, Built, Package};
use harness::Result;
use std::path::{Path, PathBuf};

const VERDICTS: [&str; 6] = ["AC", "WA", "RE", "TLE", "MLE", "OLE"];

pub struct Claim {
    pub file: PathBuf,
    pub binary: String,
    verdict: String,
    mistake: String,
}

/// What the programs of `package` claim. One that claims nothing is a failure.
pub fn claims(package: &Package, report: &mut Report) -> Result<Vec<Claim>> {
    let (folder, mut all) = (package.folder.join("wrong"), Vec::new());
    for file in if folder.is_dir() { files::list(&folder)? } else { Vec::new() }
        .into_iter()
        .filter(|file| file.is_file())
    {
        let claim = |line: &str| {
            let comment = line
                .trim_start()
                .strip_prefix(['/', '#'])?
                .trim_start_matches(['/', '!', '-', ' ']);
            match comment.split_once(':')?.0.split_whitespace().collect::<Vec<_>>()[..] {
                [verdict, binary, ref mistake @ ..]
                    if VERDICTS.contains(&verdict) && mistake.len() < 2 =>
                {
                    Some(Claim {
                        file: file.clone(),
                        binary: binary.into(),
                        verdict: verdict.into(),
                        mistake: mistake.concat(),
                    })
                }
                _ => None,
            }
        };
        let found: Vec<Claim> =
            files::read_text(&file)?.split(['\r', '\n']).filter_map(claim).collect();
        let is_known =
            |claim: &Claim| package.programs("bin").any(|binary| binary.name == claim.binary);
        if found.is_empty() || !found.iter().all(is_known) {
            let why = format!(
                "it needs comments such as \"WA {}: what is wrong\", each for a \
                 binary of its package",
                package.name
            );
            report.fail("FAIL", &format!("{}/wrong/{}", package.name, files::name(&file)), &why, 1);
        }
        all.extend(found);
    }
    Ok(all)
}

/// Rust is compiled as a judge would, with the libraries that were built for the problem. Python
/// is run by its interpreter, and any other file by itself.
pub fn program(file: &Path, edition: &str, built: &Built, scratch: &Scratch) -> Result<Program> {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("rs") => {
            let library = |artifact: &json::Json| {
                Some((
                    text(&artifact["target"]["name"]),
                    text(artifact["filenames"].items().first()?).into(),
                ))
            };
            let named: Vec<(String, PathBuf)> = built.libraries().filter_map(library).collect();
            let libraries = bundle::Libraries { named, folders: folders_of(built) };
            Compiler::new(None, None)?.compile_file(file, edition, &libraries, scratch)
        }
        Some("py") => Ok(Program::python(file)),
        _ => Ok(Program::file(file)),
    }
}

/// A mistake is caught if any case gives its verdict. The small ones are tried first.
pub fn judge(
    claim: &Claim,
    program: &Program,
    docket: &Docket,
    jury: &Jury,
    report: &mut Report,
) -> Result<()> {
    let label = format!("{}/wrong/{} {}", claim.binary, files::name(&claim.file), claim.mistake)
        .trim_end()
        .to_string();
    progress(&label);
    let program = program.clone().serving(&claim.binary).with_variable("MISTAKE", &claim.mistake);
    let mut cases: Vec<&Case> = docket.cases.iter().collect();
    cases.sort_by_key(|case| case.is_generated());
    let mut other = None;
    for case in cases {
        let ruling = jury.judge_case(&program, case)?;
        if !ruling.is_accepted() && ruling.verdict.code() == claim.verdict {
            say!("{} {label}, caught by {}", code(&claim.verdict, true), case.label);
            report.passed += 1;
            return Ok(());
        } else if ruling.verdict != Verdict::Accepted {
            other.get_or_insert(format!("it got {} on {}", ruling.verdict.code(), case.label));
        }
    }
    if claim.verdict == "AC" && other.is_none() {
        say!("{} {label}, as a right program should", code("AC", true));
        report.passed += 1;
    } else {
        report.fail(
            "FAIL",
            &label,
            &format!(
                "it must get {}, but {}",
                claim.verdict,
                other.unwrap_or("it passes every case".into())
            ),
            1,
        );
    }
    Ok(())
}
