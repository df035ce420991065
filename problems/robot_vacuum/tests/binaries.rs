//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!(
    "../examples/robot_vacuum_generate.rs",
    "../examples/robot_vacuum_naive.rs"
);

#[test]
fn a_room_without_its_wall_is_refused() {
    refuses("robot_vacuum", "3 3  1 1 0  1 0 1  1 0 1  1 1 1", "a wall must surround the room");
    refuses("robot_vacuum", "3 3  1 1 0  1 1 1  1 1 1  1 1 1", "the robot starts here");
    refuses("robot_vacuum", "3 3  0 1 0", "the robot's row must be from 1 to 1");
    refuses("robot_vacuum", "3 5  1 4 0", "the robot's column must be from 1 to 3");
    refuses("robot_vacuum", "3 3  1 1 4", "the robot's heading must be from 0 to 3");
}

#[test]
fn the_trace_follows_the_robot() {
    let run = binary("robot_vacuum")
        .arg("--trace")
        .write_stdin("3 4  1 1 2  1 1 1 1  1 0 0 1  1 1 1 1")
        .assert();
    let frames = [
        ("Step 0: row 1, column 1, facing down, 0", "v *"),
        ("Step 1: row 1, column 2, facing right, 1", ". >"),
        ("Step 2: row 1, column 1, facing right, 2", "> ."),
        ("Stopped by the wall behind: row 1, column 1, facing right, 2", "> ."),
    ];
    let worked = frames
        .map(|(caption, floor)| format!("{caption} cleaned\n# # # #\n# {floor} #\n# # # #\n\n"));
    run.stdout("2\n").stderr(worked.concat());
}

#[test]
fn swapped_sizes_are_refused() {
    refuses("robot_vacuum", "4 3\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1", "the two sizes are swapped");
}
