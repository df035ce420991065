//! Whether each standard stream has one owner.
//!
//! std, fastio's long form and its short form each have a buffer of their own. Two of them on one
//! stream lose input or print out of order, and `process::exit` loses what was not sent. A test
//! case shows that only if it gets there, so this goes by all the code that `main` can reach.

mod flow;

use crate::llvm::{in_words, Module, Reached};
use crate::plan::Plan;
use flow::{Buffer, Flow};

// These are paths within fastio. Every read ends in the first, and every write in the second.
const READ: &str = "core::reader::Reader>::refill";
const WRITE: &str = "core::writer::Writer>::send_if_full";
const NEW_READER: &str = "core::reader::Reader>::new";
const NEW_WRITER: &str = "core::writer::Writer>::new";
const SHORT_READ: &str = "short::input::";
const SHORT_WRITE: &str = "short::output::write";
const SHORT_EXIT: &str = "short::output::exit";
const BUFFERED: &str = "short::output::hold";
/// When one of these returns, all text has been sent.
const FLUSHES: [&str; 4] =
    ["core::writer::Writer>::flush", "submission::run", "short::buffered", "short::each_test"];

const LOST_INPUT: &str = "so input would be lost";
const WRONG_ORDER: &str = "so the lines would come in the wrong order";

pub(crate) struct Streams<'m> {
    pub(crate) module: &'m Module<'m>,
    /// The path of fastio's module, such as `bundle::fastio::`, if the program has it.
    pub(crate) fastio: Option<String>,
}

impl<'m> Streams<'m> {
    /// What would go wrong, in which function, and what to write instead.
    pub(crate) fn danger(&self, plan: &Plan) -> Option<String> {
        let is_short = |name: &str| {
            self.is(name, SHORT_READ)
                || self.is(name, "short::output::") && !self.is(name, BUFFERED)
        };
        let own = self.module.reach(|name| !is_short(name));
        let by_short = |path| self.caller(&own, |name| self.is(name, path));
        let by_long = |path, constructor, stream: &str| {
            let opens = |name: &str| {
                self.is(name, constructor) && self.module.symbol(name).contains(stream)
            };
            self.caller(&own, opens).and(by_short(path))
        };
        // A stream that is handed to fastio is fastio's.
        let direct =
            self.module.reach(|name| !self.is(name, NEW_READER) && !self.is(name, NEW_WRITER));
        let by_std =
            |test: fn(&str) -> bool| self.caller(&direct, |name| test(self.module.symbol(name)));

        let input = match (by_std(reads_stdin), by_short(SHORT_READ), by_long(READ, NEW_READER, "::Stdin")) {
            _ if plan.reads_a_file => None,
            (Some(name), Some(_), _) => Some(format!(
                "{name} reads std's stdin(), and the program also uses input!, {LOST_INPUT}; \
                 read everything with input! and read_value!"
            )),
            (Some(name), _, Some(_)) => Some(format!(
                "{name} reads std's stdin(), and the program also uses fastio's reader, {LOST_INPUT}; \
                 read everything from that reader, lines with input.raw_line(..)"
            )),
            (_, Some(name), Some(_)) => Some(format!(
                "{name} uses input!, and the program also uses fastio's reader, {LOST_INPUT}; \
                 read everything from that reader, with input.read()"
            )),
            _ => None,
        };
        let output = match (by_std(writes_stdout), by_short(SHORT_WRITE), by_long(WRITE, NEW_WRITER, "::Stdout")) {
            _ if plan.writes_a_file => None,
            (Some(name), Some(_), _) => Some(format!(
                "{name} prints with std's println! or stdout(), and the program also uses fastio's \
                 println!, {WRONG_ORDER}; print with fastio's there, after \
                 `use fastio::short::{{print, println}};`"
            )),
            (Some(name), _, Some(_)) | (_, Some(name), Some(_)) => Some(format!(
                "{name} prints with println! or stdout(), and the program also uses fastio's writer, \
                 {WRONG_ORDER}; use that writer there, as in writeln!(output, ..)"
            )),
            _ => None,
        };
        input.or(output).or_else(|| {
            self.lost_at_an_exit(by_short(WRITE).is_some(), by_short(BUFFERED).is_some())
        })
    }

