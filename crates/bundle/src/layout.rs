//! The file that is handed over: checked for what it cannot mean, tidy, quiet, and signed.

use crate::inline::{owner, Program};
use crate::plan::Plan;
use crate::refusal;
use crate::rustc::{Compiler, Diagnostic};
use crate::syntax::{tokenize, Edits, Kind, Source};
use crate::Error;
use std::collections::BTreeSet;
use std::ops::Range;

/// The start of every bundle, by which one is told from a file that a person wrote.
pub const MARK: &str = "// Bundled by Ringside";

pub(crate) fn lay_out(
    plan: &Plan,
    program: &Program,
    compiler: &Compiler,
) -> Result<String, Error> {
    let text = tidy(&program.text);
    let report = compiler.check(&text, &[])?;
    let source = Source::new(&text);
    let regions = program.regions(&source);
    let refuse = |byte: usize, cause: &str| {
        Err(Error::Refused(refusal::message(&plan.crates[owner(&regions, byte)].name, cause)))
    };
    let start = |found: &Diagnostic| found.spans.first().map_or(0, |span| span.start);
    if let Some(error) = report.errors.first() {
        let cause =
            format!("it does not compile after its whitespace is tidied ({})", error.message);
        return refuse(start(error), &cause);
    }
    for comment in &source.trivia {
        if let Some(cause) = refusal::cause(&text[comment.span.clone()]) {
            return refuse(comment.span.start, cause);
        }
    }

    let mut edits = Edits::new(&source);
    for (bytes, index) in &regions {
        let credit = match &plan.crates[*index].credit {
            Some(line) => format!("// {}\n", line.replace(char::is_control, " ")),
            None => String::new(),
        };
        edits.replace_bytes(
            bytes.start..bytes.start,
            &(credit + &allowance(&report.warnings, bytes)),
        );
    }
    let body = format!("\n{}", edits.apply());
    Ok(format!("{}\n{body}", heading(&body)))
}

/// Closes the gaps that removals leave, and indents with tabs, since judges count bytes.
fn tidy(text: &str) -> String {
    let mut tidied = String::new();
    for token in tokenize(text) {
        let piece = &text[token.span.clone()];
        match piece.rsplit_once('\n') {
            Some((above, indent)) if token.kind == Kind::Space => {
                let is_at_brace = tidied.ends_with('{') || text[token.span.end..].starts_with('}');
                tidied += if above.contains('\n') && !is_at_brace { "\n\n" } else { "\n" };
                tidied += &indent.replace("    ", "\t");
            }
            _ => tidied += piece,
        }
    }
    format!("{}\n", tidied.trim())
}

/// What warns within a library, such as a field that is no longer read, was no fault in its own
/// crate, and is none of the solution's.
fn allowance(warnings: &[Diagnostic], library: &Range<usize>) -> String {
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
