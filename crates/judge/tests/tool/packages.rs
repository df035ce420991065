//! Packages of Kattis and of Library Checker, judged by their own rules.

use crate::Sandbox;

/// Checks a program that says `output` against a package whose one answer is `Yes 0.5`.
pub fn check(sandbox: &Sandbox, rules: &str, output: &str, status: i32, said: &str) {
    sandbox.write("files/p/problem.yaml", rules);
    sandbox.write("files/p/data/secret/g/1.in", "ping\n");
    sandbox.write("files/p/data/secret/g/1.ans", "Yes 0.5\n");
    sandbox.expect(&["check", "echo", "--testdata", "p", "--command", output], status, &[said]);
}

#[test]
fn the_default_validator_takes_its_flags() {
    let sandbox = Sandbox::new("default-validator");
    let (close, tolerant) = ("act \"say=Yes 0.5000001\"", "validator_flags: float_tolerance 1e-6");
    check(&sandbox, "name: A", "act say=yes say=0.5", 0, "AC ");
    check(&sandbox, "validator_flags: case_sensitive", "act \"say=yes 0.5\"", 1, "WA ");
    check(&sandbox, "name: A", close, 1, "WA ");
    check(&sandbox, tolerant, close, 0, "AC ");
    check(&sandbox, "validator_flags: float_relative_tolerance 1e-7", close, 1, "WA ");
    check(&sandbox, "validator_flags: sloppy", close, 2, "\"sloppy\" is not supported");
    check(&sandbox, "limits: {memory: 64}", close, 2, "braces in problem.yaml");
    check(&sandbox, "type: multi-pass", close, 2, "\"multi-pass\" is not supported");
    check(&sandbox, "type: interactive", "act", 2, "needs an output validator");
    sandbox.write(
        "files/p/data/secret/test_group.yaml",
        "output_validator_args: [float_tolerance, '1e-6']",
    );
    check(&sandbox, "name: A", close, 0, "AC ");
}

/// Its flags say what it is to do.
const VALIDATOR: &str = r#"fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let heard = || std::io::stdin().lines().flatten().next().unwrap_or_default();
    let feedback = |file: &str| std::fs::write(format!("{}{file}", arguments[2]), heard()).is_ok();
    let accepts = match &arguments[3..].join(" ")[..] {
        "so be" => heard() == "it",
        "ping" => { println!("ping"); heard() == "ping" }
        file => feedback(file),
    };
    std::process::exit(if accepts { 42 } else { 43 });
}"#;

#[test]
fn a_packages_validator_decides() {
    let sandbox = Sandbox::new("own-validator");
    sandbox.write("files/p/output_validators/v/validator.rs", VALIDATOR);
    let rules = |kind: &str, flags: &str| format!("validation: {kind}\nvalidator_flags: {flags}");
    check(&sandbox, &rules("custom", "so be"), "act say=it", 0, "AC ");
    check(&sandbox, &rules("custom", "so be"), "act say=Yes say=0.5", 1, "WA ");
    check(&sandbox, &rules("custom interactive", "ping"), "act repeat", 0, "AC ");
    check(&sandbox, &rules("custom interactive", "ping"), "act", 1, "WA ");
    check(&sandbox, &rules("custom", "nextpass.in"), "act", 2, "a second pass");
    sandbox.write("files/p/data/sample/0.in", "");
    check(&sandbox, &rules("custom score", "score.txt"), "act say=1.25", 0, "2.5 points in all");
}

#[test]
#[cfg_attr(windows, ignore = "it needs a C++ compiler, which Windows may lack")]
fn library_checkers_checker_is_built_and_asked() {
    let sandbox = Sandbox::new("library-checker");
    // It takes any output that is not empty.
    let checker = "#include \"testlib.h\"\nint main(int, char **paths) { return getc(fopen(paths[2], \"r\")) == EOF; }";
    for (file, text) in [
        ("common/testlib.h", "#include <stdio.h>"),
        ("sample/p/checker.cpp", checker),
        ("sample/p/info.toml", "timelimit = 2.0"),
        ("sample/p/in/a.in", ""),
        ("sample/p/out/a.out", "1"),
    ] {
        sandbox.write(&format!("files/{file}"), text);
    }
    sandbox.expect(
        &["check", "echo", "--testdata", "sample/p", "--command", "act say=2"],
        0,
        &["AC "],
    );
    sandbox.expect(&["check", "echo", "--testdata", "sample/p", "--command", "act"], 1, &["WA "]);
}

#[test]
fn a_scored_problem_needs_no_answers_and_can_be_submitted() {
    let sandbox = Sandbox::new("scored");
    sandbox.write("testdata/echo/a.in", "3");
    sandbox.write("testdata/echo/b.in", "4.5");
    sandbox.expect(
        &["submit", "echo", "--checker", "act score"],
        0,
        &["7.5 points in all", "Ready"],
    );
}
