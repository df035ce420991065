//! How a package of Kattis or of Library Checker says that its cases are judged.

use super::yaml;
use crate::files::{self, Result};
use crate::workspace::{Protocol, Settings, Value};
use std::path::{absolute, Path, PathBuf};
use text::Tolerance;

/// The kinds of Kattis problem, and of its validation, that can be judged here.
const KNOWN_KINDS: [&str; 6] =
    ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
/// The files in which a group of cases may give its validator flags, and their keys.
const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
const GROUP_KEYS: [&str; 2] = ["output_validator_flags", "output_validator_args"];

#[derive(Clone)]
pub struct Rules {
    /// Its limits and, if it has no validator, how outputs are compared.
    pub settings: Settings,
    pub validator: Option<Validator>,
}

#[derive(Clone)]
pub struct Validator {
    /// A file or a folder.
    pub source: PathBuf,
    pub protocol: Protocol,
    pub is_interactive: bool,
    /// They go after the three paths.
    pub flags: Vec<String>,
}

impl Rules {
    /// Those of the package in whose tests `case` lies. An error names what cannot be judged here.
    pub(super) fn of(case: &Path) -> Result<Option<Rules>> {
        let named = absolute(case).map_err(files::failed("find", case))?;
        match (Rules::by_path(&named)?, case.canonicalize()) {
            (None, Ok(real)) => Rules::by_path(&real),
            (rules, _) => Ok(rules),
        }
    }

    /// Those of the package that `folder` is, for an input that is in none of its groups.
    pub fn of_a_package(folder: &Path) -> Result<Option<Rules>> {
        let kattis = Rules::of(&folder.join("data/secret/any.in"))?;
        kattis.map_or_else(|| Rules::of(&folder.join("in/any.in")), |rules| Ok(Some(rules)))
    }

    fn by_path(case: &Path) -> Result<Option<Rules>> {
        for folder in case.ancestors().skip(1) {
            let (manifest, package) = (folder.with_file_name("problem.yaml"), folder.parent());
            let rules = match (&files::name(folder)[..], package) {
                ("data", Some(package)) if manifest.is_file() => kattis(package, case),
                ("in", Some(package)) if package.join("info.toml").is_file() => {
                    library_checker(package)
                }
                _ => continue,
            };
            let package = package.unwrap_or(folder).display();
            return rules.map(Some).map_err(|why| format!("the package {package}: {why}"));
        }
        Ok(None)
    }
}

fn unsupported<T>(what: &str) -> Result<T> {
    Err(format!("{what} is not supported, so the verdicts could be wrong"))
}

fn kattis(package: &Path, case: &Path) -> Result<Rules> {
    let text = yaml::read(&package.join("problem.yaml"))?;
    let words = |path: &[&str]| yaml::words(&text, path).unwrap_or_default();
    let kinds = [words(&["type"]), words(&["validation"])].concat();
    let is = |kind: &str| kinds.iter().any(|given| given == kind);
    if let Some(kind) = kinds.iter().find(|kind| !KNOWN_KINDS.contains(&&kind[..])) {
        return unsupported(&format!("the type {kind:?}"));
    } else if ["include/default", "include/rust"].iter().any(|part| package.join(part).exists()) {
        return unsupported("an include folder, with code that the judge adds,");
    } else if case.with_extension("files").exists() {
        return unsupported("a case with a folder of .files");
    }
    let old_limit = files::read_text(&package.join(".timelimit")).ok();
    let limit = |key| words(&["limits", key]).into_iter().next();
    let settings = limits(limit("time_limit").or(old_limit), limit("memory"))?;
    let flags = [words(&["validator_flags"]), group_flags(package, case)?].concat();

    let (current, legacy) = (package.join("output_validator"), package.join("output_validators"));
    let is_legacy =
        words(&["problem_format_version"]).iter().all(|version| version.starts_with("legacy"));
    let source = if current.exists() && !is("default") {
        current
    } else if is("custom") || is("interactive") || legacy.exists() && !is_legacy {
        match &files::list(&legacy).unwrap_or_default()[..] {
            [only] => only.clone(),
            [] => return Err("it needs an output validator, and has none".into()),
            _ => return unsupported("more than one output validator"),
        }
    } else {
        return Ok(Rules { settings: default_validator(&flags)?.or(settings), validator: None });
    };
    let (protocol, is_interactive) = (Protocol::Kattis, is("interactive"));
    Ok(Rules { settings, validator: Some(Validator { source, protocol, is_interactive, flags }) })
}

fn limits(seconds: Option<String>, megabytes: Option<String>) -> Result<Settings> {
    let mut settings = Settings::default();
    for (key, limit) in [("time-limit", seconds), ("memory-limit", megabytes)] {
        if let Some(limit) = limit.filter(|limit| !["", "~", "null"].contains(&limit.trim())) {
            settings.set(key, Value::Typed(limit.trim()))?;
        }
    }
    Ok(settings)
}

/// The flags of the case itself, or else of the nearest group above it that has any.
fn group_flags(package: &Path, case: &Path) -> Result<Vec<String>> {
    let groups = case.ancestors().skip(1).take_while(|&folder| folder != package);
    let files = groups.flat_map(|group| GROUP_FILES.map(|file| group.join(file)));
    let mut flags = None;
    for file in [case.with_extension("yaml")].into_iter().chain(files).filter(|file| file.is_file())
    {
        let text = yaml::read(&file)?;
        if yaml::words(&text, &["args"]).is_some_and(|words| !words.is_empty()) {
            return unsupported("giving the solution args");
        }
        flags = flags.or(GROUP_KEYS.iter().find_map(|key| yaml::words(&text, &[key])));
    }
    Ok(flags.unwrap_or_default())
}

/// Kattis compares tokens in either case, unless flags say otherwise.
fn default_validator(flags: &[String]) -> Result<Settings> {
    let mut comparison =
        Settings { by_tokens: Some(true), ignores_case: Some(true), ..Settings::default() };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let so_far = comparison.tolerance.unwrap_or_default();
        let mut eps = || {
            let eps = flags.next().and_then(|word| word.parse().ok());
            eps.ok_or(format!("{flag} needs a number"))
        };
        match &flag[..] {
            "case_sensitive" => comparison.ignores_case = Some(false),
            "space_change_sensitive" => comparison.by_tokens = Some(false),
            "float_tolerance" => comparison.tolerance = Some(Tolerance::either(eps()?)),
            "float_absolute_tolerance" => {
                comparison.tolerance = Some(Tolerance { absolute: eps()?, ..so_far })
            }
            "float_relative_tolerance" => {
                comparison.tolerance = Some(Tolerance { relative: eps()?, ..so_far })
            }
            _ => return unsupported(&format!("the validator flag {flag:?}")),
        }
    }
    Ok(comparison)
}

fn library_checker(package: &Path) -> Result<Rules> {
    let text = files::read_text(&package.join("info.toml"))?;
    let mut pairs = text.lines().filter_map(|line| line.split_once('='));
    let time = pairs
        .find(|(key, _)| key.trim() == "timelimit")
        .and_then(|(_, value)| value.split('#').next().map(String::from));
    let source = Some(package.join("checker.cpp")).filter(|source| source.is_file());
    let validator = source.map(|source| Validator {
        source,
        protocol: Protocol::Testlib,
        is_interactive: false,
        flags: Vec::new(),
    });
    Ok(Rules { settings: limits(time, None)?, validator })
}
