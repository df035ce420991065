use crate::Sandbox;

const MAIN: &str = r####"//! 한국어 주석은 남는다.
#![allow(clippy::all)]
#[macro_use]
extern crate tools_kit;

mod flat;
mod nested;
#[path = "elsewhere/file.rs"]
mod moved;
mod tricky {
    pub fn own() -> u8 { 9 }
}

use ::tools_kit::{self as kit, shapes::{*, Square as Tile}};
use renamed;

/* outer /* inner " */ still a comment: mod gone; */
const RAW: &str = r##"mod fake; // no comment "#


    /* crate::x tools_kit::y */"##;

#[cfg(not(test))]
fn mode() -> &'static str { "real" }
#[cfg(test)]
fn mode() -> &'static str { "TEST_ONLY" }

fn pick<'a>(a: &'a str, quote: char) -> &'a str { if quote == '"' { a } else { "" } }

fn main() {
    let tools_kit = twice!(2);
    println!("{} {} {} {}", tools_kit, kit::twice!(1), mode(), pick(RAW, '"').lines().count());
    println!("{} {} {}", flat::inner::value(), nested::inner::value(), moved::value());
    println!("{} {} {} {}", Tile(3).area(), renamed::seven(), tricky::own(), ::tricky::own());
    println!("{} {} {}", kit::feature(), kit::machine(), include_str!("note.txt"));
    let _guard = kit::Guard;
}
"####;

const LIBRARY: &str = r#"//! LIBRARY_DOC
#![warn(missing_docs)]
#![doc(html_no_source)]
mod macros;
/** LIBRARY_DOC */
pub mod shapes;

pub fn double(n: u32) -> u32 { 2 * n }
pub struct UnusedType;
impl std::fmt::Display for UnusedType {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("UnusedText") }
}

pub struct Guard;
impl Drop for Guard {
    fn drop(&mut self) { println!("dropped") }
}

pub fn feature() -> bool { cfg!(feature = "on") && !cfg!(feature = "off") }

fn for_other_machines() -> u8 { 1 }
pub fn machine() -> u8 {
    #[cfg(target_os = "haiku")]
    let _ = haiku::call();
    1
}
#[cfg(target_os = "haiku")]
mod haiku { pub fn call() -> u8 { crate::for_other_machines() } }

fn unused_function_for_other_machines() {}
pub fn unused_function_with_a_branch() {
    #[cfg(target_os = "haiku")]
    unused_module::enter();
}
#[cfg(target_os = "haiku")]
mod unused_module { pub fn enter() { crate::unused_function_for_other_machines() } }

#[cfg(test)]
mod tests;
#[test]
fn a_test() { panic!("TEST_ONLY") }
"#;

const SHAPES: &str = r#"use std::collections::HashMap;
pub fn unused_function() -> HashMap<u8, crate::UnusedType> { HashMap::new() }
pub trait Shape {
    fn area(&self) -> u32;
    fn name(&self) -> u32;
}
pub struct Square(pub u32);
impl Square {
    pub fn unused_method(&self) {}
}
fn named_by_a_macro() -> u32 { 0 }
macro_rules! shape {
    ($type:ty) => {
        impl Shape for $type {
            fn area(&self) -> u32 { crate::double(self.0) }
            fn name(&self) -> u32 { named_by_a_macro() }
        }
    };
}
shape!(Square);
macro_rules! unused_macro { () => {} }
"#;

