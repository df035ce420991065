//! Marks on code that one file cannot hold. They count only if pruning leaves them.

const START: &str = "ringside refuses: ";

/// A comment for code that would compile, but mean something else.
pub(crate) fn comment(cause: &str) -> String {
    format!("/*{START}{}*/", cause.replace('*', ""))
}

/// A call that stands in for an expression or an item, and does not compile.
pub(crate) fn error(cause: &str) -> String {
    format!("compile_error!{{{:?}}}", format!("{START}{cause}"))
}

/// The cause in such a comment, or in rustc's message for such a call.
pub(crate) fn cause(text: &str) -> Option<&str> {
    Some(text.trim_start_matches("/*").strip_prefix(START)?.trim_end_matches("*/"))
}

pub(crate) fn message(name: &str, cause: &str) -> String {
    format!("{name} cannot be bundled: {cause}")
}
