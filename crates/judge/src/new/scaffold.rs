//! The files of a new problem. They appear whole or not at all.

use super::companion::Problem;
use crate::files::{create as create_file, failed, Scratch};
use crate::Result;
use std::fs;
use std::path::Path;

pub fn create(root: &Path, name: &str, problem: &Problem) -> Result<()> {
    let staging = Scratch::within(root)?;
    let (package, cases) = (staging.path().join("package"), staging.path().join("cases"));
    let help = format!("{:?}", format!("{}\n{}", problem.title, problem.link).trim());
    let fill = |template: &str| template.replace("@NAME@", name);
    // Text from outside goes in last, so that nothing in it is taken for a placeholder.
    create_file(
        &package.join("src/main.rs"),
        fill(include_str!("templates/main.rs.txt")).replace("@HELP@", &help),
    )?;
    create_file(
        &package.join("Cargo.toml"),
        fill(include_str!("templates/manifest.txt")).replace("@JUDGE@", &judge_table(problem)),
    )?;
    create_file(
        &package.join(format!("examples/{name}_naive.rs")),
        fill(include_str!("templates/naive.rs.txt")),
    )?;
    create_file(
        &package.join(format!("examples/{name}_generate.rs")),
        fill(include_str!("templates/generate.rs.txt")),
    )?;
    fs::create_dir(&cases).map_err(failed("create", &cases))?;
    for (number, (input, output)) in (1..).zip(&problem.samples) {
        create_file(&cases.join(format!("sample-{number}.in")), input)?;
        create_file(&cases.join(format!("sample-{number}.out")), output)?;
    }

    let (package_home, cases_home) =
        (root.join("problems").join(name), root.join("testdata").join(name));
    fs::create_dir_all(root.join("testdata"))
        .and_then(|()| fs::rename(&cases, &cases_home))
        .map_err(failed("create", &cases_home))?;
    fs::rename(&package, &package_home).map_err(failed("create", &package_home)).inspect_err(|_| {
        fs::rename(&cases_home, &cases).ok();
    })
}

fn judge_table(problem: &Problem) -> String {
    let escape = |c: char| {
        if c == '"' || c == '\\' || c.is_control() {
            format!("\\u{:04x}", c as u32)
        } else {
            c.into()
        }
    };
    let link = if problem.link.is_empty() {
        String::new()
    } else {
        format!("\"{}\"", problem.link.chars().map(escape).collect::<String>())
    };
    let limit = |key: &str, value: Option<f64>, example: u32| {
        value.map_or(format!("# {key} = {example}"), |value| format!("{key} = {value}"))
    };
    format!(
        "links = [{link}]\n{}\n{}",
        limit("time-limit", problem.seconds, 2),
        limit("memory-limit", problem.megabytes, 256)
    )
}