#[test]
fn hard_sources_bundle_to_the_same_program() {
    let sandbox = Sandbox::new("tricky");
    let needs =
        "[dependencies]\ntools-kit = { path = \"../../crates/tools-kit\", features = [\"on\"] }\n\
                 renamed = { package = \"plain\", path = \"../../crates/plain\" }";
    sandbox.problem("tricky", needs, &MAIN.replace('\n', "\r\n"));
    for (path, text) in [
        (
            "lib.rs",
            "//! LIBRARY_DOC\n/// SOLUTION_DOC\npub fn own() -> u8 { renamed::seven() + 1 }",
        ),
        ("flat.rs", "pub mod inner;"),
        (
            "flat/inner.rs",
            "use {renamed::seven, std::cmp::max};\npub fn value() -> u8 { \
             max(seven(), 1) } // no newline",
        ),
        ("nested/mod.rs", "pub mod inner { mod deep; pub use deep::value; }"),
        ("nested/inner/deep.rs", "pub fn value() -> u32 { twice!(tools_kit::double(1)) }"),
        (
            "elsewhere/file.rs",
            "\u{feff}mod renamed { pub fn seven() -> u8 { 77 } }\npub fn \
             value() -> u8 { renamed::seven() }",
        ),
        ("note.txt", "a \"note\""),
    ] {
        sandbox.write(&format!("problems/tricky/src/{path}"), text);
    }
    sandbox.package("crates/plain", "");
    sandbox.write("crates/plain/src/lib.rs", "#![no_std]\npub fn seven() -> u8 { 7 }");
    sandbox.package("crates/tools-kit", "[features]\non = []\noff = []");
    sandbox.write("crates/tools-kit/src/lib.rs", LIBRARY);
    sandbox.write("crates/tools-kit/src/shapes.rs", SHAPES);
    sandbox.write(
        "crates/tools-kit/src/macros.rs",
        "#[macro_export]\nmacro_rules! twice { ($n:expr) => { $crate::double($n) }; }",
    );

    sandbox.case("tricky/all", "", "4 2 real 4\n7 4 77\n6 7 9 8\ntrue 1 a \"note\"\ndropped\n");
    sandbox.expect(&["check", "tricky"], 0, &["1 passed"]);
    sandbox.expect(&["check", "tricky", "--bundled"], 0, &["1 passed"]);

    let kept = [
        "한국어 주석은 남는다",
        "SOLUTION_DOC",
        "fn for_other_machines",
        "mod haiku",
        "\n\n\n    /* crate::x tools_kit::y */",
    ];
    let bundle = sandbox.expect(&["bundle", "tricky"], 0, &kept).notes(&[" bytes"]).output;
    for gone in [
        "LIBRARY_DOC",
        "TEST_ONLY",
        "unused_function",
        "unused_method",
        "unused_module",
        "unused_macro",
        "Unused",
        "HashMap",
        "\r",
    ] {
        assert!(!bundle.contains(gone), "{gone:?} is in\n{bundle}");
    }
    assert!(
        bundle.find("fn main") < bundle.find("SOLUTION_DOC")
            && bundle.find("SOLUTION_DOC") < bundle.find("fn double")
    );
    crate::reuse::forget_bundles(&sandbox);
    assert_eq!(sandbox.expect(&["bundle", "tricky"], 0, &[]).output, bundle);
}

#[test]
fn a_dead_type_goes_although_a_live_one_has_its_name() {
    let sandbox = Sandbox::new("namesakes");
    let needs =
        "[dependencies]\nlive.path = \"../../crates/live\"\nidle.path = \"../../crates/idle\"";
    sandbox.problem("both", needs, "fn main() { let _guard = live::guard(idle::one()); }");
    sandbox.package("crates/live", "");
    sandbox.write(
        "crates/live/src/lib.rs",
        r#"pub struct Guard(u8);
        impl Drop for Guard { fn drop(&mut self) { println!("{}", self.0) } }
        pub fn guard(n: u8) -> Guard { Guard(n) }"#,
    );
    sandbox.package("crates/idle", "");
    sandbox.write(
        "crates/idle/src/lib.rs",
        r#"pub struct Guard { pub dead_field: u8 }
        impl Drop for Guard { fn drop(&mut self) { println!("dead_text") } }
        pub struct OnlyNamed { pub shared: u8 }
        pub fn shared() -> &'static str { "dead_function" }
        pub fn one() -> u8 { None::<OnlyNamed>.map_or(1, |_| 2) }"#,
    );
    sandbox.case("both/one", "", "1\n");
    sandbox.expect(&["check", "both", "--bundled"], 0, &["1 passed"]);
    let bundle = sandbox.expect(&["bundle", "both"], 0, &[]).output;
    assert!(!bundle.contains("dead_f") && !bundle.contains("dead_text"), "{bundle}");
}

#[test]
fn what_cannot_be_bundled_is_named() {
    let sandbox = Sandbox::new("unbundled");
    sandbox.problem("foreign", "", "fn main() { env!(\"PATH\"); }");
    sandbox.expect(&["bundle", "foreign"], 2, &["env! cannot be bundled"]);
    sandbox.problem("foreign", "", "mod absent;");
    sandbox.expect(&["bundle", "foreign"], 2, &["file not found", "absent.rs"]);
    sandbox.problem("foreign", "", "fn main() { let _: u8 = \"\"; }");
    assert_eq!(sandbox.expect(&["bundle", "foreign"], 2, &["mismatched types"]).output, "");
    sandbox.problem("foreign", "", &format!("fn main() {{ print!(\"{}\") }}", "x".repeat(50_000)));
    sandbox
        .expect(&["bundle", "foreign"], 0, &[])
        .notes(&["warning: some judges take at most 50000 bytes"]);
}

