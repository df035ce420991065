use crate::Sandbox;

#[test]
fn a_new_problem_goes_from_a_bug_to_a_submission() {
    let sandbox = Sandbox::warm("loop");
    sandbox.expect(&["new", "add-up"], 0, &["problems/add-up"]);
    sandbox.adopt("add-up", "naive");
    let path = "problems/add-up/src/main.rs";
    let right = sandbox.read(path);
    sandbox.write(path, &right.replace("values.iter()", "values.iter().take(3)"));

    let report = [
        "WA ",
        "    4\n    1 1 1 1\nExpected:\n    4\nFound:\n    3\n",
        "Repeat with: ringside stress add-up --seed 7 --cases",
    ];
    sandbox.expect(&["stress", "add-up", "--seed", "7", "--save"], 1, &report);
    assert_eq!(sandbox.read("testdata/add-up/stress-1.in"), "4\n1 1 1 1\n");
    sandbox.expect(&["stress", "add-up", "--save"], 1, &["Already saved"]);
    sandbox.expect(&["check", "add-up"], 1, &["0 passed, 1 failed"]);

    sandbox.write(path, &right);
    sandbox.expect(&["stress", "--cases", "50"], 0, &["add-up: 50 cases agree"]);
    sandbox.expect(
        &["check", "add-up", "--bundled", "--edition", "2024"],
        0,
        &["1 passed, 0 failed"],
    );
}

#[test]
fn any_three_programs_can_be_given() {
    let sandbox = Sandbox::new("commands");
    let naive = "act within=0..9999";
    let stress = |command, naive, status, texts: &[&str]| {
        let flags = [
            "--generator",
            "act size-times=100",
            "--naive",
            naive,
            "--command",
            command,
            "--cases",
            "40",
        ];
        sandbox.expect(&[&["stress", "echo"], &flags[..]].concat(), status, texts);
    };
    stress("act cat", naive, 0, &["40 cases agree"]);
    stress(
        "act within=0..150",
        naive,
        1,
        &["RE ", "to 4:\n    200\n", "Repeat with", "act size-times=100"],
    );
    stress("act cat", "act warn=warning:odd", 2, &["the naive solution does not accept"]);
    sandbox.expect(&["stress", "echo"], 2, &["has no example echo_naive"]);
}

#[test]
fn a_generator_that_ignores_its_seed_is_named() {
    let sandbox = Sandbox::new("seedless");
    let stress = |generator, status, said| {
        let flags = [
            "--naive",
            "act cat",
            "--command",
            "act cat",
            "--cases",
            "100",
            "--generator",
            generator,
        ];
        sandbox.expect(&[&["stress", "echo"], &flags[..]].concat(), status, &[said]);
    };
    stress("act say=5", 2, "the generator ignores its seed");
    stress("act argument=2", 0, "only 10 differ: the generator ignores its seed");
}

#[test]
fn a_failure_can_be_kept_as_it_was() {
    let sandbox = Sandbox::new("saving");
    sandbox.case("echo/data/sample/1", "", "");
    let flags = [
        "--generator",
        "act \"say=9 8 7\"",
        "--naive",
        "act say=1",
        "--command",
        "act cat",
        "--no-shrink",
        "--save",
    ];
    let stress = [&["stress", "echo"], &flags[..]].concat();
    sandbox.expect(&stress, 1, &["as generated:\n    9 8 7\n", "Saved as"]);
    sandbox.expect(
        &["check", "echo", "--command", "act cat"],
        1,
        &["echo/stress-1", "1 passed, 1 failed"],
    );
}
