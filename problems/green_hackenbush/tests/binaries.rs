//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!(
    "../examples/green_hackenbush_generate.rs",
    "../examples/green_hackenbush_naive.rs"
);

#[test]
fn ambiguous_lines_are_refused() {
    refuses(
        "green_hackenbush",
        "5 1,000",
        "column 3: this could be one number with its digits in groups",
    );
    refuses("green_hackenbush", "3\n3 5 2\n", "line 2, column 1: expected all lengths on one line");
    refuses("green_hackenbush", "[3, 5", "a list that ends with ]");
    refuses("green_hackenbush", "3 -5", "expected the length of a stalk, found \"-5\"");
    refuses("green_hackenbush", "1000000000000000001", "a length of at most 1000000000000000000");
    refuses("green_hackenbush", "GGB", "hackenbush_graph");
    refuses("green_hackenbush", "0-1", "hackenbush_graph");
}

#[test]
fn what_is_no_tree_is_refused() {
    for edges in
        ["1 2  2 3  3 1", "1 2  3 4  3 4", "1 1  2 3  3 4", "2 3  3 4  4 2", "1 2  1 2  3 4"]
    {
        refuses("atcoder_agc017_d", &format!("4  {edges}"), "do not form a tree");
    }
    refuses("spoj_pt07a", "2  1 1  2 1 0 2 2", "do not form a tree");
}

#[test]
fn a_path_of_any_depth_needs_no_stack() {
    // A path is one stalk, so the first player cuts it at the ground.
    let edges = testkit::lines((1..500_000).map(|vertex| format!("{vertex} {}", vertex + 1)));
    binary("atcoder_agc017_d").write_stdin(format!("500000\n{edges}")).assert().stdout("Alice\n");
}

#[test]
fn digits_in_groups_are_refused() {
    for grouped in ["[1,000, 1000]", "1 000 1000", "[1,000]", "2 1\u{a0}500\u{a0}000"] {
        refuses(
            "green_hackenbush",
            grouped,
            "Write one number as 3500200, and several as [3, 500, 200]",
        );
    }
    for apart in ["[1,100,101]", "1 100 101", "001 100 101", "[1, 100, 101]"] {
        let run = binary("green_hackenbush").write_stdin(apart).assert();
        run.success().stdout("Grundy value: 0\nSecond player wins\n");
    }
}

#[test]
fn the_trace_shows_the_first_lengths_in_binary_and_the_xor_of_all() {
    let trace = |flags: &[&str], lengths: String| {
        binary("green_hackenbush").arg("--trace").args(flags).write_stdin(lengths).assert()
    };
    trace(&[], "3 5 2".into()).stderr("011  3\n101  5\n010  2\n100  XOR = 4\n");
    trace(&["--flat"], "3 5 2".into()).stderr("001  3\n001  5\n000  2\n000  XOR = 0\n");
    trace(&[], "[]".into()).stderr("0  XOR = 0\n");
    trace(&[], "1 ".repeat(100_000) + "2").stderr("01  1\n".repeat(200) + "...\n10  XOR = 2\n");
}

#[allow(dead_code)]
#[path = "../examples/green_hackenbush_textbook.rs"]
mod textbook;

#[test]
fn the_textbook_program_agrees_or_stops() {
    testkit::problem_tests::check_textbook(&PROBLEM, textbook::solve, true);
    for input in ["1 000", "3\n3 5 2", "1,000", "1\u{2009}500"] {
        assert!(textbook::solve(input).is_err(), "{input}");
    }
}

#[test]
fn a_game_in_braces_is_sent_to_surreal_number() {
    refuses("green_hackenbush", "{0|1}", "surreal_number");
}
