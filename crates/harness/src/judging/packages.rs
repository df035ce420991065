//! Judging a case by its package's rules, and building the package's validator.

use super::judge::Judge;
use crate::cases::{Referee, Rules, Validator};
use crate::files::{self, failed, Result};
use crate::process::{Program, Worker};
use crate::workspace::Settings;
use std::env::{self, consts::EXE_EXTENSION};
use std::fs;
use std::path::{Path, PathBuf};
use text::digest;

/// Where Library Checker keeps `testlib.h`, from a problem's folder.
const COMMON: &str = "../../common";

impl<'w> Judge<'w> {
    /// This judge with `rules` in place of the problem's settings. Flags still win.
    pub(super) fn under(&self, rules: Option<&Rules>, worker: &mut Worker) -> Result<Judge<'w>> {
        let Some(Rules { limits, referee }) = rules else { return Ok(self.clone()) };
        let (mut package, mut problem) = (limits.clone(), self.settings.clone());
        match referee {
            Referee::Problem => {}
            Referee::Comparison(comparison) => {
                package.comparison = Some(*comparison);
                (problem.checker, problem.interactor) = (None, None);
                problem =
                    Settings { spacing: None, ignores_case: None, tolerance: None, ..problem };
            }
            Referee::Validator(validator) => {
                let (flag, role) = if validator.is_interactive {
                    (&self.flags.interactor, &mut package.interactor)
                } else {
                    (&self.flags.checker, &mut package.checker)
                };
                if flag.is_none() {
                    *role = Some(self.built(validator, worker)?.followed_by(&validator.flags));
                    package.protocol = Some(validator.protocol);
                    (problem.checker, problem.interactor) = (None, None);
                }
            }
        }
        Ok(Judge { settings: self.flags.clone().or(package).or(problem), ..self.clone() })
    }

    /// A copy is built under `target`, once for each content, so nothing is written in the package.
    fn built(&self, validator: &Validator, worker: &mut Worker) -> Result<Program> {
        let Validator { source, constants, .. } = validator;
        let content = |file: &Path| constants.fill_in(&files::read(file)?);
        let home = if source.is_dir() { source } else { source.parent().unwrap_or(source) };
        let mut sources =
            if source.is_dir() { files::walk(source, &|_| true)? } else { vec![source.clone()] };
        if !source.is_dir() {
            sources.extend(with_extensions(&files::list(home)?, &["h", "hpp"]));
        }
        let shared = with_extensions(&files::list(&home.join(COMMON)).unwrap_or_default(), &["h"]);
        let part = |file: &PathBuf| {
            Ok(format!("{:?} {}", file.strip_prefix(home).ok(), digest(&content(file)?)))
        };
        let key = Result::<String>::from_iter(sources.iter().chain(&shared).map(part))?;
        // Each content is a kind of its own, so that no edit replaces a validator that is running.
        let kind = format!("validators/{}", digest(key.as_bytes()));
        let entry = self.workspace.store()?.get_or_make(&kind, key, |folder| -> Result<()> {
            for file in &sources {
                let copy = folder.join(file.strip_prefix(home).unwrap_or(file));
                files::create(&copy, content(file)?)?;
                fs::metadata(file)
                    .and_then(|data| fs::set_permissions(&copy, data.permissions()))
                    .map_err(failed("copy", file))?;
            }
            if let Some(builder) = builder(folder, home)? {
                let who = format!("building the validator {}", source.display());
                worker.ask(&who, &builder.in_folder(Some(folder)), self.helper_limits(), None)?;
            }
            Ok(())
        })?;
        runner(&entry.home)?.ok_or(format!(
            "the validator {} is not supported: it needs C, C++ or Rust source, a main.py or a run script",
            source.display()
        ))
    }
}

fn with_extensions(files: &[PathBuf], extensions: &[&str]) -> Vec<PathBuf> {
    let fits =
        |file: &&PathBuf| extensions.iter().any(|&end| file.extension() == Some(end.as_ref()));
    files.iter().filter(fits).cloned().collect()
}

fn executable(folder: &Path) -> PathBuf {
    folder.join("built-validator").with_extension(EXE_EXTENSION)
}

/// A script goes to its interpreter, since an archive may have lost its permission to run.
fn script(file: &Path) -> Result<Program> {
    let text = String::from_utf8_lossy(&files::read(file)?).into_owned();
    let line = text.lines().next().and_then(|line| line.strip_prefix("#!")).unwrap_or("sh");
    Ok(if text.contains('\0') { Program::file(file) } else { Program::shell(line).with([file]) })
}

/// What makes `folder` ready to run, if anything must. It is a copy of `home`.
fn builder(folder: &Path, home: &Path) -> Result<Option<Program>> {
    let (all, output) = (files::list(folder)?, executable(folder));
    let tool =
        |variable: &str, usual: &str| Program::file(env::var_os(variable).unwrap_or(usual.into()));
    let [cpp, c, rust] =
        [&["cpp", "cc", "cxx"][..], &["c"], &["rs"]].map(|ends| with_extensions(&all, ends));
    let compiler = if folder.join("build").is_file() {
        return script(&folder.join("build")).map(Some);
    } else if folder.join("run").is_file() {
        return Ok(None);
    } else if !cpp.is_empty() {
        tool("CXX", "c++").with(["-O2", "-std=gnu++20", "-I"]).with([home.join(COMMON)]).with(cpp)
    } else if !c.is_empty() {
        tool("CC", "cc").with(["-O2"]).with(c).with(["-lm"])
    } else if rust.len() == 1 {
        tool("RUSTC", "rustc").with(["-O", "--edition=2021", "--crate-name=validator"]).with(rust)
    } else {
        return Ok(None);
    };
    Ok(Some(compiler.with(["-o"]).with([output])))
}

fn runner(folder: &Path) -> Result<Option<Program>> {
    let all = files::list(folder)?;
    let python = with_extensions(&all, &["py"]);
    let is_main =
        |file: &&PathBuf| python.len() == 1 || files::name(file).replace('_', "") == "main.py";
    Ok(if folder.join("run").is_file() {
        Some(script(&folder.join("run"))?)
    } else if executable(folder).is_file() {
        Some(Program::file(executable(folder)))
    } else if let [only] = &with_extensions(&all, &["sh"])[..] {
        Some(script(only)?)
    } else {
        python.iter().find(is_main).map(|main| Program::python(main))
    })
}
