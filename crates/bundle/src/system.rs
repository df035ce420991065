//! What in a file may not compile on Windows.

use crate::syntax::Source;

/// The modules of `std::os` that Windows lacks and Linux has.
const OF_UNIX: [&str; 3] = ["unix", "linux", "fd"];

/// Each is a line of the file.
pub struct UsesOfUnix<'t> {
    /// It names such a module outside any `cfg`, so it cannot compile there.
    pub certain: Option<&'t str>,
    /// It names one in a macro, or starts an `extern` block. Only the judge can tell.
    pub doubtful: Option<&'t str>,
}

/// The first of each kind in `text`.
pub fn uses_of_unix(text: &str) -> UsesOfUnix<'_> {
    let source = &Source::new(text);
    let has_its_own_os = (0..source.len()).any(|at| source.has(at, &["mod", "os"]));
    let is_a_module = |&at: &usize| {
        let is_listed = matches!(source.before(at, 1), "{" | ",");
        let start = source.enclosing(at).next().filter(|_| is_listed).unwrap_or(at);
        OF_UNIX.contains(&source.at(at))
            && source.before(start, 1) == "::"
            && source.before(start, 2) == "os"
    };
    let modules = (0..source.len()).filter(is_a_module).filter(|&at| !is_under_a_cfg(source, at));
    let (unsure, sure): (Vec<usize>, Vec<usize>) =
        modules.partition(|&at| has_its_own_os || source.is_in_macro(at));
    let is_a_block = |&at: &usize| {
        source.at(at) == "extern"
            && source.at(at + 1 + usize::from(source.string(at + 1).is_some())) == "{"
    };
    let line_of = |at: usize| {
        text.lines().nth(text[..source.start_of(at)].matches('\n').count()).map(str::trim)
    };
    UsesOfUnix {
        certain: sure.into_iter().find_map(line_of),
        doubtful: (0..source.len())
            .filter(|at| is_a_block(at) && !is_under_a_cfg(source, *at))
            .chain(unsure)
            .find_map(line_of),
    }
}

/// Whether a `#[cfg]` is on any item, statement or block that has the token.
fn is_under_a_cfg(source: &Source, token: usize) -> bool {
    let groups = source.enclosing(token).map(|open| source.inside(open));
    groups.chain(std::iter::once(0..source.len())).any(|group| {
        let mut marks = source.outermost(group.start..token);
        marks.any(|at| {
            source.has(at, &["#", "!", "[", "cfg"])
                || source.has(at, &["#", "[", "cfg"]) && reaches(source, at, token)
        })
    })
}

/// Whether what has the attribute at `start` goes on as far as `token`.
fn reaches(source: &Source, start: usize, token: usize) -> bool {
    let is_its_end = |at: usize| {
        let next = source.skip(at);
        let ends_an_arm = source.at(at) == ","
            && source.outermost(start..at).any(|it| source.has(it, &["=", ">"]));
        next <= token
            && (ends_an_arm
                || source.at(at) == ";"
                || source.at(at) == "{" && source.at(next) != "else")
    };
    !source.outermost(start..token).any(is_its_end)
}

#[test]
fn only_what_no_cfg_guards_is_certain() {
    for (text, is_certain, is_doubtful) in [
        ("use std::os::unix::io::FromRawFd;", true, false),
        ("use std::{fs::File, os::{raw::c_int, fd::FromRawFd}};", true, false),
        ("#[cfg(unix)] fn f() {} fn g() { std::os::unix::process::parent_id(); }", true, false),
        ("fn f() { #[cfg(unix)] let a = 1; if cfg!(unix) { use std::os::unix; } }", true, false),
        ("fn f() { match 1 { #[cfg(windows)] 0 => (), _ => { use std::os::fd; } } }", true, false),
        ("#[cfg(unix)] #[inline] fn f<A, B>() { if true { use std::os::unix; } }", false, false),
        ("fn f() { #[cfg(not(windows))] { use std::os::unix; } }", false, false),
        ("mod m { #![cfg(unix)] use std::fs; use std::os::unix; }", false, false),
        ("use std::os::raw; // std::os::unix\nconst A: &str = \"os::unix\";", false, false),
        ("macro_rules! m { () => { use std::os::unix; } }", false, true),
        ("extern \"C\" { fn getchar() -> i32; }", false, true),
        ("extern crate std; extern \"C\" fn f() {}", false, false),
    ] {
        let found = uses_of_unix(text);
        assert_eq!(
            (found.certain.is_some(), found.doubtful.is_some()),
            (is_certain, is_doubtful),
            "{text}"
        );
    }
}
