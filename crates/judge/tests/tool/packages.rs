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
    check(&sandbox, "validator: case_sensitive", close, 2, "the old key validator");
    check(&sandbox, "type: multi-pass", close, 2, "\"multi-pass\" is not supported");
    sandbox.write("files/p/output_validator/.gitkeep", "");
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
    let accepts = match &arguments[3..].join("|")[..] {
        "so|be" | "no solution|1,2|-" => heard() == "it",
        "twenty one" => heard() == "{{word}}" && [[1]] == [[{{1}}]],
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
fn arguments_and_constants_reach_a_validator_one_folder_down() {
    let sandbox = Sandbox::new("validator's arguments");
    sandbox.write("files/p/output_validator/v/validator.rs", VALIDATOR);
    let group = |list: &str| {
        sandbox
            .write("files/p/data/secret/test_group.yaml", &format!("output_validator_args: {list}"))
    };
    group(r#"["no solution", "1,2", "-"]"#);
    check(&sandbox, "name: A", "act say=it", 0, "AC ");
    check(&sandbox, "name: A", "act say=that", 1, "WA ");

    group("[twenty {{n}}]");
    let constants =
        |word: &str| format!("constants:\n  n: one\n  word: {word}\n  unused:\n    a: b");
    check(&sandbox, &constants("hello"), "act say=hello", 0, "AC ");
    check(&sandbox, &constants("bye"), "act say=hello", 1, "WA ");
    check(&sandbox, &constants("\n    value: 1_000\n    tex: $10^3$"), "act say=1000", 0, "AC ");
    check(&sandbox, &constants("*alias"), "act", 2, "in word of problem.yaml");
    group("*shared");
    check(&sandbox, "name: A", "act", 2, "in output_validator_args of test_group.yaml");
}

#[test]
fn the_default_validator_takes_bytes_as_they_are() {
    let sandbox = Sandbox::new("exact bytes");
    let judged = |rules: &str, output: &str, status, said| {
        sandbox.write("files/output", output);
        check(&sandbox, rules, "act show=output", status, said);
    };
    let strict = "validator_flags: space_change_sensitive";
    judged(strict, "yes 0.5\n", 0, "AC ");
    for output in ["Yes 0.5 \n", "Yes 0.5", "Yes 0.5\n\n", "Yes 0.5\r\n"] {
        judged(strict, output, 1, "--compare tokens would accept it; add that to the command");
    }
    judged("name: A", "\u{feff}Yes 0.5\n", 1, "WA ");
    judged("name: A", "Yes\x0b0.5\n", 0, "AC ");
}

#[test]
fn only_a_users_own_case_is_cleaned() {
    let sandbox = Sandbox::warm("raw input");
    sandbox.round(
        "count",
        r#"input! { word: Chars } println!("{}", word.len());"#,
        None,
        "String::new()",
    );
    sandbox.write("testdata/count/problem.yaml", "");
    sandbox.write("testdata/count/data/secret/1.in", "a\u{a0}b\n");
    sandbox.write("testdata/count/data/secret/1.ans", "3\n");
    sandbox.case("count/pasted", "a\u{a0}b\n", "1\n");
    sandbox.case("count/from-notepad", "ab\n", "\u{feff}2\r\n");
    sandbox.expect(&["check", "count"], 0, &["3 passed"]);
}

#[test]
fn domjudges_time_limit_counts() {
    let sandbox = Sandbox::new("domjudge");
    sandbox.package("problems/echo", "[package.metadata.judge]\ntime-limit = 0.01");
    let slow = "act sleep=0.3 say=Yes say=0.5";
    check(&sandbox, "name: A", slow, 1, "TLE ");
    sandbox.write("files/p/domjudge-problem.ini", "name = A\ntimelimit='5'\n");
    check(&sandbox, "name: A", slow, 0, "AC ");
    sandbox.write("files/p/domjudge-problem.ini", "special_compare = float\n");
    check(&sandbox, "name: A", slow, 2, "special_compare");
}

#[test]
fn a_data_folder_outside_a_package_has_no_part_left_out() {
    let sandbox = Sandbox::new("own data");
    sandbox.case("echo/data/good/a", "1", "1");
    for folder in ["invalid_moves", "bad", "valid_moves"] {
        sandbox.case(&format!("echo/data/{folder}/a"), "1", "2");
    }
    sandbox.expect(&["check", "echo"], 1, &["1 passed, 3 failed"]);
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

#[test]
fn only_a_packages_own_folders_are_left_out() {
    let sandbox = Sandbox::new("own folders");
    sandbox.write("files/p/problem.yaml", "limits:\n  output: 1\n");
    let folders = [
        "generated",
        "unsolved",
        "data/invalid_moves",
        "generators",
        "submissions",
        "data/invalid_input",
    ];
    for folder in folders {
        sandbox.write(&format!("files/p/{folder}/1.in"), "1");
        sandbox.write(&format!("files/p/{folder}/1.ans"), "2");
    }
    let check = ["check", "echo", "--testdata", "p"];
    let said = ["echo/generated/1", "echo/unsolved/1", "invalid_moves/1", "0 passed, 3 failed"];
    sandbox.expect(&check, 1, &said);
    let flood = [&check[..], &["--command", "act bytes=3000000"]].concat();
    sandbox.expect(&flood, 1, &["OLE ", "past 1 MB of output"]);
}
