//! What rustc compiles a program to: LLVM's input, before any optimisation.
//!
//! ```text
//! ; <i64 as bundle::Show>::show
//! define internal i8 @_RNvX...(ptr %self) !dbg !92 {
//!   %0 = call i8 @_RNvC...(ptr @alloc_5f), !dbg !95
//! }
//! !69 = !DIFile(filename: "bundle.rs", ...)
//! !92 = distinct !DISubprogram(name: "show", ..., file: !69, line: 5, ...)
//! ```

use crate::rustc::FILE;
use std::collections::{HashMap, HashSet};

/// Where a program starts, and the list of what it must hold although nothing names it.
const ROOTS: [&str; 3] = ["@main", "@llvm.used", "@llvm.compiler.used"];

/// Everything in it goes by its name with the mark before it, such as `@main`.
#[derive(Default)]
pub(crate) struct Module<'t> {
    /// The functions, constants, types and notes.
    definitions: HashMap<&'t str, Vec<&'t str>>,
    /// What Rust calls each function, those that are defined in std too.
    symbols: HashMap<&'t str, &'t str>,
}

/// One that is written in the bundle.
pub(crate) struct Function {
    /// With its types, as in `<i64 as bundle::fastio::Printable>::print`.
    pub(crate) symbol: String,
    pub(crate) name: String,
    pub(crate) line: usize,
}

/// A function or a constant that `main` leads to.
#[derive(Clone, Copy)]
pub(crate) struct Reached<'t> {
    pub(crate) name: &'t str,
    /// The index of the first one that names it.
    pub(crate) from: Option<usize>,
}

impl<'t> Module<'t> {
    pub(crate) fn new(text: &'t str) -> Self {
        let mut module = Module::default();
        let mut symbol = "";
        let mut lines = text.lines();
        while let Some(line) = lines.next() {
            if line.starts_with("define ") || line.starts_with("declare ") {
                let name = names(line).next().unwrap_or_default();
                module.symbols.insert(name, symbol);
                if line.starts_with("define ") {
                    let body = lines.by_ref().take_while(|&line| line != "}");
                    let body = body.filter(|line| !line.starts_with(';'));
                    module.definitions.insert(name, [line].into_iter().chain(body).collect());
                }
            } else if line.starts_with(['@', '%', '!']) {
                module.definitions.insert(pieces(line).next().unwrap_or_default(), vec![line]);
            } else if !line.starts_with("; Function Attrs") {
                symbol = line.trim_start_matches("; ");
            }
        }
        module
    }

    /// None for what is defined elsewhere.
    pub(crate) fn lines(&self, name: &str) -> &[&'t str] {
        self.definitions.get(name).map_or(&[], Vec::as_slice)
    }

    /// Empty for what is no function.
    pub(crate) fn symbol(&self, name: &str) -> &'t str {
        self.symbols.get(name).copied().unwrap_or_default()
    }

    /// All that `main` leads to, the nearest first, by way of what it `passes_through`.
    pub(crate) fn reach(&self, passes_through: impl Fn(&str) -> bool) -> Vec<Reached<'t>> {
        let mut reached = Vec::from(ROOTS.map(|name| Reached { name, from: None }));
        let mut seen = HashSet::from(ROOTS);
        let mut index = 0;
        while let Some(&Reached { name, .. }) = reached.get(index) {
            if passes_through(name) {
                let named = self.lines(name).iter().flat_map(|line| names(line));
                let new = named.filter(|name| seen.insert(name));
                reached.extend(new.map(|name| Reached { name, from: Some(index) }));
            }
            index += 1;
        }
        reached
    }

    pub(crate) fn written(&self, name: &str) -> Option<Function> {
        let first_line = |name: &str| self.lines(name).first().copied();
        let own = first_line(field(first_line(name)?, " !dbg ", &[' '])?)?;
        let file = first_line(field(own, ", file: ", &[','])?)?;
        let symbol = self.symbol(name).into();
        let name = field(own, "(name: \"", &['"', '<'])?.to_string();
        let line = field(own, ", line: ", &[',', ')'])?.parse().ok()?;
        let is_ours = field(file, "filename: \"", &['"'])? == FILE;
        is_ours.then_some(Function { symbol, name, line })
    }

    /// A definition without its notes, and with each function or constant as `spell` gives it.
    pub(crate) fn plain(&self, name: &str, spell: impl Fn(&str) -> String) -> String {
        let mut plain = String::new();
        for piece in self.lines(name).iter().flat_map(|line| pieces(line)) {
            match piece.as_bytes()[0] {
                b'!' | b'#' => {}
                b'%' if self.definitions.contains_key(piece) => plain += "%type",
                b'@' if self.definitions.contains_key(piece) => plain += &spell(piece),
                _ => plain += piece,
            }
        }
        plain
    }
}

/// What a person calls the function with this symbol, or the one that holds this closure.
pub(crate) fn in_words(symbol: &str) -> String {
    let function = symbol.split("::{").next().unwrap_or(symbol);
    without_type_arguments(function).replace("bundle::", "")
}

/// A function's symbol up to its own type arguments, which follow `::<`.
pub(crate) fn without_type_arguments(symbol: &str) -> &str {
    symbol.split_once("::<").map_or(symbol, |(path, _)| path)
}

/// The functions and constants that a line names.
pub(crate) fn names(line: &str) -> impl Iterator<Item = &str> {
    let line = if line.as_bytes().contains(&b'@') { line } else { "" };
    pieces(line).filter(|piece| piece.as_bytes()[0] == b'@')
}

/// A line as names that start with `@`, `%`, `!` or `#`, strings, and what lies between them.
pub(crate) fn pieces(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let len = match line.as_bytes() {
            [] => return None,
            [b'"', rest @ ..] => 2 + count_until(rest, |byte| byte == b'"'),
            [b'@' | b'%' | b'!' | b'#', b'"', rest @ ..] => {
                3 + count_until(rest, |byte| byte == b'"')
            }
            [b'@' | b'%' | b'!' | b'#', rest @ ..] => 1 + count_until(rest, ends_a_name),
            rest => count_until(rest, |byte| matches!(byte, b'"' | b'@' | b'%' | b'!' | b'#')),
        };
        let piece;
        (piece, line) = line.split_at(len.min(line.len()));
        Some(piece)
    })
}

fn ends_a_name(byte: u8) -> bool {
    !matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'.' | b'_' | b'$' | b'-')
}

/// The tools are built unoptimised, where an iterator over a megabyte takes much longer than this.
fn count_until(bytes: &[u8], is_the_end: fn(u8) -> bool) -> usize {
    let mut count = 0;
    while count < bytes.len() && !is_the_end(bytes[count]) {
        count += 1;
    }
    count
}

fn field<'t>(text: &'t str, label: &str, ends: &[char]) -> Option<&'t str> {
    let (_, rest) = text.split_once(label)?;
    rest.split(ends).next()
}
