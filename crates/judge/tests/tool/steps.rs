//! No step of `submit` is left out in silence, and neither is a checker or an input.

use crate::Sandbox;

const NUMBER: &str = r#"format!("{}\n", size.count(rng, 2..=200_000))"#;
const SPLIT: &str = r#"println!("1 {}", read_value!(u32) - 1)"#;

/// A problem that asks for two parts of N. Its checker runs `more` once it has read them.
fn splitting(name: &str, solution: &str, more: &str) -> Sandbox {
    let sandbox = Sandbox::warm(name);
    sandbox.round("a", solution, None, NUMBER);
    let checker = format!(
        r#"#![allow(unused)] fn main() {{ testkit::check(|input, actual, expected| {{
            let (n, (a, b)): (u32, (u32, u32)) = (input.read()?, actual.read()?);
            {more};
            actual.require(a + b == n, "the sum is another")
        }}) }}"#
    );
    sandbox.write("problems/a/examples/a_check.rs", &checker);
    sandbox.case("a/ten", "10", "5 5");
    sandbox
}

#[test]
fn a_checker_that_needs_no_answer_judges_the_largest_outputs() {
    let sandbox = splitting("large outputs", &SPLIT.replace(" - 1", ".min(100_000) - 1"), "");
    let said = ["WA   the largest input", "the sum is another", "failed: the largest inputs"];
    sandbox.expect(&["submit", "a"], 1, &said);
    sandbox.expect(&["check", "a", "--largest"], 1, &["WA ", "the sum is another"]);
}

#[test]
fn a_checker_that_reads_the_answer_is_said_not_to_judge() {
    let always = "expected.read::<u32>()?";
    let sandbox = splitting("needs answers", SPLIT, always);
    let needs = "the checker needs an answer";
    for has_a_case in [true, false] {
        let said = ["not judged: the output on small inputs", needs, "1 largest input(s)"];
        sandbox.expect(&["submit", "a"], 0, &said);
        let stress = ["stress", "a", "--cases", "20"];
        let said = sandbox.expect(&stress, 0, &["RAN ", "not judged: the output on 20", needs]);
        assert!(!said.output.contains("agree"));
        sandbox.expect(&["check", "a", "--largest"], 0, &["not judged", needs]);
        if has_a_case {
            std::fs::remove_dir_all(sandbox.path("testdata/a")).unwrap();
        }
    }
}

#[test]
fn a_checker_that_reads_the_answer_only_sometimes_rejects_nothing() {
    let sandbox = splitting("sometimes", SPLIT, "if n > 1000 { expected.read::<u32>()?; }");
    let said =
        ["Ready", "small inputs, against the checker", "not judged: the output on 1 largest"];
    sandbox.expect(&["submit", "a"], 0, &said);
}

#[test]
fn a_checker_that_needs_the_answer_still_rejects_what_is_invalid() {
    let sandbox =
        splitting("invalid", &SPLIT.replace(" - 1", ".min(10) - 1"), "expected.read::<u32>()?");
    sandbox.expect(&["stress", "a"], 1, &["WA ", "the sum is another"]);
}

#[test]
fn a_checker_that_accepts_anything_with_no_answer_has_not_judged() {
    let sandbox = splitting("vacuous", SPLIT, "");
    let stress = ["stress", "a", "--cases", "9", "--checker", "act"];
    for solution in ["act say=1", "act"] {
        let stress = [&stress[..], &["--command", solution]].concat();
        sandbox.expect(&stress, 0, &["RAN ", "not judged: the output on 9"]);
    }
}

#[test]
fn a_score_that_needs_the_answer_is_no_failure_without_one() {
    let points = r#"let best = expected.read::<f64>().unwrap_or(0.0);
        eprintln!("points {}", 1.0 / best); std::process::exit(7)"#;
    let sandbox = splitting("relative score", SPLIT, points);
    sandbox.expect(&["submit", "a"], 0, &["Ready", "the checker needs an answer"]);
}

#[test]
fn every_step_runs_after_a_fault_of_the_streams() {
    let sandbox = Sandbox::warm("every step");
    let solution = r#"input! { n: u32 } std::hint::black_box(n * n);
        if n == 0 { std::io::stdin().lines().count(); } println!("{n}")"#;
    sandbox.round("a", solution, None, NUMBER);
    sandbox.case("a/1", "1", "2");
    let steps = ["FAIL input and output", "0 passed, 1 failed", "40 small inputs", "at random"];
    let summary = ["failed: the streams, the cases, overflow checks"];
    sandbox.expect(&["submit", "a", "--force"], 0, &[&steps[..], &summary, &["Forced"]].concat());
    sandbox.expect(&["submit", "a"], 1, &[&steps[..], &summary, &["Held back"]].concat());
}

