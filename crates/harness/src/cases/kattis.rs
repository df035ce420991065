//! The rules of a Kattis package. DOMjudge's packages have the same form.

use super::constants::Constants;
use super::rules::{limits, value_in, Referee, Rules, Validator};
use super::yaml::Yaml;
use crate::files::{self, Result};
use crate::workspace::{Protocol, Value};
use std::path::{Path, PathBuf};
use text::{Comparison, Spacing, Tolerance};

const MANIFEST: &str = "problem.yaml";
const DOMJUDGE_MANIFEST: &str = "domjudge-problem.ini";
/// The kinds of problem, and of its validation, that can be judged here.
const KNOWN_KINDS: [&str; 6] =
    ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
/// The files in which a group of cases may give its validator flags, and their keys.
const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
const GROUP_KEYS: [&str; 2] = ["output_validator_flags", "output_validator_args"];

pub(super) fn is_a_package(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file() || folder.join(DOMJUDGE_MANIFEST).is_file()
}

pub(super) fn rules(package: &Path, case: &Path) -> Result<Rules> {
    let text = text_if_any(&package.join(MANIFEST))?;
    let problem = Yaml::new(MANIFEST, &text);
    let kinds = [words(&problem, "type")?, words(&problem, "validation")?].concat();
    if let Some(kind) = kinds.iter().find(|kind| !KNOWN_KINDS.contains(&&kind[..])) {
        return unsupported(&format!("the type {kind:?}"));
    } else if !words(&problem, "validator")?.is_empty() {
        return unsupported("the old key validator, which is now validation or validator_flags,");
    } else if ["include/default", "include/rust"].iter().any(|part| package.join(part).exists()) {
        return unsupported("an include folder, with code that the judge adds,");
    } else if case.with_extension("files").exists() {
        return unsupported("a case with a folder of .files");
    }

    let ini = text_if_any(&package.join(DOMJUDGE_MANIFEST))?;
    let old_limit = Some(text_if_any(&package.join(".timelimit"))?).filter(|text| !text.is_empty());
    let seconds = limit(&problem, "time_limit")?.or(old_limit).or(value_in(&ini, "timelimit"));
    let mut limits = limits(seconds, limit(&problem, "memory")?)?;
    if let Some(megabytes) = limit(&problem, "output")? {
        let bytes = Value::Typed(megabytes.trim()).megabytes();
        limits.output = Some(bytes.map_err(|what| format!("the limit on output must be {what}"))?);
    }

    let constants = Constants::of(&problem)?;
    let flags = words(&problem, "validator_flags")?;
    let mut flags = Result::<Vec<_>>::from_iter(flags.iter().map(|f| constants.fill_in_text(f)))?;
    flags.extend(group_flags(package, case, &constants)?);

    if let Some(source) = validator_source(package, &problem, &kinds)? {
        let is_interactive = kinds.iter().any(|kind| kind == "interactive");
        let protocol = Protocol::Kattis;
        let validator = Validator { source, protocol, is_interactive, flags, constants };
        return Ok(Rules { limits, referee: Referee::Validator(validator) });
    }
    let mut elsewhere = ["special_compare", "special_compare_args", "special_run"].into_iter();
    if let Some(key) = elsewhere.find(|key| value_in(&ini, key).is_some()) {
        return unsupported(&format!("{key} in {DOMJUDGE_MANIFEST}"));
    }
    Ok(Rules { limits, referee: Referee::Comparison(default_validator(&flags)?) })
}

fn unsupported<T>(what: &str) -> Result<T> {
    Err(format!("{what} is not supported, so the verdicts could be wrong"))
}

fn text_if_any(file: &Path) -> Result<String> {
    if file.is_file() {
        return files::read_text(file);
    }
    Ok(String::new())
}

fn words(map: &Yaml, key: &str) -> Result<Vec<String>> {
    map.get(key)?.map_or(Ok(Vec::new()), |value| value.words())
}

fn limit(problem: &Yaml, key: &str) -> Result<Option<String>> {
    let Some(limits) = problem.get("limits")? else { return Ok(None) };
    limits.get(key)?.map_or(Ok(None), |value| value.text())
}

/// The flags of the case itself, or else of the nearest group above it that has any.
fn group_flags(package: &Path, case: &Path, constants: &Constants) -> Result<Vec<String>> {
    let groups = case.ancestors().skip(1).take_while(|&folder| folder != package);
    let files = groups.flat_map(|group| GROUP_FILES.map(|file| group.join(file)));
    let mut flags = None;
    for file in [case.with_extension("yaml")].into_iter().chain(files) {
        let (name, text) = (files::name(&file), constants.fill_in_text(&text_if_any(&file)?)?);
        let group = Yaml::new(&name, &text);
        if !words(&group, "args")?.is_empty() {
            return unsupported("giving the solution args");
        }
        for key in GROUP_KEYS {
            if let (None, Some(value)) = (&flags, group.get(key)?) {
                flags = Some(value.words()?);
            }
        }
    }
    Ok(flags.unwrap_or_default())
}

/// The package's own validator, unless it uses the default one.
fn validator_source(package: &Path, problem: &Yaml, kinds: &[String]) -> Result<Option<PathBuf>> {
    let is = |kind: &str| kinds.iter().any(|given| given == kind);
    let (current, legacy) = (package.join("output_validator"), package.join("output_validators"));
    let version = words(problem, "problem_format_version")?;
    let is_legacy = version.iter().all(|version| version.starts_with("legacy"));
    match &files::list(&current).unwrap_or_default()[..] {
        _ if is("default") => {}
        [] if !current.is_file() => {}
        [only] if only.is_dir() => return Ok(Some(only.clone())),
        _ => return Ok(Some(current)),
    }
    if is("custom") || is("interactive") || legacy.exists() && !is_legacy {
        return match &files::list(&legacy).unwrap_or_default()[..] {
            [only] => Ok(Some(only.clone())),
            [] => Err("it needs an output validator, and has none".into()),
            _ => unsupported("more than one output validator"),
        };
    }
    Ok(None)
}

fn default_validator(flags: &[String]) -> Result<Comparison> {
    let mut comparison = Comparison::KATTIS;
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let so_far = Tolerance { uses_f64: true, ..comparison.tolerance.unwrap_or_default() };
        let mut eps = || {
            let eps = flags.next().and_then(|word| word.parse().ok());
            let is_usable = |eps: &f64| eps.is_finite() && *eps >= 0.0;
            eps.filter(is_usable).ok_or(format!("{flag} needs a number that is not negative"))
        };
        match &flag[..] {
            "case_sensitive" => comparison.ignores_case = false,
            "space_change_sensitive" => comparison.spacing = Spacing::Exact,
            "float_tolerance" => {
                comparison.tolerance =
                    Some(Tolerance { uses_f64: true, ..Tolerance::either(eps()?) })
            }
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
