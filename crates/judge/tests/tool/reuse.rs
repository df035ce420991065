//! Work that is not repeated must give what fresh work would.

use crate::Sandbox;
use harness::files;

const KIT: &str = "pub const N: u8 = 1;
pub fn one() -> u8 { 1 }
pub fn two() -> u8 { 2 }
pub struct A;
pub struct B;
impl A { pub fn get(&self) -> u8 { 3 } }
impl B { pub fn get(&self) -> u8 { 4 } }
impl std::ops::Not for A { type Output = u8; fn not(self) -> u8 { 5 } }";

#[test]
fn a_bundle_does_not_depend_on_earlier_edits() {
    let sandbox = Sandbox::new("history");
    sandbox.package("crates/kit", "");
    sandbox.write("crates/kit/src/lib.rs", KIT);
    let values = ["one()", "one() + 1", "one() + two()", "two()", "N", "!A", "{ let _ = A; 0 }"];
    let methods =
        ["(A, B).0.get()", "(A, B).1.get()", "(A, B).0.get() + (A, B).1.get()", "(A, B).0.get()"];
    let dead = [
        "{ debug_assert!(!A > 0); 0 }",
        "{ debug_assert!((A, 1).1 > 0); 0 }",
        "0) } fn unused() { drop(!A",
        "0) } fn unused() { drop(A",
    ];
    for value in values.iter().chain(&methods).chain(&dead) {
        let main = format!("use kit::*;\nfn main() {{ print!(\"{{}}\", {value}) }}");
        sandbox.problem("echo", "[dependencies]\nkit.path = \"../../crates/kit\"", &main);
        let after_the_last = sandbox.expect(&["bundle", "echo"], 0, &[]).output;
        std::fs::remove_dir_all(sandbox.path("target/judge/bundles")).unwrap();
        assert_eq!(after_the_last, sandbox.expect(&["bundle", "echo"], 0, &[]).output, "{value}");
    }
}

#[test]
fn an_earlier_pruning_is_taken_only_if_it_keeps_the_code() {
    let sandbox = Sandbox::new("earlier pruning");
    sandbox.package("crates/kit", "");
    sandbox.write("crates/kit/src/lib.rs", KIT);
    let bundle = |added: u8| {
        let main = format!("fn main() {{ print!(\"{{}}\", kit::one() + {added}) }}");
        sandbox.problem("echo", "[dependencies]\nkit.path = \"../../crates/kit\"", &main);
        sandbox.expect(&["bundle", "echo"], 0, &["fn one"]).output
    };
    // The third line of what is kept ends with a digit for each unit.
    let set_every_unit = |digit: &str| {
        let kept = files::list(&sandbox.path("target/judge/bundles")).unwrap().remove(0);
        let text = files::read_text(&kept).unwrap();
        let (_, digits) = text.lines().nth(2).unwrap().rsplit_once(' ').unwrap();
        let changed = format!(" {}\n", digit.repeat(digits.len()));
        std::fs::write(kept, text.replacen(&format!(" {digits}\n"), &changed, 1)).unwrap();
    };
    assert!(!bundle(1).contains("fn two"));
    set_every_unit("1");
    assert!(bundle(2).contains("fn two"), "it is used");
    set_every_unit("0");
    assert!(!bundle(3).contains("fn two"), "it is refused");
}

#[test]
fn a_program_is_compiled_again_when_anything_that_it_depends_on_changes() {
    let sandbox = Sandbox::new("kept program");
    sandbox.case("echo/a", "", "1");
    sandbox.package("crates/kit", "");
    let needs = "[dependencies]\nkit.path = \"../../crates/kit\"";
    let submit = |flags: &[&str], status| {
        sandbox.expect(&[&["submit", "echo", "--keep", "kit"], flags].concat(), status, &[]);
        let kept = files::list(&sandbox.path("target/judge/programs/echo/plain")).unwrap();
        assert_eq!(kept.len(), 1);
        kept[0].metadata().unwrap().modified().unwrap()
    };
    sandbox.problem("echo", needs, "fn main() { print!(\"{}\", kit::N) }");
    sandbox.write("crates/kit/src/lib.rs", "pub const N: usize = 1;");
    assert_eq!(submit(&[], 0), submit(&[], 0));
    sandbox.write("crates/kit/src/lib.rs", "pub const N: usize = 2;");
    submit(&[], 1);
    sandbox.problem("echo", needs, "fn main() { print!(\"{}\", kit::N - 1) }");
    assert_ne!(submit(&[], 0), submit(&["--edition", "2018"], 0));
}

