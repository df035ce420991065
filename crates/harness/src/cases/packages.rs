//! The package of Kattis or of Library Checker that a case is in.

use super::constants::Constants;
use super::kattis;
use super::rules::{limits, value_in, Referee, Rules, Validator};
use crate::files::{self, Result};
use crate::workspace::Protocol;
use std::path::{absolute, Component, Path, PathBuf};

impl Rules {
    /// Those of the package in whose tests `case` lies, which was found in `folder`. An error names
    /// what cannot be judged here.
    pub(super) fn of(folder: &Path, case: &Path) -> Result<Option<Rules>> {
        // A group may link to another's cases, and then its own flags count. So links are followed
        // only as far as it takes to find a package.
        let has_no_way_up = |path: &PathBuf| !path.components().any(|c| c == Component::ParentDir);
        let within = case.strip_prefix(folder).unwrap_or(case);
        let spellings = [
            absolute(case).ok().filter(has_no_way_up),
            folder.canonicalize().ok().map(|folder| folder.join(within)),
            case.canonicalize().ok(),
        ];
        spellings.iter().flatten().find_map(|case| Rules::by_path(case)).transpose()
    }

    /// Those of the package that `folder` is, for an input that is in none of its groups.
    pub fn of_a_package(folder: &Path) -> Result<Option<Rules>> {
        let rules = |case| Rules::of(folder, &folder.join(case)).transpose();
        rules("data/secret/any.in").or_else(|| rules("in/any.in")).transpose()
    }

    fn by_path(case: &Path) -> Option<Result<Rules>> {
        case.ancestors().skip(1).find_map(|folder| {
            let package = folder.parent()?;
            let rules = match &files::name(folder)[..] {
                "data" if kattis::is_a_package(package) => kattis::rules(package, case),
                "in" if package.join("info.toml").is_file() => library_checker(package),
                _ => return None,
            };
            Some(rules.map_err(|why| format!("the package {}: {why}", package.display())))
        })
    }
}

fn library_checker(package: &Path) -> Result<Rules> {
    let seconds = value_in(&files::read_text(&package.join("info.toml"))?, "timelimit");
    let source = Some(package.join("checker.cpp")).filter(|source| source.is_file());
    let validator = source.map(|source| Validator {
        source,
        protocol: Protocol::Testlib,
        is_interactive: false,
        flags: Vec::new(),
        constants: Constants::default(),
    });
    let referee = validator.map_or(Referee::Problem, Referee::Validator);
    Ok(Rules { limits: limits(seconds, None)?, referee })
}