#[test]
fn an_input_past_a_bound_is_left_out_and_never_edited() {
    let sandbox = Sandbox::warm("bounded");
    sandbox.expect(&["new", "a"], 0, &[]);
    sandbox.adopt("a", "naive");
    sandbox.adopt("a", "generate");
    let manifest = sandbox.read("problems/a/Cargo.toml");
    let bound = |most: &str| {
        sandbox.write("problems/a/Cargo.toml", &manifest.replace("# tolerance = 1e-6", most))
    };
    bound("at-most = [5]");
    let past = "left out since they are past the setting at-most";
    sandbox.expect(
        &["stress", "a", "--cases", "250"],
        0,
        &["cases agree", "of the 250 inputs", past],
    );
    let said = sandbox.expect(&["submit", "a"], 0, &["15 of the 15 largest inputs", past]);
    assert!(!said.output.contains("at random"), "{}", said.output);
    sandbox.expect(&["check", "a", "--largest"], 1, &["none of its largest inputs could be run"]);
    bound("at-most = [0]");
    sandbox.expect(&["stress", "a", "--cases", "9"], 2, &["nothing was run"]);
}

#[test]
fn a_scored_case_records_only_its_input_and_needs_a_finite_score() {
    let sandbox = Sandbox::warm("scored recipe");
    sandbox.round("a", "println!(\"3\")", None, NUMBER);
    sandbox.write("testdata/a/large.gen", "seed 2\n");
    let said =
        sandbox.expect(&["check", "a", "--record", "--checker", "act score"], 0, &["3 points"]);
    assert!(!said.errors.contains("gets no answer"), "{}", said.errors);
    let recipe = sandbox.read("testdata/a/large.gen");
    assert!(recipe.contains("input siphash:") && !recipe.contains("output"), "{recipe}");
    for score in ["inf", "NaN", "many"] {
        sandbox.round("a", &format!("println!(\"{score}\")"), None, NUMBER);
        let said = ["the checker itself failed: its score is not a number", score];
        sandbox.expect(&["submit", "a", "--checker", "act score"], 2, &said);
        sandbox.expect(&["submit", "a", "--checker", "act score", "--force"], 0, &["Forced"]);
    }
}

#[test]
fn a_panic_names_the_line_that_the_user_wrote() {
    let sandbox = Sandbox::new("panic lines");
    sandbox.package("crates/kit", "");
    let twice = "\n\n\npub fn first(n: usize) {\n    assert!(n != 0);\n}\n\n\n\
        // Unused.\npub fn unused(n: usize) {\n    assert!(n != 0);\n}\n\
        pub fn last(n: usize) {\n    assert!(n != 0);\n}\n";
    sandbox.write("crates/kit/src/lib.rs", &twice.replace("usize", "u8"));
    sandbox.write("problems/echo/src/part.rs", twice);
    let main = "mod part;\n\n\n\nfn main() {\n    let n = std::io::stdin().lines().count();\n\
        #[cfg(not(ONLINE_JUDGE))]\n    assert!(n != 1);\n    assert!(n != 1);\n\
        part::first(n ^ 2); part::last(n ^ 3); kit::first(n as u8 ^ 4); kit::last(n as u8 ^ 5);\n}";
    sandbox.problem("echo", "[dependencies]\nkit.path = \"../../crates/kit\"", main);
    let places = [
        "echo/src/main.rs:9",
        "echo/src/part.rs:5",
        "echo/src/part.rs:14",
        "kit/src/lib.rs:5",
        "kit/src/lib.rs:14",
    ];
    for (lines, place) in (1..).zip(places) {
        sandbox.case("echo/a", &"\n".repeat(lines), "");
        sandbox.expect(&["submit", "echo"], 1, &[&format!("{place}:")]);
    }
    let with_paths = "pub fn last(n: usize) -> usize {\n    kit::ONE / (n ^ 3)\n}\n\
        pub fn first(n: usize) -> usize {\n    crate::part::last(n ^ 1) + 1\n}";
    sandbox.write("problems/echo/src/part.rs", with_paths);
    sandbox.write(
        "crates/kit/src/lib.rs",
        &(sandbox.read("crates/kit/src/lib.rs") + "pub const ONE: usize = 1;"),
    );
    sandbox.case("echo/a", "", "");
    sandbox.expect(&["submit", "echo"], 1, &["echo/src/part.rs:2:"]);
}
