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

use super::report::{code, Report};
use crate::cli::terminal::{progress, say};
use crate::submission::{folders_of, Compiler, Error};
use harness::cases::Case;
use harness::files;
use harness::judging::{Judge, Verdict};
use harness::process::Program;
use harness::workspace::{files_to_link, text, Built, Package, Workspace};
use harness::Result;
use std::path::{Path, PathBuf};

const VERDICTS: [&str; 6] = ["AC", "WA", "RE", "TLE", "MLE", "OLE"];

pub struct Claim {
    pub file: PathBuf,
    pub binary: String,
    verdict: String,
    mistake: String,
}

impl Claim {
    /// The one that a line of `file` makes, if any.
    fn parse(line: &str, file: &Path) -> Option<Claim> {
        let comment = line.trim_start().strip_prefix(['/', '#'])?;
        let (head, _description) =
            comment.trim_start_matches(['/', '!', '-', ' ']).split_once(':')?;
        let (verdict, binary, mistake) = match Vec::from_iter(head.split_whitespace())[..] {
            [verdict, binary] => (verdict, binary, ""),
            [verdict, binary, mistake] => (verdict, binary, mistake),
            _ => return None,
        };
        VERDICTS.contains(&verdict).then(|| Claim {
            file: file.into(),
            binary: binary.into(),
            verdict: verdict.into(),
            mistake: mistake.into(),
        })
    }
}

/// What the programs of `package` claim. One that claims nothing is a failure.
pub fn claims(package: &Package, report: &mut Report) -> Result<Vec<Claim>> {
    let folder = package.folder.join("wrong");
    let mut all = Vec::new();
    if !folder.is_dir() {
        return Ok(all);
    }
    for file in files::list(&folder)?.into_iter().filter(|file| file.is_file()) {
        let text = files::read_text(&file)?;
        let found =
            Vec::from_iter(text.split(['\r', '\n']).filter_map(|line| Claim::parse(line, &file)));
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
pub fn program(
    compiler: &Compiler,
    file: &Path,
    edition: &str,
    built: &Built,
    workspace: &Workspace,
) -> std::result::Result<Program, Error> {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("rs") => {
            let library = |it: &json::Json| (text(&it["target"]["name"]), files_to_link(it));
            let named = built.libraries().map(library).collect();
            let libraries = bundle::Libraries { named, folders: folders_of(built) };
            compiler.compile_file(file, edition, &libraries, workspace)
        }
        Some("py") => Ok(Program::python(file)),
        _ => Ok(Program::file(file)),
    }
}

/// A mistake is caught if any case gives its verdict. The small ones are tried first.
pub fn verify(
    claim: &Claim,
    program: &Program,
    cases: &[Case],
    judge: &Judge,
    report: &mut Report,
) -> Result<()> {
    let label = format!("{}/wrong/{} {}", claim.binary, files::name(&claim.file), claim.mistake)
        .trim_end()
        .to_string();
    progress(&label);
    let program = program.clone().serving(&claim.binary).with_variable("MISTAKE", &claim.mistake);
    let mut cases: Vec<&Case> = cases.iter().collect();
    cases.sort_by_key(|case| case.is_generated());
    let mut other = None;
    for case in cases {
        let judgement = judge.judge_case(&program, case, false)?;
        if !judgement.is_accepted() && judgement.verdict.code() == claim.verdict {
            say!("{} {label}, caught by {}", code(&claim.verdict, true), case.label);
            report.passed += 1;
            return Ok(());
        } else if judgement.verdict != Verdict::Accepted {
            other.get_or_insert(format!("it got {} on {}", judgement.verdict.code(), case.label));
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
