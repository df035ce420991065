//! std, fastio's long form and its short form each have a buffer of their own. Two of them on one
//! stream lose input, or print out of order. The long form may take turns with std's `println!`, which
//! `unsent` looks at.

use super::{is_a_method_of, is_stds, Streams, WRITE};

/// Every read through fastio ends in this function.
const READ: &str = "core::reader::Reader>::refill";
const NEW_READER: &str = "core::reader::Reader>::new";
const NEW_WRITER: &str = "core::writer::Writer>::new";
pub(super) const STDS_BUFFER: &str = "std::BufWriter<std::Stdout";

impl Streams<'_> {
    pub(super) fn two_readers(&self) -> Option<String> {
        const LINES: &str = "that reader: input.read() for a value, input.raw_line(..) for a line";
        let short = self.user_of("short::input::");
        let long = self.user_of(READ).filter(|_| self.opens(NEW_READER, "::Stdin"));
        let (name, first, second, advice) = match (self.user_of_std(reads_stdin), short, long) {
            (Some(name), Some(_), _) => (name, "reads std's stdin()", "input!", "input!"),
            (Some(name), _, Some(_)) => (name, "reads std's stdin()", "fastio's reader", LINES),
            (_, Some(name), Some(_)) => (name, "uses input!", "fastio's reader", LINES),
            _ => return None,
        };
        Some(format!(
            "{name} {first}, and the program also uses {second}, so input would be lost; \
             read everything with {advice}"
        ))
    }

    pub(super) fn two_writers(&self) -> Option<String> {
        const IMPORT: &str = "fastio's, after `use fastio::short::{print, println};`";
        const WRITER: &str = "that writer, as in writeln!(output, ..)";
        const STD: &str = "std's println! or stdout()";
        let short = self.user_of("short::output::write");
        let long = self.has_a_writer_on_stdout();
        let (name, first, second, advice) = match short {
            Some(name) => match self.user_of_std(writes_stdout) {
                Some(name) => (name, STD, "fastio's println!", IMPORT),
                None if long => (name, "fastio's println!", "fastio's writer", WRITER),
                None => return None,
            },
            None if long => {
                (self.user_of_std(writes_to_stds_buffer)?, "a BufWriter", "fastio's writer", WRITER)
            }
            None => return None,
        };
        Some(format!(
            "{name} prints with {first}, and the program also uses {second}, so the lines would \
             come in the wrong order; print there with {advice}"
        ))
    }

    pub(super) fn has_a_writer_on_stdout(&self) -> bool {
        self.user_of(WRITE).is_some() && self.opens(NEW_WRITER, "::Stdout")
    }

    /// Whether the long form makes a reader or a writer on a type with `stream` in its name.
    fn opens(&self, constructor: &str, stream: &str) -> bool {
        let is_on_it = |name| self.module.symbol(name).contains(stream);
        self.own.iter().any(|one| self.is(one.name, constructor) && is_on_it(one.name))
    }

    /// A stream that is handed to fastio is fastio's, and does not count.
    fn user_of_std(&self, is_wanted: fn(&str) -> bool) -> Option<String> {
        let reached =
            self.module.reach(|name| !self.is(name, NEW_READER) && !self.is(name, NEW_WRITER));
        self.caller(&reached, |name| is_wanted(self.module.symbol(name)))
    }
}

pub(super) fn reads_stdin(symbol: &str) -> bool {
    is_a_method_of(symbol, "std::Stdin", &["read", "lines", "fill_buf"])
}

pub(super) fn writes_stdout(symbol: &str) -> bool {
    is_stds(symbol, "_print") || is_a_method_of(symbol, "std::Stdout", &["write"])
}

pub(super) fn writes_to_stds_buffer(symbol: &str) -> bool {
    is_a_method_of(symbol, STDS_BUFFER, &["write"])
}
