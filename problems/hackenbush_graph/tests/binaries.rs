//! The real binaries: cases, flags, errors and exit codes.

mod drawing;

testkit::problem_tests!(
    "../examples/hackenbush_graph_generate.rs",
    "../examples/hackenbush_graph_naive.rs"
);

use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn malformed_items_are_refused() {
    refuses(
        "hackenbush_graph",
        "0-1B\n1-2X",
        "line 2, column 1: expected a stalk (BRG), a length (3) or an edge",
    );
    refuses("hackenbush_graph", "# only a comment\n", "found the end of input");
    refuses("hackenbush_graph", "0-1000000001", "labels of at most 1000000000");
    for grouped in ["1,000", "0-1,000B", "1,000-2R"] {
        refuses("hackenbush_graph", grouped, "one number with no comma");
    }
    for broken in ["0-", "-1", "0-B", "0-1-2", "0-1BR", "B-", "2B"] {
        refuses("hackenbush_graph", broken, "expected a stalk");
    }
    refuses("codechef_gerald08", "1 3  1 2 0  2 1 1", "do not form a tree");
}

#[test]
fn the_most_edges_are_taken_and_no_more() {
    let stalk = "R".repeat(hackenbush_graph::MAX_EDGES);
    prints(&[], &stalk, "Position value: -10000000/1\nWinner: Right (Red)\n");
    refuses("hackenbush_graph", &(stalk + " B"), "at most 10000000 edges");
    let spaced = format!("B{}B", " ".repeat(2 * hackenbush_graph::MAX_EDGES));
    prints(&[], &spaced, "Position value: 2/1\nWinner: Left (Blue)\n");
}

#[test]
fn floating_edges_get_a_warning() {
    let run = binary("hackenbush_graph").write_stdin("B 4-5R 5-6R").assert().success();
    run.stdout(contains("1/1")).stderr(contains("warning: 2 edges have no path to the ground"));
    let run = binary("hackenbush_graph").arg("--winner").write_stdin("B 4-5R").assert().success();
    run.stderr(contains("warning: 1 edge has no path to the ground (vertex 0) and counts for"));
}

#[test]
fn a_search_past_its_budget_names_the_part_and_the_flag() {
    let pairs = (0..12).flat_map(|a| (0..a).map(move |b| (a, b)));
    let tangle =
        testkit::words(pairs.map(|(a, b)| format!("{a}-{b}{}", ["B", "R", "G"][(a * a + b) % 3])));
    let run = binary("hackenbush_graph")
        .args(["--budget", "1"])
        .write_stdin(format!("BR {tangle}"))
        .assert();
    run.code(2)
        .stdout("")
        .stderr(contains("the part with 1-0R is too hard").and(contains("--budget")));
}

#[test]
fn values_too_large_to_hold_are_refused_at_once() {
    refuses("hackenbush_graph", "GBB 1000000000000000000", "the sum of all parts is too hard");
    refuses("hackenbush_graph", &format!("G{}", "B".repeat(100_000)), "nests more than 500 levels");
    for flags in [&["--budget"][..], &["--budget", "0"], &["--budget", "soon"]] {
        binary("hackenbush_graph")
            .args(flags)
            .write_stdin("B")
            .assert()
            .code(2)
            .stderr(contains("--budget"));
    }
}

#[track_caller]
fn prints(flags: &[&str], input: &str, output: &str) {
    let run = binary("hackenbush_graph").args(flags).write_stdin(input).assert();
    run.success().stdout(output.to_string()).stderr("");
}

#[test]
fn the_winner_needs_no_value() {
    // A green cut leaves the blue foot, which is worth 1.
    let moves =
        "Winner: Left (Blue)\nLeft moving first cuts edge 2 of stalk 1\nRight moving first loses\n";
    prints(&["--winner", "--moves"], &"BG".repeat(20), moves);
    prints(&["--winner"], &"GB".repeat(100_000), "Winner: First player\n");
    // Who owns the only foot wins, whatever stands on it.
    let pairs =
        (1..40).flat_map(|a| (1..a).map(move |b| format!("{a}-{b}{}", ["B", "R"][(a + b) % 2])));
    prints(&["--winner"], &format!("0-1R {}", testkit::words(pairs)), "Winner: Right (Red)\n");
    // Beside a remote star, a flower of two blue petals weighs one up: Left wins.
    prints(&["--winner"], "GBB 1000000000000000000", "Winner: Left (Blue)\n");
}

#[test]
fn a_refusal_names_the_winner_and_only_advice_that_works() {
    let cases = [
        ("BG".repeat(20), "error: the value is too long to print"),
        ("GBR 300000000".into(), "than any budget"),
    ];
    for (picture, cause) in cases {
        let run =
            binary("hackenbush_graph").args(["--budget", "100000"]).write_stdin(picture).assert();
        let advice =
            contains("The winner is Left (Blue): --winner").and(contains("--budget").not());
        run.code(2).stderr(contains(cause).and(advice));
    }
    let flowers = [("G", "B"), ("G", "R"), ("", "GBR"), ("", "GRB")];
    let flowers = flowers.map(|(foot, petals)| format!("{foot}{}", petals.repeat(1000)));
    refuses("hackenbush_graph", &flowers.join(" "), "The winner is out of reach too");
}

