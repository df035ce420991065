//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/hanoi_generate.rs", "../examples/hanoi_naive.rs");

#[test]
fn moves_are_listed_across_blocks_for_any_size() {
    for discs in [13, 14, 15, 16, 17, 21] {
        let mut expected = format!("{}\n", (1 << discs) - 1);
        textbook(discs, 1, 3, &mut expected);
        let output = binary("hanoi").arg("--moves").write_stdin(discs.to_string()).unwrap();
        assert!(output.stdout == expected.as_bytes(), "{discs} discs");
    }
}

fn textbook(discs: u32, from: u8, to: u8, text: &mut String) {
    if discs > 0 {
        textbook(discs - 1, from, 6 - from - to, text);
        *text += &format!("{from} {to}\n");
        textbook(discs - 1, 6 - from - to, to, text);
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_listing_quietly() {
    use std::io::{Read, Write};
    use std::process::{Command, Stdio};
    let mut command = Command::new(DEFAULT_BINARY);
    command.arg("--moves").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"128\n").unwrap();
    let mut start = [0; 48];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert_eq!(&start, b"340282366920938463463374607431768211455\n1 2\n1 3\n");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_status_1() {
    let case = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/hanoi/one-disc.in");
    let full = std::fs::File::create("/dev/full").unwrap();
    let output =
        std::process::Command::new(DEFAULT_BINARY).arg(case).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"error: cannot write the output"));
}

#[test]
fn the_trace_draws_the_pegs() {
    let start = "Start\n=1=  |   |\n A   B   C\n\n";
    let end = "Move 1: disc 1 from A to C\n |   |  =1=\n A   B   C\n\n";
    let run = binary("hanoi").arg("--trace").write_stdin("1").assert();
    run.success().stdout("1\n1 3\n").stderr(format!("{start}{end}"));
}

#[test]
fn the_trace_names_each_disc_and_says_when_it_draws_no_moves() {
    use predicates::str::contains;
    let trace = |discs: &str| binary("hanoi").arg("--trace").write_stdin(discs).assert().success();
    trace("3").stderr(contains("Move 4: disc 3 from A to C"));
    trace("21").stdout("2097151\n").stderr(contains("warning: only listed moves are drawn"));
}

#[test]
fn impossible_towers_are_refused() {
    refuses(
        "hanoi",
        "500",
        "error: line 1, column 1: the number of discs must be from 0 to 128, found 500\n",
    );
    refuses("boj_23250", "3 8", "must be from 1 to 7, found 8");
    refuses("boj_2270", "3  1 1 0", "the height of peg 3 must be from 1 to 1");
    refuses("boj_2270", "2  2 0 0  1 2", "must be from 2 to 2, found 1");
    refuses("boj_2270", "3  1 3 0", "the height of peg 2 must be from 0 to 2,");
    refuses("boj_2270", "3  2 1 0  3 3", "must be from 1 to 2, found 3");
    refuses("boj_2270", "3  1 1 1  4", "must be from 1 to 3, found 4");
    refuses("boj_2270", "2  1 1 0  2 2", "a disc that is on no other peg");
}

#[test]
fn a_closed_standard_error_only_ends_the_trace() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.arg("--trace").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stderr.take());
    child.stdin.take().unwrap().write_all(b"12\n").unwrap();
    let run = child.wait_with_output().unwrap();
    // The count, and then 4095 moves of four bytes each.
    assert_eq!((run.status.code(), run.stdout.len()), (Some(0), 5 + 4 * 4095));
}

#[allow(dead_code)]
#[path = "../examples/hanoi_textbook.rs"]
mod textbook;

#[test]
fn the_textbook_program_agrees_or_stops() {
    testkit::problem_tests::check_textbook(&PROBLEM, textbook::solve, true);
    for input in ["128", "1,0"] {
        assert!(textbook::solve(input).is_err(), "{input}");
    }
}
