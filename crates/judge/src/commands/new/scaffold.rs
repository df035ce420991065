//! The files of a new problem, from the templates.

use super::companion::{Kind, Statement};
use super::placing::Draft;
use super::toml::quoted;
use crate::problems::templates::{fill, Extras, Templates};
use harness::files;
use harness::judging::untouched::{marked, MANY_TESTS, ONE_TEST};
use harness::workspace::sites::Site;
use harness::workspace::Workspace;
use harness::Result;
use std::path::{Path, PathBuf};
use text::Spacing;

/// What a problem with files needs changed, in our template and in those that users have stored. The
/// short form lacks it, and so gives way to `files`.
const PLAIN_RUN: &str = "fastio::run(HELP,";

/// Our `main.rs` has this line for our manifest. It must not break a problem with the user's manifest.
const USE_OF_GRID: &str = "use grid as _;\n";

/// Of the kind's templates, `main.rs` goes to `src`, each other `ROLE.rs` to `examples/NAME_ROLE.rs`.
/// The user's modules go to `src` too.
/// Returns the workspace as it now is, and the user's files that have no place in it.
pub fn create(root: &Path, name: &str, statement: &Statement) -> Result<(Workspace, Vec<PathBuf>)> {
    let (templates, draft) = (Templates::of(root)?, Draft::new(root)?);
    // Text from outside goes in last, so that nothing in it is taken for a placeholder.
    let origin = templates.find(&["manifest.toml"])?;
    let manifest = in_the_judges_edition(&fill(&origin, name)?, root, statement)?;
    let has_grid = manifest.lines().any(|line| line.split([' ', '.', '=']).next() == Some("grid"));
    let manifest = manifest.replace("@JUDGE@", &judge_table(statement));
    files::create(&draft.package.join("Cargo.toml"), manifest)?;
    let main = main_template(&templates, statement)?;
    let mut source = main_file(&main, name, statement)?;
    if !has_grid {
        source = source.replace(USE_OF_GRID, "");
    }
    files::create(&draft.package.join("src/main.rs"), source)?;
    let Extras { modules, left_out } = templates.extras(&main)?;
    for (place, template) in modules {
        files::create(&draft.package.join("src").join(place), fill(&template, name)?)?;
    }

    let is_interactive = statement.kind == Kind::Interactive;
    for file in templates.names(statement.kind.folder())? {
        if file.ends_with(".rs") && file != "main.rs" {
            let text = marked(&other_file(&templates, &file, name, statement)?);
            files::create(&draft.package.join(format!("examples/{name}_{file}")), text)?;
        }
    }
    // An interactive problem's sample is a dialogue, and not the input of its interactor.
    let (input_end, output_end) =
        if is_interactive { ("judge.txt", "solution.txt") } else { ("in", "out") };
    for (number, (input, output)) in (1..).zip(&statement.samples) {
        files::create(&draft.cases.join(format!("sample-{number}.{input_end}")), input)?;
        files::create(&draft.cases.join(format!("sample-{number}.{output_end}")), output)?;
    }
    Ok((draft.place(name, &origin)?, left_out))
}

/// Gives the problem in `package` its checker or its interactor, and returns that file.
pub fn add_helper(root: &Path, package: &Path, name: &str, kind: Kind) -> Result<PathBuf> {
    let file = if kind == Kind::Checker { "check.rs" } else { "interact.rs" };
    let destination = package.join(format!("examples/{name}_{file}"));
    if destination.exists() {
        return Err(format!("{} already exists, and is left alone", destination.display()));
    }
    let template = Templates::of(root)?.find(&[&kind.template(file)])?;
    files::create(&destination, marked(&fill(&template, name)?))?;
    Ok(destination)
}

