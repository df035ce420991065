//! Generated cases, the largest inputs, wrong solutions and a judge's own cases.

use crate::Sandbox;

#[test]
fn a_generated_case_goes_from_a_seed_to_a_verdict() {
    let sandbox = Sandbox::warm("generated");
    sandbox.expect(&["new", "sum"], 0, &[]);
    sandbox.adopt("sum", "naive");
    sandbox.write("testdata/sum/many.gen", "# a comment\r\nseed 3\r\nsize 50");
    sandbox.expect(&["check", "sum"], 1, &["no digests yet"]);
    sandbox.expect(&["check", "sum", "--record"], 0, &["1 passed"]).notes(&["recorded sum/many"]);
    sandbox.expect(
        &["check", "sum", "--command", "act say=0"],
        1,
        &["WA ", "line 1, column 1\n    expected \""],
    );

    let generator = "problems/sum/examples/sum_generate.rs";
    sandbox.write(
        generator,
        &sandbox.read(generator).replace("rng.int(1..=most)", "rng.int(2..=most)"),
    );
    sandbox.expect(&["check", "sum"], 1, &["FAIL sum/many", "the generator has changed"]);
    sandbox.write("testdata/sum/many.gen", "sead 3");
    sandbox.expect(&["check", "sum"], 1, &["found \"sead 3\""]);

    sandbox.expect(
        &["check", "sum", "--largest", "--memory-limit", "256"],
        0,
        &["seed 1", "corner-2", "%", "3 passed"],
    );
    let slow = ["check", "sum", "--largest", "--time-limit", "0.2", "--command", "act spin"];
    sandbox.expect(&slow, 1, &["TLE "]);
    let heavy = "act hog=40";
    sandbox
        .expect(&["check", "sum", "--largest", "--memory-limit", "64", "--command", heavy], 0, &[])
        .notes(&["more than half"]);
}

#[test]
fn the_cases_must_catch_each_wrong_solution() {
    let sandbox = Sandbox::new("wrong");
    sandbox.case("echo/a", "1\n", "1\n");
    let program = "// WA echo: prints 1 whatever it reads.\nfn main() { println!(\"1\") }";
    sandbox.write("problems/echo/wrong/constant.rs", program);
    sandbox.expect(&["check", "echo", "--wrong"], 1, &["it must get WA, but it passes every case"]);
    sandbox.case("echo/b", "2\n", "2\n");
    sandbox.expect(&["check", "echo", "--wrong"], 0, &["caught by echo/b"]);
    sandbox.write("problems/echo/wrong/constant.rs", &program.replace("WA", "TLE"));
    sandbox.expect(&["check", "echo", "--wrong"], 1, &["it must get TLE, but it got WA on echo/b"]);
    sandbox.write("problems/echo/wrong/constant.rs", "fn main() {}");
    sandbox.expect(&["check", "echo", "--wrong"], 1, &["it needs comments such as"]);
}

#[test]
fn a_judges_number_selects_its_own_cases_and_limits() {
    let sandbox = Sandbox::new("sites");
    let settings = r#"[package.metadata.judge]
        links = ["https://www.acmicpc.net/problem/1", "https://cses.fi/problemset/task/2"]
        site.boj_1 = { at-most = [20], tolerance = 0.5 }"#;
    sandbox.package("problems/echo", settings);
    sandbox.case("echo/small", "20\n", "21\n");
    sandbox.case("echo/large", "21\n", "21\n");
    sandbox.case("echo/beyond-all", "0\n", "1\n");
    sandbox.expect(&["check", "boj_1"], 0, &["2 left out", "1 passed"]);
    sandbox.expect(&["check", "cses_2"], 1, &["1 left out", "1 passed, 1 failed"]);
}

#[test]
fn a_generator_that_fails_while_shrinking_loses_nothing() {
    let sandbox = Sandbox::new("fragile");
    let flags = [
        "stress",
        "echo",
        "--generator",
        "act only-seed=1 say=5",
        "--naive",
        "act within=5..6",
        "--command",
        "act say=6",
    ];
    sandbox.expect(&flags, 1, &["to 2:\n    5\n"]).notes(&["warning: while shrinking"]);
}
