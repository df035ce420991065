//! `process::exit` loses the text that a buffer has not sent.

use super::flow::{Buffer, Flow};
use super::{is_a_method_of, Streams, BUFFERED, WRITE};

/// When one of these functions of fastio's returns, all text has been sent.
const FLUSHES: [&str; 3] = ["core::writer::Writer>::flush", "submission::run", BUFFERED];
const STDS_BUFFER: &str = "std::BufWriter<std::Stdout";

impl Streams<'_> {
    pub(super) fn exit_with_unsent_text(&self) -> Option<String> {
        let is_a_closure = |name: &str| self.module.symbol(name).ends_with('}');
        let fastios = Buffer {
            writes: &|name| self.is(name, WRITE),
            flushes: &|name| FLUSHES.iter().any(|path| self.is(name, path)) && !is_a_closure(name),
        };
        let stds = Buffer {
            writes: &|name| is_a_method_of(self.module.symbol(name), STDS_BUFFER, &["write"]),
            flushes: &|name| {
                is_a_method_of(self.module.symbol(name), STDS_BUFFER, &["flush", "drop"])
            },
        };
        let is_stds_exit = |name: &str| self.module.symbol(name) == "std::process::exit";
        // The short form's own exit sends only its own buffer.
        let is_any_exit = |name: &str| is_stds_exit(name) || self.is(name, "short::output::exit");

        let in_the_long_form = || {
            self.user_of(WRITE)?;
            Some((
                self.exit_past(fastios, &is_any_exit)?,
                "call output.flush() just before it, or return",
            ))
        };
        let in_the_short_form = || {
            self.user_of(BUFFERED)?;
            Some((self.exit_past(fastios, &is_stds_exit)?, "call exit() of fastio::short instead"))
        };
        let with_std = || {
            Some((
                self.exit_past(stds, &is_any_exit)?,
                "flush the BufWriter just before it, or return",
            ))
        };
        let (name, advice) = in_the_long_form().or_else(in_the_short_form).or_else(with_std)?;
        Some(format!(
            "{name} can call std::process::exit, which loses the buffered output; {advice}"
        ))
    }

    /// A function of the user's that can call an exit while `buffer` holds text.
    fn exit_past(&self, buffer: Buffer, is_an_exit: &dyn Fn(&str) -> bool) -> Option<String> {
        let reached = self.module.reach(|_| true);
        let exits = Vec::from_iter(reached.iter().filter(|one| is_an_exit(one.name)));
        if exits.is_empty() {
            return None;
        }
        let flow = Flow::new(self.module, &reached, buffer);
        let mut calls = exits.iter().flat_map(|exit| flow.uses_of(exit.name));
        let call = calls.find(|&&call| !self.is(call.within, "") && flow.may_hold_text_at(call))?;
        self.caller(&reached, |name| name == call.within)
    }
}