    fn lost_at_an_exit(&self, has_the_long_form: bool, has_the_short_form: bool) -> Option<String> {
        let reached = self.module.reach(|_| true);
        let exit_with_text = |buffer: Buffer, spares_the_short_form: bool| {
            let flow = Flow::new(self.module, &reached, buffer);
            let is_an_exit = |name: &&str| {
                self.module.symbol(name) == "std::process::exit"
                    || !spares_the_short_form && self.is(name, SHORT_EXIT)
            };
            let calls = reached
                .iter()
                .map(|one| one.name)
                .filter(is_an_exit)
                .flat_map(|exit| flow.uses_of(exit));
            let call = calls
                .filter(|call| !self.is(call.within, ""))
                .find(|&&call| flow.may_hold_text_at(call))?;
            self.caller(&reached, |name| name == call.within)
        };
        let is_a_closure = |name: &str| self.module.symbol(name).ends_with('}');
        let fastios = Buffer {
            writes: &|name| self.is(name, WRITE) && (has_the_long_form || has_the_short_form),
            flushes: &|name| FLUSHES.iter().any(|path| self.is(name, path)) && !is_a_closure(name),
        };
        let stds = Buffer {
            writes: &|name| is_a_buffers(self.module.symbol(name), "write"),
            flushes: &|name| {
                ["flush", "drop"].iter().any(|verb| is_a_buffers(self.module.symbol(name), verb))
            },
        };
        let (name, advice) = match exit_with_text(fastios, !has_the_long_form) {
            Some(name) if has_the_long_form => {
                (name, "call output.flush() just before it, or return")
            }
            Some(name) => (name, "call exit() of fastio::short instead"),
            None => (exit_with_text(stds, false)?, "flush the BufWriter just before it, or return"),
        };
        Some(format!(
            "{name} can call std::process::exit, which loses the buffered output; {advice}"
        ))
    }

    /// Whether the function is one of fastio's whose path there starts with `path`.
    fn is(&self, name: &str, path: &str) -> bool {
        let symbol = self.module.symbol(name).trim_start_matches('<');
        self.fastio
            .as_ref()
            .and_then(|fastio| symbol.strip_prefix(fastio))
            .is_some_and(|own| own.starts_with(path))
    }

    /// The last function of the user's on the way to the first that `is_wanted`, if there is one.
    fn caller(&self, reached: &[Reached], is_wanted: impl Fn(&str) -> bool) -> Option<String> {
        let wanted = reached.iter().find(|one| is_wanted(one.name))?;
        let mut way = std::iter::successors(Some(wanted), |one| Some(&reached[one.from?]));
        let own = way.find(|one| self.module.written(one.name).is_some() && !self.is(one.name, ""));
        Some(format!(
            "`{}`",
            own.map_or("main".into(), |one| in_words(self.module.symbol(one.name)))
        ))
    }
}

/// `stream` is the start of the type's name, and `verbs` that of the method's.
fn is_a_method_of(symbol: &str, stream: &str, verbs: &[&str]) -> bool {
    let method = symbol.split("::<").next().and_then(|function| function.rsplit("::").next());
    symbol.trim_start_matches(['<', '&']).starts_with(stream)
        && method.is_some_and(|method| verbs.iter().any(|verb| method.starts_with(verb)))
}

fn is_a_buffers(symbol: &str, verb: &str) -> bool {
    is_a_method_of(
        symbol,
        "std::io::buffered::bufwriter::BufWriter<std::io::stdio::Stdout",
        &[verb],
    )
}

fn reads_stdin(symbol: &str) -> bool {
    is_a_method_of(symbol, "std::io::stdio::Stdin", &["read", "lines", "fill_buf"])
}

fn writes_stdout(symbol: &str) -> bool {
    symbol == "std::io::stdio::_print"
        || is_a_method_of(symbol, "std::io::stdio::Stdout", &["write"])
}
