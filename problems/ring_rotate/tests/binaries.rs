//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/ring_rotate_generate.rs", "../examples/ring_rotate_naive.rs");

#[test]
fn errors_say_where_and_what() {
    refuses(
        "ring_rotate",
        "2 2 1\n1 2\n3   x7\n",
        "error: line 3, column 5: expected a cell value, found \"x7\"\n",
    );
    refuses(
        "ring_rotate",
        "2 2 1\n1 2\n3\n",
        "error: line 4: expected a cell value, found the end of input\n",
    );
    refuses("ring_rotate", "1 1 1 2147483648", "must be from -2147483648 to 2147483647");
    refuses("ring_rotate", "1 1 1000000000000000001 1", "the number of steps");
    refuses("ring_rotate", "10000 10001 1", "the number of columns must be from 1 to 10000");
}

#[cfg(target_os = "linux")]
#[test]
fn a_declared_size_allocates_nothing() {
    let mut capped = assert_cmd::Command::new("sh");
    capped.args(["-c", "ulimit -v 65536 && exec \"$0\"", DEFAULT_BINARY]);
    capped.write_stdin("10000 10000 1\n1 2 3\n").assert().code(2).stdout("");
}

#[test]
fn the_input_may_be_a_file() {
    let path = format!("{}/a grid.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "2 2 1 1 2 3 4").unwrap();
    binary("ring_rotate").arg(&path).assert().success().stdout("2 4\n1 3\n");
    // The extra token lies beyond the first read.
    std::fs::write(&path, format!("2 2 1 1 2 3 4{}5", " ".repeat(200_000))).unwrap();
    let run = binary("ring_rotate").arg(&path).assert().code(2).stdout("");
    run.stderr(predicates::str::starts_with("error: line 1, column 200014"));
    binary("ring_rotate").args([&path, &path]).assert().code(2).stdout("");
    let run = binary("ring_rotate").arg("no such file").assert().code(1);
    run.stderr(predicates::str::starts_with("error: cannot open \"no such file\""));
}

#[test]
fn the_trace_draws_each_ring() {
    let run =
        binary("ring_rotate").arg("--trace").write_stdin("3 3 17  1 2 3 4 5 6 7 8 9").assert();
    let before = "Before ring 1\n1 2 3\n4 5 6\n7 8 9\n\n";
    let after = "Turned by 1\n2 3 6\n1 5 9\n4 7 8\n\n";
    run.stdout("2 3 6\n1 5 9\n4 7 8\n").stderr(format!("{before}{after}"));
}

#[test]
fn a_grid_whose_lines_are_not_its_rows_is_refused() {
    refuses("ring_rotate", "2 2 1\n1 2 3\n4 5 6\n", "line 2: expected a row of 2, found one of 3");
    refuses("ring_rotate", "3 2 1\n1 2 3\n4 5 6\n", "the two sizes are swapped");
    refuses("ring_rotate", "2 2 1\n1 2\n3\n", "line 4: expected a cell value, found the end");
    binary("ring_rotate").write_stdin("2 2 1\n1 2 3 4").assert().success().stdout("2 4\n1 3\n");
}

#[allow(dead_code)]
#[path = "../examples/ring_rotate_textbook.rs"]
mod textbook;

#[test]
fn the_textbook_program_agrees_or_stops() {
    testkit::problem_tests::check_textbook(&PROBLEM, textbook::solve, true);
    for input in ["2 2 1 1 2 3", "2 2 -1 1 2 3 4"] {
        assert!(textbook::solve(input).is_err(), "{input}");
    }
}
