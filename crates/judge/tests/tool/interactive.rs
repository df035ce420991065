//! Interactors in both protocols, and the order of verdicts when both sides fail.

use crate::Sandbox;

/// Says the input, and wants it back. `$REJECT` and `$ACCEPT` are set for the protocol.
const ECHO: &str = r#"read secret < "$1"; echo "$secret"; read reply || exit $REJECT
[ "$reply" = "$secret" ] || { echo -1; exit $REJECT; }; exit $ACCEPT"#;

fn judged(sandbox: &Sandbox, solution: &str, interactor: &str, status: i32, said: &[&str]) {
    sandbox.write("files/interactor", interactor);
    for (protocol, codes) in [("testlib", "ACCEPT=0 REJECT=1"), ("kattis", "ACCEPT=42 REJECT=43")] {
        let interactor = format!("{codes} sh interactor");
        let flags = ["--command", solution, "--interactor", &interactor, "--protocol", protocol];
        sandbox.expect(
            &[&["check", "echo", "--time-limit", "0.5"], &flags[..]].concat(),
            status,
            said,
        );
    }
}

#[test]
fn the_verdicts_come_in_the_judges_order() {
    let sandbox = Sandbox::new("dialogue");
    sandbox.write("testdata/echo/a.in", "7\n");
    judged(&sandbox, "read x; echo $x", ECHO, 0, &["AC "]);
    judged(
        &sandbox,
        "read x; echo 8; sleep 99",
        ECHO,
        1,
        &["WA ", "interactor: 7\n    solution:   8\n    interactor: -1"],
    );
    judged(&sandbox, "read x; exit 3", ECHO, 1, &["RE "]);
    judged(&sandbox, "read x; echo $x; exit 3", ECHO, 1, &["RE "]);
    judged(&sandbox, "read x", ECHO, 1, &["WA "]);
    judged(&sandbox, "while :; do :; done", ECHO, 1, &["TLE ", "past the time limit"]);
    judged(&sandbox, "read x; read y", ECHO, 1, &["TLE ", "a flush may be missing"]);
    judged(&sandbox, "exit 3", "cat > /dev/null; exit 9", 2, &["the interactor itself failed"]);
    judged(&sandbox, "echo bye", "cat > /dev/null; echo late; exit $ACCEPT", 0, &["AC "]);
    judged(&sandbox, "sleep 0.1; head -c 200000 /dev/zero", "exit $ACCEPT", 0, &["AC "]);
}

#[test]
fn a_checker_judges_what_a_testlib_interactor_wrote() {
    let sandbox = Sandbox::new("notes");
    sandbox.write("testdata/echo/a.in", "");
    sandbox.write("files/interactor", r#"cat > "$2""#);
    sandbox.write("files/checker", r#"grep -q good "$2""#);
    for (solution, status) in [("echo good", 0), ("echo bad", 1)] {
        sandbox.expect(
            &[
                "check",
                "echo",
                "--command",
                solution,
                "--interactor",
                "sh interactor",
                "--checker",
                "sh checker",
            ],
            status,
            &[],
        );
    }
}

#[test]
fn when_both_sides_fail_the_verdict_is_no_race() {
    let sandbox = Sandbox::new("race");
    (0..40).for_each(|case| sandbox.write(&format!("testdata/echo/{case}.in"), "7\n"));
    sandbox.write("files/interactor", ECHO);
    let racers = [
        ("read x; echo 8; read y; exit 3", "WA "),
        ("read x; echo 8; exit 3", "WA "),
        ("exit 3", "RE "),
    ];
    for (solution, verdict) in racers {
        let flags =
            ["check", "echo", "--command", solution, "--interactor", "REJECT=1 sh interactor"];
        let output = sandbox.expect(&flags, 1, &[]);
        assert!(
            output.lines().filter(|line| line.starts_with(verdict)).count() == 40
                && !output.contains("second run"),
            "{output}"
        );
    }
}
