//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/virus_lab_generate.rs", "../examples/virus_lab_naive.rs");

#[test]
fn bad_input_is_refused() {
    refuses("virus_lab", "2 2 2 1 0 0", "three walls need three empty cells");
    refuses("virus_lab", "15 15", "the number of columns must be from 1 to 13");
    refuses("boj_7576", "2 1 0 2", "a cell must be from -1 to 1");
    refuses("boj_7576", "5000 5001", "the number of rows must be from 1 to 5000,");
}

#[test]
fn the_trace_of_virus_lab_is_the_worked_one() {
    let run = binary("virus_lab").arg("--trace").write_stdin("2 3  2 0 0  0 0 0").assert();
    run.stdout("2\n")
        .stderr("With no new walls\n0 1 2\n1 2 3\n\nWith the best three, 2 safe\n0 W W\nW . .\n\n");
}

#[test]
fn the_trace_of_boj_7576_is_the_worked_one() {
    let run = binary("boj_7576").arg("--trace").write_stdin("3 2  1 0 -1  0 -1 0").assert();
    run.stdout("-1\n").stderr("The day on which each ripens\n0 1 #\n1 # .\n\n");
}

#[test]
fn swapped_sizes_are_refused() {
    refuses("boj_7576", "2 3\n0 1 0\n0 0 0\n", "the two sizes are swapped");
    refuses("virus_lab", "3 2\n0 0 0\n0 0 2\n", "the two sizes are swapped");
}