#[test]
fn only_a_bundle_is_overwritten() {
    let sandbox = Sandbox::new("output");
    sandbox.write("files/mine.rs", "my work");
    sandbox.expect(&["bundle", "echo", "-o", "mine.rs"], 2, &["is not a bundle"]);
    assert_eq!(sandbox.read("files/mine.rs"), "my work");

    sandbox.expect(&["bundle", "echo", "-o", "out.rs"], 0, &[]);
    sandbox.problem("echo", "", "fn main() { /* second */ }");
    sandbox.expect(&["bundle", "echo", "-o", "out.rs"], 0, &[]);
    sandbox.problem("echo", "", "fn main() { third }");
    sandbox.expect(&["bundle", "echo", "-o", "out.rs"], 2, &[]);
    assert!(sandbox.read("files/out.rs").contains("second"));
    assert_eq!(std::fs::read_dir(sandbox.path("files")).unwrap().count(), 2);

    sandbox.problem("echo", "", "fn main() {}");
    sandbox.write("files/out.rs", &sandbox.read("files/out.rs").replace('\n', "\r\n"));
    sandbox.expect(&["bundle", "echo", "-o", "out.rs"], 0, &[]);
    let edited = sandbox.read("files/out.rs").replace("{}", "{ println!() }");
    sandbox.write("files/out.rs", &edited);
    sandbox.expect(&["bundle", "echo", "-o", "out.rs"], 2, &["was edited", "delete the file"]);
    assert_eq!(sandbox.read("files/out.rs"), edited);
}

#[test]
fn a_submission_has_only_what_a_judge_needs() {
    let sandbox = Sandbox::warm("small");
    let main = r#"fn main() {
        fastio::run("Adds.", |input, output| {
            let (a, b): (i64, i64) = input.read()?;
            let mut stack = vec![a + b, 0];
            fastio::debug!(a, stack.pop());
            output.line(stack[stack.len() - 1])
        });
    }"#;
    sandbox.problem("sum", "[dependencies]\nfastio.workspace = true", main);
    sandbox.case("sum/plain", "1 2", "3");
    sandbox.expect(&["check", "sum", "--case", "plain"], 0, &[": a = 1, stack.pop() = Some(0)"]);
    sandbox.case("sum/from-a-web-page", "\u{feff}1\u{a0}2", "3");
    sandbox.case("sum/flagged", "1 2", "3");
    sandbox.write("testdata/sum/flagged.args", "--help");
    let counts = ["1 left out, since they need flags", "2 passed"];
    sandbox.expect(&["check", "sum", "--bundled", "--edition", "2015"], 0, &counts);
    sandbox.expect(&["check", "sum", "--bundled", "--tuned"], 0, &counts);

    sandbox.expect(&["bundle", "sum", "-o", "bundled.rs"], 0, &[]);
    crate::reuse::forget_bundles(&sandbox);
    sandbox.expect(&["submit", "sum", "-o", "submitted.rs"], 0, &[]);
    let file = sandbox.read("files/bundled.rs");
    assert_eq!(file, sandbox.read("files/submitted.rs"));
    for gone in ["utf16", "--help", "column", "std::arch", "unsafe", "f64", "for String", "u128"] {
        assert!(!file.contains(gone), "{gone} is in\n{file}");
    }
    let tuned = "[dependencies]\nfastio.workspace = true\n[package.metadata.judge]\ntuned = true";
    sandbox.expect(&["bundle", "sum", "--tuned"], 0, &["std::arch"]);
    sandbox.problem("keyed", tuned, main);
    sandbox.expect(&["bundle", "keyed"], 0, &["std::arch"]);

    let bad_inputs = ["1 2x", "1", "1 99999999999999999999", "1 -", "1,0 2"];
    for (number, bad) in bad_inputs.iter().enumerate() {
        sandbox.case(&format!("sum/bad-{number}"), &format!("{bad}{}", " ".repeat(99)), "");
    }
    let report = sandbox.expect(&["check", "sum", "--bundled", "--case", "bad"], 1, &[]).output;
    let failures = Vec::from_iter(report.split("sum/bad-").skip(1));
    assert_eq!(failures.len(), bad_inputs.len());
    for failure in failures {
        let said = [": 2\n", "error: expected an integer", "found: nothing"];
        assert!(said.iter().all(|text| failure.contains(text)), "{failure}");
    }
}

#[test]
fn a_type_that_fastio_lacks_is_said_to_be_that() {
    let sandbox = Sandbox::warm("types");
    let main = r#"fn main() {
        fastio::run("", |input, output| { input.read::<Vec<i64>>()?; output.line(Some(1)) });
    }"#;
    sandbox.problem("odd", "[dependencies]\nfastio.workspace = true", main);
    let said = [
        "CE ",
        "`Vec<i64>` cannot be read by fastio",
        "input.vec(count)",
        "cannot be printed by fastio",
    ];
    sandbox.expect(&["check", "odd"], 1, &said);
}

#[test]
fn an_editorial_with_a_licence_stays_whole() {
    let sandbox = Sandbox::new("licensed editorial");
    let licence = "//! Copyright 2026\n//!\n//! You may copy this.\n";
    sandbox.problem("one", "", "fn main() { print!(\"{}\", one::ONE) }");
    sandbox.write("problems/one/src/lib.rs", &format!("{licence}pub const ONE: u8 = 1;"));
    sandbox.expect(&["bundle", "one"], 0, &[licence]);
}
