//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/many_aplusb_generate.rs", "../examples/many_aplusb_naive.rs");

#[test]
fn bad_input_is_refused() {
    refuses("many_aplusb", "1 9223372036854775807 1", "the sum is past 64 bits");
    refuses("many_aplusb", "2 1 2 3", "found the end of input");
    refuses("many_aplusb_128bit", "1 1 1e3", "expected an integer");
}