#[test]
fn blocks_whose_colours_hold_themselves_up_are_counted() {
    let clique = (0..200).flat_map(|a| (0..a).map(move |b| format!("{a}-{b}B")));
    prints(&[], &testkit::words(clique), "Position value: 19900/1\nWinner: Left (Blue)\n");
    prints(&[], &"0-1B 0-1R 1-0R ".repeat(999), "Position value: -999/1\nWinner: Right (Red)\n");
}

#[test]
fn an_edge_list_is_read_with_its_flag_and_refused_without() {
    let half = "Position value: 1/2\nWinner: Left (Blue)\n";
    for list in [
        "0-1 B\n1-2 R",
        "0 1 b # foot\r\n\r\n1\t2\tRed",
        "0,1,blue,\n1, 2, R",
        "0-1B\n1 - 2 - R",
        "\"0\";\"1\";\"blue\"\n;;\n1;2;R",
    ] {
        prints(&["--edges"], list, half);
    }
    for line in ["0", "0 1 2", "0 -1 B", "-1 0", "0 1 black", "from,to,colour", "0 1 B 1 2 R"] {
        let run = binary("hackenbush_graph").arg("--edges").write_stdin(line).assert();
        run.code(2).stderr(contains("expected two labels"));
    }
    prints(&[], "0-1B\n1-2R", half);
    for list in [
        "0 1 B\n1 2 R",
        "0-1 B, 1-2 R",
        "1 2 B\n2 3 R",
        "0,1,blue",
        "0 1\n# a comment\n1 2",
        "0-1 g",
    ] {
        refuses("hackenbush_graph", list, "--edges");
    }
}

#[test]
fn no_text_has_two_meanings() {
    for counted in ["3\n1 2 3", "2\nBR RB", "3\n0-1B\n0-2R", "2\n0-1B\n1-2R", "3 2\n0-1B\n1-2R"] {
        refuses("hackenbush_graph", counted, "GGG");
    }
    for top in ["1", "0", "7", "5 9", "4 5 6", "# sizes\n\n8, 8 # of what?"] {
        for below in ["0-1B\n1-2R\n2-3B\n3-4R", "BR", "\n# edges\n0-1"] {
            refuses("hackenbush_graph", &format!("{top}\n{below}"), "only numbers");
        }
    }
    for (list, cause) in [
        ("3 2\n0 1 B\n0 2 R", "could count what follows"),
        ("2,3\n0,1\n0,2", "could count what follows"),
        ("2\n0 1 B\n0 2 R", "no count"),
        ("1 2 B\n2 3 R", "no edge touches the ground"),
        ("0,1,#REF!", "#REF!"),
        ("3 1\n0 1 B\n0 2 R", "could count what follows"),
        ("0,1,B\n####,2,R", "####"),
        ("0\t1\t#NV", "#NV"),
        ("0 1 #N/A", "#N/A"),
        ("0,1,#0000ff", "#0000ff"),
    ] {
        let run = binary("hackenbush_graph").arg("--edges").write_stdin(list).assert();
        run.code(2).stdout("").stderr(contains(cause));
    }
    refuses("hackenbush_graph", "0-1B\n#REF!", "#REF!");
    refuses("hackenbush_graph", "1 000", "one number with no comma");

    let zero = "Position value: 0/1\nWinner: Second player\n";
    for picture in [
        "3 3",
        "3 B R 3 #no more!",
        "0-1G G",
        "GGG\n3",
        "3 B\nGGG R",
        "3 3\n# the end",
        "1 1 BR RB",
    ] {
        prints(&[], picture, zero);
    }
    // Two green stalks of one edge, and of two.
    for list in ["0 1\n0 2", "1-3\n0 1\n0 2\n2 4"] {
        prints(&["--edges"], list, zero);
    }
}

#[test]
fn a_cut_keeps_its_name_among_stalks_and_labelled_edges() {
    // Each sum is 3/8 - 1/2 - 1/4 + 1/2. Only the top edge of BRRB costs Left as little as 1/8.
    let moves = |cut: &str| {
        format!("Winner: Left (Blue)\nLeft moving first cuts {cut}\nRight moving first loses\n")
    };
    let flags = ["--winner", "--moves"];
    prints(&flags, "0-4B 4-5R RB 5-6R 6-7B RBB BR", &moves("6-7B"));
    prints(&flags, "0-4R 0 RBB 4-5B BRRB BR", &moves("edge 4 of stalk 3"));
}

#[test]
fn deep_pictures_need_no_stack() {
    let ring =
        testkit::words((0..200_001).map(|vertex| format!("{vertex}-{}", (vertex + 1) % 200_001)));
    // An odd ring is `*`, and only its middle edge leaves two equal stalks.
    let run = binary("hackenbush_graph").arg("--moves").write_stdin(ring).assert().success();
    run.stdout(contains("value: *\n").and(contains("Left moving first cuts 100000-100001G")));
    // A stalk and its negative differ by one last edge.
    let stalks = format!("{} {}B", "BR".repeat(100_000), "RB".repeat(100_000));
    let run = binary("hackenbush_graph").arg("--moves").write_stdin(stalks).assert().success();
    run.stdout(
        contains("value: 1/").and(contains("Left moving first cuts edge 200001 of stalk 2")),
    );
}

#[test]
fn a_game_in_braces_is_sent_to_surreal_number() {
    refuses("hackenbush_graph", "{ 0 | 1 }", "surreal_number");
}
