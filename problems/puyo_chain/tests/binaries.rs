//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/puyo_chain_generate.rs", "../examples/puyo_chain_naive.rs");

#[test]
fn wrong_rows_are_refused() {
    refuses(
        "puyo_chain",
        "......\n..X...\n",
        "line 2, column 3: expected one of . R G B P Y, found \"X\"",
    );
    refuses("puyo_chain", ".....\n", "expected a row of 6 characters");
    refuses("puyo_chain", &"......\n".repeat(11), "line 12: expected a row of 6 characters");
}

#[test]
fn the_trace_marks_what_pops() {
    let input = "......\n".repeat(11) + "rrrrg.";
    let run = binary("puyo_chain").arg("--trace").write_stdin(input).assert().stdout("1\n");
    let empty = " .   .   .   .   .   . \n".repeat(11);
    run.stderr(format!(
        "Chain of 0 so far; [ ] pops next\n{empty}[R] [R] [R] [R]  G   . \n\n\
         Chain of 1 so far; [ ] pops next\n{empty} .   .   .   .   G   . \n\n"
    ));
}
