//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/ice_storm_generate.rs", "../examples/ice_storm_naive.rs");

#[test]
fn bad_input_is_refused() {
    refuses("ice_storm", "1 1 1 2 3 4 2", "a level must be from 0 to 1");
    refuses("ice_storm", "11 1", "N must be from 0 to 10");
}

#[test]
fn the_trace_of_ice_storm_is_the_worked_one() {
    let run = binary("ice_storm").arg("--trace").write_stdin("1 1  1 2  3 4  1").assert();
    run.stdout("6\n3\n")
        .stderr("Start: total 10\n1 2\n3 4\n\nStorm 1, level 1: total 6\n2 0\n3 1\n\n");
}

#[test]
fn a_row_astray_is_refused() {
    refuses("ice_storm", "1 1\n1 2 3\n4\n0", "line 2: expected a row of 2, found one of 3");
}
