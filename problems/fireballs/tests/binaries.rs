//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/fireballs_generate.rs", "../examples/fireballs_naive.rs");

#[test]
fn bad_input_is_refused() {
    refuses("fireballs", "4 1 1 0 1 1 1 0", "a ball's row must be from 1 to 4");
    refuses("fireballs", "4 1 1 1 1 1 1 8", "a heading must be from 0 to 7");
    refuses("fireballs", "2 5 1", "the number of balls must be from 0 to 4");
}

#[test]
fn the_trace_of_fireballs_is_the_worked_one() {
    let run =
        binary("fireballs").arg("--trace").write_stdin("3 2 2  1 1 9 1 2  1 3 7 1 6").assert();
    run.stdout("12\n").stderr(
        "Move 0: 2 balls of mass 16\n9 . 7\n. . .\n. . .\n\n\
 Move 1: 4 balls of mass 12\n . 12  .\n .  .  .\n .  .  .\n\n\
 Move 2: 4 balls of mass 12\n3 . 3\n. 3 .\n. 3 .\n\n",
    );
}
