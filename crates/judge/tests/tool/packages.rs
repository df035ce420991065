//! Packages of Kattis and of Library Checker, judged by their own rules.

use crate::Sandbox;

/// Checks a program that says `output` against a package whose one answer is `Yes 0.5`.
fn check(sandbox: &Sandbox, rules: &str, output: &str, status: i32, said: &str) {
    sandbox.write("files/p/problem.yaml", rules);
    sandbox.write("files/p/data/secret/g/1.in", "ping\n");
    sandbox.write("files/p/data/secret/g/1.ans", "Yes 0.5\n");
    sandbox.expect(&["check", "echo", "--testdata", "p", "--command", output], status, &[said]);
}

#[test]
fn the_default_validator_takes_its_flags() {
    let sandbox = Sandbox::new("default-validator");
    let (close, tolerant) = ("echo Yes 0.5000001", "validator_flags: float_tolerance 1e-6");
    check(&sandbox, "name: A", "echo yes; echo 0.5", 0, "AC ");
    check(&sandbox, "validator_flags: case_sensitive", "echo yes 0.5", 1, "WA ");
    check(&sandbox, "name: A", close, 1, "WA ");
    check(&sandbox, tolerant, close, 0, "AC ");
    check(&sandbox, "validator_flags: float_relative_tolerance 1e-7", close, 1, "WA ");
    check(&sandbox, "validator_flags: sloppy", close, 2, "\"sloppy\" is not supported");
    check(&sandbox, "limits: {memory: 64}", close, 2, "braces in problem.yaml");
    check(&sandbox, "type: multi-pass", close, 2, "\"multi-pass\" is not supported");
    check(&sandbox, "type: interactive", "true", 2, "needs an output validator");
    sandbox.write(
        "files/p/data/secret/test_group.yaml",
        "output_validator_args: [float_tolerance, '1e-6']",
    );
    check(&sandbox, "name: A", close, 0, "AC ");
}

#[test]
fn a_packages_validator_decides() {
    let sandbox = Sandbox::new("own-validator");
    let validator = |text| sandbox.write("files/p/output_validators/v/run", text);
    validator("[ \"$4 $5\" = 'so be' ] && [ \"$(cat)\" = it ] && exit 42; exit 43");
    let custom = "validation: custom\nvalidator_flags: so be";
    check(&sandbox, custom, "echo it", 0, "AC ");
    check(&sandbox, custom, "echo Yes 0.5", 1, "WA ");
    validator("cat \"$1\"; read reply; [ \"$reply\" = ping ] && exit 42; exit 43");
    check(&sandbox, "validation: custom interactive", "head -n 1", 0, "AC ");
    check(&sandbox, "validation: custom interactive", "true", 1, "WA ");
    std::os::unix::fs::symlink("p/data", sandbox.0.join("files/link")).unwrap();
    sandbox.expect(
        &["check", "echo", "--testdata", "link", "--command", "true"],
        1,
        &["interactor"],
    );
    validator("touch \"$3\"nextpass.in; exit 42");
    check(&sandbox, custom, "true", 2, "a second pass");
    validator("cat > \"$3\"score.txt; exit 42");
    sandbox.write("files/p/data/sample/0.in", "");
    check(&sandbox, "validation: custom score", "echo 1.25", 0, "2.5 points in all");
}

#[test]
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
        &["check", "echo", "--testdata", "sample/p", "--command", "echo 2"],
        0,
        &["AC "],
    );
    sandbox.expect(&["check", "echo", "--testdata", "sample/p", "--command", "true"], 1, &["WA "]);
}

#[test]
fn a_scored_problem_needs_no_answers_and_can_be_submitted() {
    let sandbox = Sandbox::new("scored");
    sandbox.write("files/score", "echo points $(cat \"$2\") >&2; exit 7");
    sandbox.write("testdata/echo/a.in", "3");
    sandbox.write("testdata/echo/b.in", "4.5");
    sandbox.expect(
        &["submit", "echo", "--checker", "sh score"],
        0,
        &["7.5 points in all", "Ready"],
    );
}
