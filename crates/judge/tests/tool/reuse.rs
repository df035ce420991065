//! Work that is not repeated must give what fresh work would.

use crate::Sandbox;
use harness::files;
use std::fs::{self, File};
use std::path::Path;

const KIT: &str = "pub const N: u8 = 1;
pub fn one() -> u8 { 1 }
pub fn two() -> u8 { 2 }
pub struct A;
pub struct B;
impl A { pub fn get(&self) -> u8 { 3 } }
impl B { pub fn get(&self) -> u8 { 4 } }
impl std::ops::Not for A { type Output = u8; fn not(self) -> u8 { 5 } }";

pub fn forget_bundles(sandbox: &Sandbox) {
    for kind in ["bundles", "prunings"] {
        fs::remove_dir_all(sandbox.path("target/judge").join(kind)).unwrap();
    }
}

/// Changes a kept file behind the store's back, to show whether that file is what comes back.
fn forge(file: &Path, change: impl FnOnce(&str) -> String) {
    let (text, date) = (files::read_text(file).unwrap(), file.metadata().unwrap().modified());
    let forged = change(&text);
    assert_eq!(forged.len(), text.len());
    fs::write(file, forged).unwrap();
    File::options().write(true).open(file).unwrap().set_modified(date.unwrap()).unwrap();
}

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
        forget_bundles(&sandbox);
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
    // The note ends with a digit for each unit.
    let set_every_unit = |digit: &str| {
        forge(&sandbox.kept("note")[0], |text| {
            let (digests, digits) = text.rsplit_once(' ').unwrap();
            format!("{digests} {}", digit.repeat(digits.len()))
        })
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
        let kept = sandbox.kept(&format!("echo{}", std::env::consts::EXE_SUFFIX));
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
    let sandbox = Sandbox::new("kept by compiler");
    sandbox.case("echo/a", "", "false");
    sandbox.problem("echo", "", "fn main() { print!(\"{}\", cfg!(panic = \"abort\")) }");
    for (flags, status) in [("", 0), ("-Cpanic=abort", 1)] {
        sandbox.script("files/mine", &format!("exec rustc {flags} \"$@\""));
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
    for input in sandbox.kept(".in") {
        forge(&input, |_| "1234".into());
    }
    sandbox.expect(&["submit", "a"], 1, &["RE "]);

    sandbox.round("a", solution, None, &generator(999));
    sandbox.expect(&["submit", "a"], 0, &["the largest input, at random"]);
    sandbox.round("a", solution, None, &generator(1001));
    sandbox.expect(&["submit", "a"], 1, &["RE "]);
    sandbox.round("a", solution, None, "let _ = (rng, size); at_most(0).min(1001).to_string()");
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
    let is_reused = || {
        let reused = sandbox.expect(&["bundle", "echo"], 0, &[]).output.contains("FORGERY");
        forge(&sandbox.kept("bundle.rs")[0], |text| text.replacen("Bundled", "FORGERY", 1));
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

#[test]
fn an_edit_that_cancelled_in_the_old_digest_reaches_the_file() {
    let sandbox = Sandbox::new("collision");
    for modulus in ["10007", "90008"] {
        let main = format!(
            "// Problem 14\nconst MOD: u64 = {modulus};\n\
             fn main() {{\n    println!(\"{{}}\", 5 % MOD);\n}}\n"
        );
        sandbox.problem("echo", "", &main);
        sandbox.expect(&["submit", "echo"], 0, &[]);
        assert!(sandbox.read("target/submit/echo.rs").contains(modulus));
    }
}

#[test]
fn whatever_is_deleted_or_cut_short_is_made_again() {
    let sandbox = Sandbox::warm("deleted");
    let generator = "size.count(rng, 1..=100_000).to_string()";
    sandbox.round("a", "input! { n: u32 } assert!(n <= 1000); println!()", None, generator);
    sandbox.case("a/1", "1", "");
    let is_rejected = || sandbox.expect(&["submit", "a"], 1, &["1 passed", "RE   the largest"]);
    is_rejected();
    sandbox.kept(".in").iter().for_each(|input| fs::remove_file(input).unwrap());
    is_rejected();
    for file in sandbox.kept("").iter().filter(|file| !file.ends_with("index")) {
        fs::remove_file(file).and_then(|()| fs::write(file, "1")).unwrap();
    }
    is_rejected();
}
