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

#[test]
fn a_slow_naive_solution_gets_the_sizes_that_it_answers_quickly() {
    let sandbox = Sandbox::warm("slow naive");
    let generator = "words([size.0.min(99) as i64, rng.int(1..=1000)])";
    let echo = r#"input! { n: u8, x: u32 } println!("{x}");"#;
    sandbox.round("a", echo, Some(&format!("{echo} while n > 3 {{}}")), generator);
    let omission = "sizes above 3, as the naive solution can take more than";
    sandbox.expect(&["stress", "a", "--cases", "500"], 0, &["500 cases agree", omission]);
    sandbox.expect(&["submit", "a"], 0, &["40 small inputs, against the naive solution", omission]);

    // This mistake first shows after the sizes have been cut.
    let naive = format!("{echo} while n > 2 {{}}");
    sandbox.round("a", &format!("{echo} assert!(n > 2 || x % 100 != 7);"), Some(&naive), generator);
    let found = sandbox.expect(&["stress", "a"], 1, &["RE ", "a --size 2 --seed 1 --cases"]).output;
    let (_, command) = found.trim_end().split_once("Repeat with: ringside ").unwrap();
    let first_line = found.lines().next().unwrap();
    sandbox.expect(&Vec::from_iter(command.split(' ')), 1, &[first_line]);
}

#[test]
fn a_rare_slow_input_is_left_out_and_cuts_no_size() {
    let sandbox = Sandbox::warm("rarely slow");
    let generator = "words([size.0 as i64, rng.int(1..=1000)])";
    let echo = r#"input! { n: u8, x: u32 } println!("{x}");"#;
    let naive = format!("{echo} while n > 1 && x % 50 == 42 {{}}");
    sandbox.round("a", echo, Some(&naive), generator);
    let said = sandbox.expect(&["stress", "a", "--cases", "300"], 0, &["input(s), such as the"]);
    assert!(!said.output.contains("sizes above"));
    sandbox.round("a", &format!("{echo} assert!(n < 24);"), Some(&naive), generator);
    sandbox.expect(&["stress", "a", "--no-shrink"], 1, &["and size 24"]);
}

#[test]
fn a_naive_solution_that_never_ends_is_called_slow() {
    let sandbox = Sandbox::warm("endless naive");
    sandbox.round("a", "", Some("loop {}"), "size.count(rng, 1..=9).to_string()");
    sandbox.expect(&["submit", "a"], 0, &["takes more than 2 s even on an input of size 1"]);
}

#[cfg(unix)]
#[test]
fn a_generator_whose_seed_does_not_decide_is_named() {
    let sandbox = Sandbox::new("unsteady");
    let stress = |generator: &str, command: &str, status, said: &str| {
        sandbox.script("files/bin/generate", generator);
        let flags = ["--naive", "act cat", "--command", command, "--generator", "generate"];
        let stress = [&["stress", "echo", "--no-shrink", "--cases", "100"], &flags[..]].concat();
        sandbox.expect(&stress, status, &[said]).output
    };
    stress("echo $(($1 % 7))", "act cat", 0, "but only 7 differ\n");
    stress("echo $1", "act cat", 0, "a second)\n");
    let counter = "echo >> count; echo $(($(wc -l < count) / 4))";
    stress(counter, "act cat", 0, "differ: the generator gives other inputs for one seed");
    for generator in ["date +%s", "echo $$"] {
        assert!(!stress(generator, "act say=no", 1, "cannot be repeated").contains("Repeat with"));
    }
}
