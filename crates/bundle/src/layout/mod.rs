//! The file that is handed over: checked for what it cannot mean, quiet, set tight, and signed.

mod visibility;
mod whitespace;

use crate::inline::Program;
use crate::plan::Plan;
use crate::refusal;
use crate::rustc::{Compiler, Diagnostic, CHANGES_OF_MEANING};
use crate::syntax::{Edits, Source};
use std::collections::BTreeSet;
use std::ops::Range;

/// The start of every bundle, by which one is told from a file that a person wrote.
pub const MARK: &str = "// Bundled by Ringside";

pub(crate) fn lay_out(
    plan: &Plan,
    program: &Program,
    compiler: &Compiler,
) -> Result<String, String> {
    let names = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<&str> {
        program
            .libraries
            .iter()
            .filter(|library| is_wanted(library.1))
            .map(|library| &library.0[..])
            .collect()
    };
    let text = whitespace::tidy(&visibility::shorten(&program.text, &names(&|_| true)));
    let text = whitespace::tighten(&text, &names(&|index| !plan.crates[index].is_solution));

    // A library of a later edition now stands in an earlier one, whose lints know what differs.
    let differs =
        |index: usize, year: &str| plan.edition() < year && year <= &plan.crates[index].edition[..];
    let changes = CHANGES_OF_MEANING
        .iter()
        .filter(|change| program.libraries.iter().any(|library| differs(library.1, change.0)));
    let report = compiler.check(&text, &Vec::from_iter(changes.map(|change| change.1)))?;
    let source = Source::new(&text);
    let (regions, mut edits) = (program.regions(&source), Edits::new(&source));
    let owner = |byte: usize| {
        regions.iter().find(|region| region.0.contains(&byte)).map_or(0, |region| region.1)
    };
    let refuse =
        |byte: usize, cause: &str| Err(refusal::message(&plan.crates[owner(byte)].name, cause));
    let start = |found: &Diagnostic| found.spans.first().map_or(0, |span| span.start);
    if let Some(error) = report.errors.first() {
        return refuse(
            start(error),
            &format!("it does not compile once laid out ({})", error.message),
        );
    }
    for comment in &source.trivia {
        if let Some(cause) = refusal::cause(&text[comment.span.clone()]) {
            return refuse(comment.span.start, cause);
        }
    }
    let warnings: Vec<&Diagnostic> = report.warnings.iter().collect();
    for warning in &warnings {
        let index = owner(start(warning));
        if CHANGES_OF_MEANING
            .iter()
            .any(|change| change.1 == warning.code && differs(index, change.0))
        {
            let edition = &plan.crates[index].edition[..];
            let advice = format!("set edition = \"{edition}\" in the solution's Cargo.toml");
            return refuse(
                start(warning),
                &format!(
                    "it means something else before edition {edition} ({}); {advice}",
                    warning.message
                ),
            );
        }
    }
    for (bytes, index) in &regions {
        let credit = plan.crates[*index]
            .credit
            .iter()
            .map(|line| format!("// {}\n", line.replace(char::is_control, " ")));
        edits.replace_bytes(
            bytes.start..bytes.start,
            &(credit.collect::<String>() + &allowance(&warnings, bytes)),
        );
    }
    let body = format!("\n{}", edits.apply());
    Ok(format!("{}\n{body}", heading(&body)))
}

/// What warns within a library, such as a field that is no longer read, was no fault in its own
/// crate, and is none of the solution's.
fn allowance(warnings: &[&Diagnostic], library: &Range<usize>) -> String {
    let within = warnings
        .iter()
        .filter(|warning| warning.spans.iter().any(|span| library.contains(&span.start)));
    let lints: BTreeSet<&str> = within
        .map(|warning| &warning.code[..])
        .filter(|code| code.starts_with(char::is_lowercase))
        .collect();
    if lints.is_empty() {
        return String::new();
    }
    format!("#[allow({})]\n", Vec::from_iter(lints).join(", "))
}

/// The first line, which ends with the FNV-1a hash of the rest.
fn heading(body: &str) -> String {
    let bytes = body.trim_end().bytes().filter(|&byte| byte != b'\r');
    let hash =
        bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ byte as u32).wrapping_mul(0x0100_0193));
    format!("{MARK}: the solution, then its libraries. {hash:08x}")
}

/// Whether `text` is a bundle as it was made, whatever has become of its line ends.
pub fn is_unedited(text: &str) -> bool {
    text.split_once('\n').is_some_and(|(first, body)| first.trim_end() == heading(body))
}
