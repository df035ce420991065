//! `include!`, its kin and `env!`. A judge has neither our files nor our environment.

use super::modules::{Place, Read};
use crate::plan::Crate;
use crate::refusal;
use crate::syntax::{Edits, Source};
use crate::Error;

pub(super) fn include(
    source: &Source,
    edits: &mut Edits,
    place: &Place,
    origin: &Crate,
    read: Read,
) -> Result<(), Error> {
    let is_own = |name: &str| source.macro_names().any(|at| source.at(at) == name);
    for at in (0..source.len()).filter(|&at| source.is_call(at)) {
        let name = source.at(at);
        let mut call = source.path_start(at)..source.skip(at + 2);
        let is_cargos =
            || source.string(at + 3).is_some_and(|variable| variable.starts_with("CARGO_"));
        let is_ours = matches!(name, "include" | "include_str" | "include_bytes" | "env")
            || name == "option_env" && is_cargos();
        if !is_ours || is_own(name) {
            continue;
        }
        let file =
            literal(source, at + 3, origin).map(|path| place.file.with_file_name("").join(path));
        let content = file.as_ref().and_then(|file| std::fs::read(file).ok());
        let text = match (name, file, content) {
            ("env" | "option_env", ..) => match literal(source, at, origin) {
                _ if source.at(at + 3).contains("_DIR") => refuse(source, at),
                Some(value) if name == "env" => format!("{value:?}"),
                Some(value) => format!("Some({value:?})"),
                None => refuse(source, at),
            },
            ("include_str", _, Some(bytes)) => format!("{:?}", String::from_utf8_lossy(&bytes)),
            ("include_bytes", _, Some(bytes)) => format!("b\"{}\"", bytes.escape_ascii()),
            (_, Some(file), Some(_)) => read(&place.beside(&file))?,
            _ => refuse(source, at),
        };
        // Among items, `include!` stands for items. Anywhere else it stands for one expression.
        let is_among_items =
            source.enclosing(at).next().is_none_or(|open| source.before(open, 2) == "mod")
                && matches!(source.before(call.start, 1), "" | ";" | "{" | "}" | "]");
        if is_among_items {
            call.end = source.past(call.end, ";");
        }
        let is_expression = name == "include" && !is_among_items;
        edits.replace(
            call,
            if is_expression { format!("({})", Source::new(&text).whole()) } else { text },
        );
    }
    Ok(())
}

fn refuse(source: &Source, call: usize) -> String {
    let name = source.at(call);
    refusal::error(&format!("{name}! cannot be bundled: a judge does not have what it reads"))
}

/// The string that the expression at `at` gives: a literal, one of Cargo's fixed variables, or
/// `concat!` of those.
fn literal(source: &Source, at: usize, origin: &Crate) -> Option<String> {
    match source.at(at) {
        "::" => literal(source, at + 1, origin),
        "std" | "core" => literal(source, at + 2, origin),
        "concat" => source
            .arguments(at + 2)
            .iter()
            .map(|part| literal(source, part.start, origin))
            .collect(),
        "env" | "option_env" => {
            let is_cargos = |name: &String| name.starts_with("CARGO_") || name == "OUT_DIR";
            let name = source.string(at + 3).filter(is_cargos)?;
            origin
                .environment
                .iter()
                .find(|(variable, _)| *variable == name)
                .map(|(_, value)| value.clone())
        }
        _ => source.string(at),
    }
}
