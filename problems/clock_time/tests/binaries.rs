//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/clock_time_generate.rs", "../examples/clock_time_naive.rs");

#[test]
fn a_wrong_time_is_told_why() {
    refuses(
        "clock_time",
        "25:00:00 1:00:00",
        "expected a time with hours from 0 to 23, found \"25:00:00\"",
    );
    refuses(
        "clock_time",
        "1:00:00 12:30",
        "all three of hours, minutes and seconds, found \"12:30\"",
    );
    refuses("boj_1408", "1:60:00 1:00:00", "minutes from 0 to 59");
    refuses("boj_1942", "1:00:60 1:00:00", "seconds from 0 to 59");
    refuses("clock_time", "1::00 1:00:00", "a time as hh:mm:ss");
}