/// `manifest`, with another edition if the judge lacks its own or the one that it inherits.
fn in_the_judges_edition(manifest: &str, root: &Path, statement: &Statement) -> Result<String> {
    let is_the_key = |line: &&str| line.trim_start().starts_with("edition");
    let (Some(site), Some(line)) = (Site::of(&statement.link), manifest.lines().find(is_the_key))
    else {
        return Ok(manifest.into());
    };
    let inherited = files::read_text(&root.join("Cargo.toml"))?;
    let mut lines = [line].into_iter().chain(inherited.lines().filter(is_the_key));
    let own = lines.find_map(|line| line.split(['"', '\'']).nth(1)).unwrap_or("2015");
    // The templates do not compile as crates of 2015, but their submissions do.
    match site.edition_for(own).max(own.min("2021")) {
        same if same == own => Ok(manifest.into()),
        other => Ok(manifest.replacen(line, &format!("edition = \"{other}\""), 1)),
    }
}

/// A user's own `main.rs` serves every kind for which they have no other.
fn main_template(templates: &Templates, statement: &Statement) -> Result<PathBuf> {
    let usual = templates.find(&[&statement.kind.template("main.rs"), "main.rs"])?;
    let has_files = statement.files.iter().any(Option::is_some);
    if has_files && !files::read_text(&usual)?.contains(PLAIN_RUN) {
        return templates.find(&["files/main.rs"]);
    }
    Ok(usual)
}

fn main_file(template: &Path, name: &str, statement: &Statement) -> Result<String> {
    let mut text = fill(template, name)?;
    let run = match statement.files.each_ref().map(|file| file.as_deref().unwrap_or("-")) {
        ["-", "-"] => PLAIN_RUN.into(),
        [input, output] => format!("fastio::run_files(HELP, {input:?}, {output:?},"),
    };
    if statement.has_many_tests {
        text = text.replace(ONE_TEST, MANY_TESTS);
    }
    let heading = format!("{}\n{}", statement.title, statement.link);
    let help = if heading.trim().is_empty() { name } else { heading.trim() };
    let format = statement.practice.as_ref().map_or("", |practice| &practice.format);
    let fill_in = |part: &str| part.replace(PLAIN_RUN, &run).replace("@FORMAT@", format);
    let parts = Vec::from_iter(text.split("@HELP@").map(fill_in));
    Ok(parts.join(&format!("{help:?}")))
}

fn other_file(
    templates: &Templates,
    file: &str,
    name: &str,
    statement: &Statement,
) -> Result<String> {
    let usual = statement.kind.template(file);
    if !statement.has_many_tests {
        return fill(&templates.find(&[&usual])?, name);
    }
    let template = templates.find(&[&format!("many-tests/{usual}"), &usual])?;
    Ok(fill(&template, name)?.replace(ONE_TEST, MANY_TESTS))
}

fn judge_table(statement: &Statement) -> String {
    let limit = |key: &str, value: Option<f64>, example: u32| match value {
        Some(value) => format!("{key} = {value}"),
        None => format!("# {key} = {example}"),
    };
    let mut lines = Vec::new();
    if !statement.title.is_empty() {
        lines.push(format!("title = {}", quoted(&statement.title)));
    }
    lines.extend(statement.practice.iter().map(|it| format!("practice = {}", quoted(&it.name))));
    let link = if statement.link.is_empty() { String::new() } else { quoted(&statement.link) };
    lines.push(format!("links = [{link}]"));
    lines.push(limit("time-limit", statement.seconds, 2));
    lines.push(limit("memory-limit", statement.megabytes, 256));
    for (key, file) in ["input-file", "output-file"].into_iter().zip(&statement.files) {
        if let Some(file) = file {
            lines.push(format!("{key} = {}", quoted(file)));
        }
    }
    if let Some(comparison) = Site::of(&statement.link).and_then(|site| site.comparison) {
        let compare = if comparison.spacing == Spacing::Tokens { "tokens" } else { "lines" };
        lines.push(format!("compare = \"{compare}\"\nignore-case = {}", comparison.ignores_case));
    }
    lines.join("\n")
}
