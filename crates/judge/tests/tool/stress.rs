use crate::Sandbox;

#[test]
fn a_new_problem_goes_from_a_bug_to_a_submission() {
    let sandbox = Sandbox::new("loop");
    sandbox.expect(&["new", "add-up"], 0, &["problems/add-up"]);
    let path = "problems/add-up/src/main.rs";
    let right = sandbox.read(path);
    sandbox.write(path, &right.replace("values.iter()", "values.iter().take(3)"));

    let report = [
        "WA ",
        "    4\n    1 1 1 1\nExpected:\n    4\nFound:\n    3\n",
        "Repeat with: scripts/stress add-up --seed 7 --cases",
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
    sandbox.write("files/generate", "echo $(($2 * 100))");
    let naive = "read n; [ \"$n\" -ge 0 ] && echo $n";
    let stress = |command, naive, status, texts: &[&str]| {
        let flags =
            ["--generator", "sh generate", "--naive", naive, "--command", command, "--cases", "40"];
        sandbox.expect(&[&["stress", "echo"], &flags[..]].concat(), status, texts);
    };
    stress("cat", naive, 0, &["40 cases agree"]);
    stress(
        "read n; [ $n -lt 150 ] && echo $n",
        naive,
        1,
        &["RE ", "to 4:\n    150\n", "--generator 'sh generate'"],
    );
    stress("cat", "echo warning: odd >&2", 2, &["the naive solution does not accept"]);
    sandbox.expect(&["stress", "echo"], 2, &["has no example echo_naive"]);
}
