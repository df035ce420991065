//! The files of a new problem. They appear whole or not at all.

use super::companion::{Kind, Statement};
use crate::problems::{links, templates};
use harness::files::{self, failed, Scratch};
use harness::workspace::{metadata, Workspace};
use harness::Result;
use std::fs;
use std::path::Path;

/// What a problem with many tests needs changed in a template.
const ONE_TEST: &str = "buffered(solve)";
/// What a problem with files needs changed. The short form lacks it, and so gives way to `files`.
const PLAIN_RUN: &str = "fastio::run(HELP,";

pub fn create(workspace: &Workspace, name: &str, statement: &Statement) -> Result<()> {
    let root = &workspace.root;
    Scratch::sweep(root, harness::process::is_running);
    let staging = Scratch::within(root)?;
    let (package, cases) = (staging.folder("package")?, staging.folder("cases")?);
    write_files(&templates::folder(workspace), name, statement, &package, &cases)?;

    let (package_home, cases_home) =
        (root.join("problems").join(name), root.join("testdata").join(name));
    fs::create_dir_all(root.join("testdata"))
        .and_then(|()| fs::rename(&cases, &cases_home))
        .map_err(failed("create", &cases_home))?;
    // One manifest that Cargo refuses would stop every command, and the user may have edited its template.
    let placed = fs::rename(&package, &package_home)
        .map_err(failed("create", &package_home))
        .and_then(|()| {
            metadata(root, &["--no-deps"]).map(drop).map_err(|why| {
                fs::rename(&package_home, &package).ok();
                format!("Cargo refuses the manifest from scripts/templates/manifest.toml\n{why}")
            })
        });
    placed.inspect_err(|_| drop(fs::rename(&cases_home, &cases)))
}

/// Of the kind's templates, `main.rs` goes to `src`, each other `ROLE.rs` to `examples/NAME_ROLE.rs`,
/// and anything else to the cases.
fn write_files(
    templates: &Path,
    name: &str,
    statement: &Statement,
    package: &Path,
    cases: &Path,
) -> Result<()> {
    // Text from outside goes in last, so that nothing in it is taken for a placeholder.
    let manifest = templates::fill(&templates.join("manifest.toml"), name)?;
    files::create(
        &package.join("Cargo.toml"),
        manifest.replace("@JUDGE@", &judge_table(statement)),
    )?;
    let folder = templates.join(["", "checker", "interactive"][statement.kind as usize]);
    let is_interactive = statement.kind == Kind::Interactive;
    let has_files = statement.files.iter().any(Option::is_some);
    for template in files::list(&folder)?.into_iter().filter(|file| file.is_file()) {
        let (file, text) = (files::name(&template), templates::fill(&template, name)?);
        match file.rsplit_once('.') {
            Some(("main", "rs")) if has_files && !text.contains(PLAIN_RUN) => {
                let text = templates::fill(&templates.join("files/main.rs"), name)?;
                files::create(&package.join("src/main.rs"), main_file(&text, name, statement))?
            }
            Some(("main", "rs")) => {
                files::create(&package.join("src/main.rs"), main_file(&text, name, statement))?
            }
            Some((_, "rs")) => {
                files::create(&package.join(format!("examples/{name}_{file}")), text)?
            }
            Some((_, "in" | "out")) if is_interactive || statement.samples.is_empty() => {
                files::create(&cases.join(file), text)?
            }
            _ => {}
        }
    }
    // An interactive problem's sample is a dialogue, and not the input of its interactor.
    let ends = if is_interactive { ["judge.txt", "solution.txt"] } else { ["in", "out"] };
    for (number, (input, output)) in (1..).zip(&statement.samples) {
        files::create(&cases.join(format!("sample-{number}.{}", ends[0])), input)?;
        files::create(&cases.join(format!("sample-{number}.{}", ends[1])), output)?;
    }
    Ok(())
}

fn main_file(template: &str, name: &str, statement: &Statement) -> String {
    let help = format!("{}\n{}", statement.title, statement.link);
    let help = format!("{:?}", Some(help.trim()).filter(|help| !help.is_empty()).unwrap_or(name));
    let run = match statement.files.each_ref().map(|file| file.as_deref().unwrap_or("-")) {
        ["-", "-"] => PLAIN_RUN.into(),
        [input, output] => format!("fastio::run_files(HELP, {input:?}, {output:?},"),
    };
    let tests = if statement.has_many_tests { "each_test(solve)" } else { ONE_TEST };
    let template = template.replace(ONE_TEST, tests);
    Vec::from_iter(template.split("@HELP@").map(|part| part.replace(PLAIN_RUN, &run))).join(&help)
}

fn judge_table(statement: &Statement) -> String {
    let escape = |c: char| {
        if c == '"' || c == '\\' || c.is_control() {
            format!("\\u{:04x}", c as u32)
        } else {
            c.into()
        }
    };
    let quote = |text: &str| {
        (!text.is_empty()).then(|| format!("\"{}\"", text.chars().map(escape).collect::<String>()))
    };
    let limit = |key: &str, value: Option<f64>, example: u32| {
        value.map_or(format!("# {key} = {example}"), |value| format!("{key} = {value}"))
    };
    let mut lines = Vec::from_iter(quote(&statement.title).map(|title| format!("title = {title}")));
    lines.push(format!("links = [{}]", quote(&statement.link).unwrap_or_default()));
    lines.extend([
        limit("time-limit", statement.seconds, 2),
        limit("memory-limit", statement.megabytes, 256),
    ]);
    let files = ["input-file", "output-file"].into_iter().zip(&statement.files);
    lines.extend(
        files.filter_map(|(key, file)| Some(format!("{key} = {}", quote(file.as_ref()?)?))),
    );
    if links::name(&statement.link).starts_with("kattis_") {
        lines.push("compare = \"tokens\"\nignore-case = true".into());
    }
    lines.join("\n")
}
