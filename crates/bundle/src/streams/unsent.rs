//! A buffer must not hold text when the program exits, which loses that text, or when it prints in
//! another way, which puts the lines out of order.

use super::flow::{Buffer, Flow, Pointers};
use super::owners::{writes_stdout, writes_to_stds_buffer, STDS_BUFFER};
use super::{is_a_method_of, Finding, Streams, BUFFERED, WRITE};
use std::collections::HashSet;

/// When one of these functions of fastio's returns, all text has been sent.
const FLUSHES: [&str; 3] = ["core::writer::Writer>::flush", "submission::run", BUFFERED];
/// This one reaches `WRITE` only through a pointer.
const FORMATTED_WRITE: &str = "core::writer::Writer>::write_fmt";

type Test<'t> = &'t dyn Fn(&str) -> bool;

impl Streams<'_> {
    /// `prints` says whether standard output is the judge's, so that its order matters.
    pub(super) fn unsent_text(&self, prints: bool) -> Vec<Finding> {
        let symbol = |name: &str| self.module.symbol(name);
        let fastios = Buffer {
            writes: &|name| self.is(name, WRITE) || self.is(name, FORMATTED_WRITE),
            flushes: &|name| {
                FLUSHES.iter().any(|path| self.is(name, path)) && !symbol(name).ends_with('}')
            },
        };
        let stds = Buffer {
            writes: &|name| writes_to_stds_buffer(symbol(name)),
            // A `LineWriter` has such a buffer within it, and sends each line.
            flushes: &|name| {
                is_a_method_of(symbol(name), STDS_BUFFER, &["flush", "drop"])
                    || is_a_method_of(symbol(name), "std::LineWriter<", &["write"])
            },
        };
        let is_stds_exit = |name: &str| symbol(name) == "std::process::exit";
        // The short form's own exit sends only its own buffer.
        let is_any_exit = |name: &str| is_stds_exit(name) || self.is(name, "short::output::exit");
        // A second buffer is another way to print, as in a helper with its own `#[fastout]`.
        let is_a_print = |name: &str| {
            writes_stdout(symbol(name))
                || is_a_method_of(symbol(name), STDS_BUFFER, &["new", "with_capacity"])
        };

        let exits = |advice| {
            format!("can call std::process::exit, which loses the buffered output; {advice}")
        };
        let overtakes = |buffer| {
            format!(
                "prints with std's println! or stdout() while {buffer} can hold text, so the lines \
                 would come in the wrong order; print there with that writer, as in \
                 writeln!(output, ..), or flush it first"
            )
        };
        let mut findings = Vec::new();
        if self.user_of(WRITE).is_some() {
            let fault = exits("call output.flush() just before it, or return");
            findings.extend(self.find(fastios, &is_any_exit, &fault));
            if prints && self.has_a_writer_on_stdout() {
                findings.extend(self.find(fastios, &is_a_print, &overtakes("fastio's writer")));
            }
        }
        // The fix in the short form is one word, so there a doubt is enough.
        if self.user_of(BUFFERED).is_some() {
            let fault = exits("call exit() of fastio::short instead");
            let name = self.caller_past(fastios, &is_stds_exit, Pointers::MayWrite);
            findings.extend(name.map(|name| Finding::Fault(format!("{name} {fault}"))));
        }
        let fault = exits("flush the BufWriter just before it, or return");
        findings.extend(self.find(stds, &is_any_exit, &fault));
        if prints {
            findings.extend(self.find(stds, &is_a_print, &overtakes("a BufWriter")));
        }
        findings
    }

    /// `fault` goes on from the name of a function.
    fn find(&self, buffer: Buffer, is_a_hazard: Test, fault: &str) -> Option<Finding> {
        let suspect = self.caller_past(buffer, is_a_hazard, Pointers::MayWrite)?;
        Some(match self.caller_past(buffer, is_a_hazard, Pointers::MayFlush) {
            Some(name) => Finding::Fault(format!("{name} {fault}")),
            None => Finding::Doubt(format!(
                "whether buffered output is still unsent when {suspect} exits or prints, as that \
                 depends on a thread, a function pointer, a dyn call or a variable"
            )),
        })
    }

    /// A function of the user's that can call a hazard while `buffer` holds text.
    fn caller_past(&self, buffer: Buffer, is_a_hazard: Test, pointers: Pointers) -> Option<String> {
        let all = self.module.reach(|_| true);
        let hazards = Vec::from_iter(all.iter().filter(|one| is_a_hazard(one.name)));
        if hazards.is_empty() || !all.iter().any(|one| (buffer.writes)(one.name)) {
            return None;
        }
        let flow = Flow::new(self.module, &all, buffer, pointers);
        let mut calls = hazards.iter().flat_map(|hazard| flow.uses_of(hazard.name));
        // What a buffer or a hazard calls on its own way to the stream does not count.
        let is_opaque = |name: &str| {
            let symbol = self.module.symbol(name);
            is_a_hazard(name)
                || self.is(name, "core::")
                || self.is(name, "short::")
                || [STDS_BUFFER, "std::LineWriter"]
                    .iter()
                    .any(|it| is_a_method_of(symbol, it, &[""]))
        };
        let outside = self.module.reach(|name| !is_opaque(name));
        let outside = HashSet::<&str>::from_iter(outside.iter().map(|one| one.name));
        let is_the_users = |name: &str| {
            (outside.contains(name) || self.module.written(name).is_some())
                && !is_opaque(name)
                && !self.is(name, "")
        };
        let call = calls.find(|&&call| is_the_users(call.within) && flow.may_hold_text_at(call))?;
        self.caller(&all, |name| name == call.within)
    }
}
