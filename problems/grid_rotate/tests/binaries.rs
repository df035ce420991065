//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/grid_rotate_generate.rs", "../examples/grid_rotate_naive.rs");

#[test]
fn odd_sides_and_unknown_operations_are_refused() {
    refuses("grid_rotate", "2 3 1", "the number of columns to be even");
    refuses("grid_rotate", "2 2 1  1 2 3 4  7", "an operation must be from 1 to 6");
}

#[test]
fn too_many_cells_are_refused_before_any_is_read() {
    refuses("grid_rotate", "12500002 2", "the number of rows must be from 2 to 12500000,");
    refuses("grid_rotate", "5000 5002", "the number of columns must be from 2 to 5000,");
}

#[test]
fn the_trace_draws_each_operation() {
    let run = binary("grid_rotate").arg("--trace").write_stdin("2 2 1  1 2 3 40  3").assert();
    run.stdout("3 1\n40 2\n")
        .stderr("Start\n 1  2\n 3 40\n\nStep 1: operation 3, turn clockwise\n 3  1\n40  2\n\n");
}

#[test]
fn swapped_sizes_are_refused() {
    refuses("grid_rotate", "4 2 1\n1 2 3 4\n5 6 7 8\n1", "the two sizes are swapped");
}
