//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/gear_train_generate.rs", "../examples/gear_train_naive.rs");

#[test]
fn bad_input_is_refused() {
    refuses("gear_train", "0000000 00000000", "expected a row of 8 characters");
    refuses("gear_train", "00000002", "a tooth, 0 or 1");
    refuses("gear_train", "00000000 00000000 00000000 00000000 1 1 0", "1 (clockwise) or -1");
}

#[test]
fn the_trace_of_gear_train_is_the_worked_one() {
    let run = binary("gear_train")
        .arg("--trace")
        .write_stdin("00100001 01000000 00000000 00000000  1  1 1")
        .assert();
    run.stdout("3\n").stderr(
        "Start\n100 001 000 000\n0+1 0+0 0+0 0+0\n000 000 000 000\n\n\
 Turn 1: gear 1 clockwise\n010 010 000 000\n0+0 0+0 0+0 0+0\n001 000 000 000\n\n",
    );
}
