//! Interactors in both protocols, and the order of verdicts when both sides fail.

use crate::Sandbox;

/// Says the input, and wants it back.
const QUIZ: &str = "act quiz=ACCEPT:REJECT";
/// Wine counts the time that `cmd` takes to start.
const TIME_LIMIT: &str = if cfg!(windows) { "3" } else { "0.5" };

#[track_caller]
fn judged(sandbox: &Sandbox, solution: &str, interactor: &str, status: i32, said: &[&str]) {
    for (protocol, accept, reject) in [("testlib", "0", "1"), ("kattis", "42", "43")] {
        let interactor = interactor.replace("ACCEPT", accept).replace("REJECT", reject);
        let flags = ["--command", solution, "--interactor", &interactor, "--protocol", protocol];
        let check = [&["check", "echo", "--time-limit", TIME_LIMIT], &flags[..]].concat();
        sandbox.expect(&check, status, said);
    }
}

#[test]
fn the_verdicts_come_in_the_judges_order() {
    let sandbox = Sandbox::new("dialogue");
    sandbox.write("testdata/echo/a.in", "7\n");
    judged(&sandbox, "act repeat", QUIZ, 0, &["AC "]);
    let dialogue = "interactor: 7\n    solution:   8\n    interactor: -1";
    judged(&sandbox, "act read say=8 sleep=99", QUIZ, 1, &["WA ", dialogue]);
    judged(&sandbox, "act read exit=3", QUIZ, 1, &["RE "]);
    judged(&sandbox, "act repeat exit=3", QUIZ, 1, &["RE "]);
    judged(&sandbox, "act read", QUIZ, 1, &["WA "]);
    judged(&sandbox, "act spin", QUIZ, 1, &["TLE ", "past the time limit"]);
    judged(
        &sandbox,
        "act read read",
        QUIZ,
        1,
        &["TLE ", "a flush may be missing", "std's stdin()"],
    );
    judged(&sandbox, "act exit=3", "act drain exit=9", 2, &["the interactor itself failed"]);
    judged(&sandbox, "act say=bye", "act drain say=late exit=ACCEPT", 0, &["AC "]);
    // Each says 30 KB before it listens.
    judged(
        &sandbox,
        "act bytes=30000 say read",
        "act bytes=30000 say read exit=ACCEPT",
        0,
        &["AC "],
    );
    judged(&sandbox, "act sleep=0.1 bytes=200000", "act exit=ACCEPT", 0, &["AC "]);
}

#[test]
fn a_checker_judges_what_a_testlib_interactor_wrote() {
    let sandbox = Sandbox::new("notes");
    sandbox.write("testdata/echo/a.in", "");
    let helpers = ["--interactor", "act save=2", "--checker", "act require=2:good"];
    for (solution, status) in [("act say=good", 0), ("act say=bad", 1)] {
        sandbox.expect(
            &[&["check", "echo", "--command", solution], &helpers[..]].concat(),
            status,
            &[],
        );
    }
}

#[test]
fn when_both_sides_fail_the_verdict_is_no_race() {
    // Without `/proc`, each failure waits a second for the interactor's last word.
    const CASES: usize = if cfg!(target_os = "linux") { 40 } else { 4 };
    let sandbox = Sandbox::new("race");
    for case in 0..CASES {
        sandbox.write(&format!("testdata/echo/{case}.in"), "7\n");
    }
    let racers = [
        ("act read say=8 read exit=3", "WA "),
        ("act read say=8 exit=3", "WA "),
        ("act exit=3", "RE "),
    ];
    for (solution, verdict) in racers {
        let flags = ["check", "echo", "--command", solution, "--interactor", "act quiz=0:1"];
        let output = sandbox.expect(&flags, 1, &[]).output;
        let count = output.lines().filter(|line| line.starts_with(verdict)).count();
        assert!(count == CASES && !output.contains("second run"), "{output}");
    }
}

#[test]
fn a_solution_that_asks_for_ever_is_too_slow() {
    let sandbox = Sandbox::new("endless questions");
    sandbox.write("testdata/echo/a.in", "");
    let flags = ["--command", "act pester", "--interactor", "act ponder exit=1"];
    sandbox.expect(&[&["check", "echo", "--time-limit", "0.3"], &flags[..]].concat(), 1, &["TLE "]);
}
