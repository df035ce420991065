//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/dice_roll_generate.rs", "../examples/dice_roll_naive.rs");

#[test]
fn bad_input_is_refused() {
    refuses("dice_roll", "1 2 1 0 1 0 0 1", "the die's row must be from 0 to 0");
    refuses("dice_roll", "1 2 0 2", "the die's column must be from 0 to 1");
    refuses("dice_roll", "1 2 0 0 2 0 7 1 5", "a command must be from 1 to 4");
}

#[test]
fn the_trace_of_dice_roll_is_the_worked_one() {
    let run = binary("dice_roll").arg("--trace").write_stdin("1 2 0 0 3  0 7  1 1 2").assert();
    run.stdout("0\n0\n").stderr(
        "Command 1, right: top 0, bottom 7, north 0, south 0, east 0, west 0\n 0  [0]\n\n\
 Command 2, right, skipped: top 0, bottom 7, north 0, south 0, east 0, west 0\n 0  [0]\n\n\
 Command 3, left: top 0, bottom 0, north 0, south 0, east 7, west 0\n[0]  0 \n\n",
    );
}

#[test]
fn swapped_sizes_are_refused() {
    refuses("dice_roll", "3 2 0 0 1\n0 1 2\n3 4 5\n1", "the two sizes are swapped");
}