#[cfg(unix)]
#[test]
fn a_program_is_compiled_again_with_another_compiler() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new("kept by compiler");
    sandbox.case("echo/a", "", "false");
    sandbox.problem("echo", "", "fn main() { print!(\"{}\", cfg!(panic = \"abort\")) }");
    for (flags, status) in [("", 0), ("-Cpanic=abort", 1)] {
        sandbox.write("files/mine", &format!("#!/bin/sh\nexec rustc {flags} \"$@\""));
        std::fs::set_permissions(sandbox.path("files/mine"), PermissionsExt::from_mode(0o755))
            .unwrap();
        sandbox.expect(&["submit", "echo", "--rustc", "./mine"], status, &[]);
    }
}

#[test]
fn a_program_that_reads_the_environment_is_not_kept() {
    let sandbox = Sandbox::new("kept environment");
    sandbox.case("echo/a", "", "true");
    sandbox.problem("echo", "", "fn main() { print!(\"{}\", option_env!(\"MINE\").is_some()) }");
    crate::expect(sandbox.command(&["submit", "echo"]).env("MINE", "1"), 0, &["Ready"]);
    sandbox.expect(&["submit", "echo"], 1, &["WA "]);
}

#[test]
fn overflows_are_sought_in_the_file_itself() {
    let sandbox = Sandbox::warm("whose overflow");
    let generator = "size.count(rng, 1..=100_000).to_string()";
    let submit = |statement: &str, status, said| {
        sandbox.round(
            "a",
            &format!("input! {{ mut n: u32 }} {statement}; println!()"),
            None,
            generator,
        );
        sandbox.expect(&["submit", "a"], status, &[said]);
    };
    submit("std::hint::black_box(n + n)", 0, "the same, with overflow checks");
    submit(
        "debug_assert!({ n = 1; true }); std::hint::black_box(n * n)",
        1,
        "with overflow checks: ",
    );
}

#[test]
fn the_largest_inputs_are_made_again_for_another_generator_or_bound() {
    let sandbox = Sandbox::warm("kept inputs");
    let solution = "input! { n: u32 } assert!(n <= 1000); println!()";
    let generator = |most: u32| {
        format!("let _ = rng; if size.is_largest() {{ {most} }} else {{ 1 }}.to_string()")
    };
    sandbox.round("a", solution, None, &generator(1000));
    sandbox.expect(&["submit", "a"], 0, &["the largest input, at random"]);
    let kept = files::walk(&sandbox.path("target/judge/largest"), &|_| true).unwrap();
    let inputs = Vec::from_iter(kept.iter().filter(|file| files::name(file).ends_with(".in")));
    assert_eq!(inputs.len(), 1);
    std::fs::write(inputs[0], "1234").unwrap();
    sandbox.expect(&["submit", "a"], 1, &["RE "]);

    sandbox.round("a", solution, None, &generator(999));
    sandbox.expect(&["submit", "a"], 0, &["the largest input, at random"]);
    sandbox.round("a", solution, None, &generator(1001));
    sandbox.expect(&["submit", "a"], 1, &["RE "]);
    let manifest = "problems/a/Cargo.toml";
    sandbox.write(manifest, &(sandbox.read(manifest) + "\nat-most = [1000]"));
    sandbox.expect(&["submit", "a"], 0, &["the largest input, at random"]);
}

#[test]
fn a_bundle_is_used_again_only_while_nothing_has_changed() {
    let sandbox = Sandbox::new("memo");
    let needs = "[dependencies]\nkit.path = \"../../crates/kit\"";
    sandbox.package("crates/kit", "[features]\non = []");
    let library = |value: u8| format!("pub const N: u8 = {value} + cfg!(feature = \"on\") as u8;");
    sandbox.write("crates/kit/src/lib.rs", &library(1));
    sandbox.problem("echo", needs, "fn main() { print!(\"{}\", kit::N) }");
    // A mark in the kept copy shows whether that copy is what comes back.
    let is_reused = || {
        let reused = sandbox.expect(&["bundle", "echo"], 0, &[]).output.contains("MARK");
        let kept = files::list(&sandbox.path("target/judge/bundles")).unwrap().remove(0);
        std::fs::write(&kept, std::fs::read_to_string(&kept).unwrap() + "// MARK").unwrap();
        reused
    };
    assert!(!is_reused() && is_reused());
    sandbox.write("crates/kit/src/lib.rs", &library(2));
    assert!(!is_reused(), "another library");
    sandbox.write("problems/echo/src/main.rs", "fn main() { println!(\"{}\", kit::N) }");
    assert!(!is_reused(), "another solution");
    sandbox.package("problems/echo", &format!("{needs}\nkit.features = [\"on\"]"));
    assert!(!is_reused(), "another feature");
    let manifest = "problems/echo/Cargo.toml";
    sandbox.write(manifest, &sandbox.read(manifest).replace("2021", "2018"));
    assert!(!is_reused(), "another edition");
}
