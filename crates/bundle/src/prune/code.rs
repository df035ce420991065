//! What a program compiles to: all of LLVM's input that `main` can reach.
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
use std::collections::HashMap;

/// Where a program starts, and the list of what it must hold although nothing names it.
const ROOTS: [&str; 3] = ["@main", "@llvm.used", "@llvm.compiler.used"];

pub(super) struct Code {
    /// Each function and constant in the order in which it is reached, which also stands for its
    /// name. The real names hold counts of the items around them.
    definitions: Vec<String>,
    /// The functions among those that are written in the bundle.
    pub(super) functions: Vec<Function>,
}

pub(super) struct Function {
    /// With its types, as in `<i64 as bundle::fastio::Printable>::print`.
    pub(super) symbol: String,
    pub(super) name: String,
    pub(super) line: usize,
}

impl PartialEq for Code {
    fn eq(&self, other: &Code) -> bool {
        self.definitions == other.definitions
    }
}

#[derive(Default)]
struct Definition<'t> {
    symbol: &'t str,
    lines: Vec<&'t str>,
}

impl Code {
    pub(super) fn new(text: &str) -> Code {
        let defined = definitions(text);
        let mut order = Vec::from_iter(ROOTS.into_iter().filter(|root| defined.contains_key(root)));
        let mut numbers: HashMap<&str, usize> = order.iter().copied().zip(0..).collect();
        let mut code = Code { definitions: Vec::new(), functions: Vec::new() };
        while let Some(name) = order.get(code.definitions.len()) {
            let definition = &defined[name];
            let mut plain = String::new();
            for piece in definition.lines.iter().flat_map(|line| pieces(line)) {
                match piece.as_bytes()[0] {
                    b'!' | b'#' => {}
                    b'%' if defined.contains_key(piece) => plain += "%type",
                    b'@' if defined.contains_key(piece) => {
                        let number = numbers.entry(piece).or_insert_with(|| {
                            order.push(piece);
                            order.len() - 1
                        });
                        plain += &format!("@{number}");
                    }
                    _ => plain += piece,
                }
            }
            code.functions.extend(written(definition, &defined));
            code.definitions.push(plain);
        }
        code
    }
}

/// The functions, constants, types and notes, each by its name with the mark before it.
fn definitions(text: &str) -> HashMap<&str, Definition<'_>> {
    let mut found = HashMap::new();
    let mut symbol = "";
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        if line.starts_with("define ") {
            let body = lines.by_ref().take_while(|&line| line != "}");
            let lines =
                [line].into_iter().chain(body.filter(|line| !line.starts_with(';'))).collect();
            let name = pieces(line).find(|piece| piece.starts_with('@')).unwrap_or_default();
            found.insert(name, Definition { symbol, lines });
        } else if line.starts_with(['@', '%', '!']) {
            let name = pieces(line).next().unwrap_or_default();
            found.insert(name, Definition { symbol: "", lines: vec![line] });
        } else if !line.starts_with("; Function Attrs") {
            symbol = line.trim_start_matches("; ");
        }
    }
    found
}

/// A line as names that start with `@`, `%`, `!` or `#`, strings, and what lies between them.
fn pieces(mut line: &str) -> impl Iterator<Item = &str> {
    const MARKS: [char; 4] = ['@', '%', '!', '#'];
    std::iter::from_fn(move || {
        let rest = line.strip_prefix(MARKS).unwrap_or(line);
        let len = match rest.strip_prefix('"') {
            Some(string) => string.find('"').map(|end| end + 2),
            None if rest.len() < line.len() => {
                rest.find(|letter: char| !letter.is_alphanumeric() && !"._$-".contains(letter))
            }
            None => rest.find(|letter| letter == '"' || MARKS.contains(&letter)),
        };
        let piece;
        (piece, line) = line.split_at(line.len() - rest.len() + len.unwrap_or(rest.len()));
        (!piece.is_empty()).then_some(piece)
    })
}

fn written(function: &Definition, defined: &HashMap<&str, Definition>) -> Option<Function> {
    let note = |name: &str| Some(defined.get(name)?.lines[0]);
    let own = note(field(function.lines[0], " !dbg ", &[' '])?)?;
    let file = note(field(own, ", file: ", &[','])?)?;
    let name = field(own, "(name: \"", &['"', '<'])?.to_string();
    let line = field(own, ", line: ", &[',', ')'])?.parse().ok()?;
    let is_ours = field(file, "filename: \"", &['"'])? == FILE;
    is_ours.then(|| Function { symbol: function.symbol.into(), name, line })
}

fn field<'t>(text: &'t str, label: &str, ends: &[char]) -> Option<&'t str> {
    let (_, rest) = text.split_once(label)?;
    rest.split(ends).next()
}

#[test]
fn only_what_main_reaches_counts_and_names_do_not() {
    let code = |name: &str, value: &str, unused: &str| {
        let main = format!("define i32 @main() #1 {{\n  ret ptr @{name}, !dbg !{}\n}}", name.len());
        Code::new(&format!(
            "@{name} = constant c\"{value}\"\n@spare = constant i8 {unused}\n{main}"
        ))
    };
    assert!(code("a", "@x !1", "1") == code("\"other name\"", "@x !1", "2"));
    assert!(code("a", "@x !1", "1") != code("a", "@x !2", "1"));
}
