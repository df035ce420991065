//! The whole output of `check`, `stress` and `submit`, so that a lost or an extra line shows.
//!
//! A file in `tests/transcripts` has each command after `$`, then its standard output, its standard
//! error after `!`, and its status.

use crate::sandbox::{temporary, Sandbox};
use std::fs;

const SUM: &str = r#"input! { a: [i32] } println!("{}", a.iter().map(|&x| x as i64).sum::<i64>())"#;
const LIST: &str = r#"let n = size.count(rng, 1..=50_000);
    format!("{n}\n{}\n", words((0..n).map(|_| rng.int(1..=90_000))))"#;
const NUMBER: &str = r#"format!("{}\n", size.count(rng, 2..=1000))"#;

/// Without what varies: paths, padding, and each number that has one of `UNITS` after it.
fn masked(text: &[u8], sandbox: &Sandbox) -> String {
    const UNITS: [&str; 5] = [" ms", " MB", "%", " a second", " bytes)"];
    let text = String::from_utf8_lossy(text).replace(sandbox.root.to_str().unwrap(), "ROOT");
    let (mut masked, mut rest) = (String::new(), &text[..]);
    while let Some(letter) = rest.chars().next() {
        let after = rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
        let is_a_measure = UNITS.iter().any(|unit| after.starts_with(unit));
        if letter.is_ascii_digit() && (is_a_measure || masked.ends_with("' (")) {
            let gap = if masked.ends_with(' ') { " " } else { "" };
            (masked, rest) = (format!("{}{gap}#", masked.trim_end_matches(' ')), after);
        } else {
            masked.push(letter);
            rest = &rest[letter.len_utf8()..];
        }
    }
    // Only newer releases of Rust give a panicking thread's number.
    masked.replace("' (#)", "'")
}

#[track_caller]
fn replay(sandbox: &Sandbox, name: &str) {
    let path = format!("{}/tests/transcripts/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let expected = fs::read_to_string(&path).unwrap();
    let mut found = String::new();
    for line in expected.lines().filter_map(|line| line.strip_prefix("$ ")) {
        let run = sandbox.command(&Vec::from_iter(line.split(' '))).output().unwrap();
        found += &format!("$ {line}\n{}", masked(&run.stdout, sandbox));
        found.extend(masked(&run.stderr, sandbox).lines().map(|line| format!("! {line}\n")));
        found += &format!("[{}]\n\n", run.status.code().unwrap());
    }
    let copy = temporary(&format!("{name}.txt"));
    fs::write(&copy, &found).unwrap();
    assert!(found == expected, "compare {path} with {}:\n{found}", copy.display());
}

fn summing(name: &str, solution: &str) -> Sandbox {
    let sandbox = Sandbox::warm(&format!("transcript {name}"));
    sandbox.round("a", solution, Some(SUM), LIST);
    sandbox.case("a/one", "1\n5\n", "5\n");
    sandbox.case("a/two", "2\n3 4\n", "7\n");
    sandbox
}

#[test]
fn a_right_solution() {
    let sandbox = summing("right", SUM);
    sandbox.case("a/beyond-zero", "0\n", "0\n");
    replay(&sandbox, "right");
}

#[test]
fn a_wrong_sample() {
    replay(&summing("sample", &SUM.replace("x as i64", "x as i64 + 1")), "wrong-sample");
}

#[test]
fn a_mistake_that_the_samples_miss() {
    replay(&summing("small", &SUM.replace("iter()", "iter().take(2)")), "wrong-small");
}

#[test]
fn an_overflow() {
    replay(
        &summing(
            "overflow",
            r#"input! { a: [i32] } let mut sum = 0;
        for x in a { sum += x } println!("{sum}")"#,
        ),
        "overflow",
    );
}

#[test]
fn a_checker_and_no_naive_solution() {
    let sandbox = Sandbox::warm("transcript checker");
    sandbox.expect(&["new", "a", "--checker"], 0, &[]);
    sandbox.adopt("a", "check");
    sandbox.round("a", r#"println!("1 {}", read_value!(u32) - 1)"#, None, NUMBER);
    sandbox.case("a/ten", "10\n", "5 5\n");
    replay(&sandbox, "checker");
}

#[test]
fn an_interactive_problem() {
    let sandbox = Sandbox::warm("transcript dialogue");
    sandbox.expect(&["new", "a", "--interactive"], 0, &[]);
    sandbox.adopt("a", "interact");
    sandbox.adopt("a", "generate");
    let main = "problems/a/src/main.rs";
    sandbox.write(main, &sandbox.read(main).replace("middle + 1", "middle + 2"));
    sandbox.write("testdata/a/first.in", "4 1\n");
    replay(&sandbox, "interactive");
}

#[test]
fn a_new_problem() {
    let sandbox = Sandbox::warm("transcript new");
    sandbox.expect(&["new", "a"], 0, &[]);
    sandbox.write("testdata/a/open.in", "2\n3 4\n");
    replay(&sandbox, "new");
}
