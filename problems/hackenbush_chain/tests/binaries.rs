//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!(
    "../examples/hackenbush_chain_generate.rs",
    "../examples/hackenbush_chain_naive.rs"
);

#[test]
fn each_cut_wins_and_each_winner_has_one() {
    use hackenbush::Player;
    let mut rng = testkit::Rng::new(1);
    for _ in 0..2000 {
        let heights: Vec<usize> = (0..rng.index(1..=3)).map(|_| rng.index(1..=5)).collect();
        let stalks: Vec<Vec<u8>> =
            heights.iter().map(|&height| rng.word("BR", height).into()).collect();
        let mut position = hackenbush_chain::Position::new(false);
        for stalk in &stalks {
            position.push(
                &stalk
                    .iter()
                    .map(|&letter| Player::BOTH[(letter == b'R') as usize])
                    .collect::<Vec<_>>(),
            );
        }
        for (player, letter, sign) in [(Player::Left, b'B', 1), (Player::Right, b'R', -1)] {
            let cut = position.winning_cut(player);
            assert_eq!(cut.is_some(), sign * naive::total(&stalks) > 0, "{stalks:?}");
            if let Some((stalk, edge)) = cut {
                let mut after = stalks.clone();
                after[stalk].truncate(edge);
                assert!(
                    stalks[stalk][edge] == letter && sign * naive::total(&after) >= 0,
                    "{stalks:?}"
                );
            }
        }
    }
}

#[test]
fn counting_edges_names_the_wrong_winner_of_924_short_stalks() {
    use hackenbush::Player;
    let stalks = (1..=10).flat_map(|height| (0..1 << height).map(move |colors| (height, colors)));
    let differs = |&(height, colors): &(usize, usize)| {
        let edges: Vec<Player> = (0..height).map(|i| Player::BOTH[colors >> i & 1]).collect();
        let [standing, flat] = [false, true].map(|flat| {
            let mut position = hackenbush_chain::Position::new(flat);
            position.push(&edges);
            position.value().outcome()
        });
        standing != flat
    };
    assert_eq!(stalks.filter(differs).count(), 924);
}

#[test]
fn other_pictures_are_sent_to_hackenbush_graph() {
    refuses(
        "hackenbush_chain",
        "BR BGR",
        "column 4: expected a stalk of B and R (hackenbush_graph",
    );
    refuses("hackenbush_chain", "0-1B", "hackenbush_graph");
    refuses("hackenbush_chain", "BB\nR", "line 2, column 1: expected all stalks on one line");
    refuses("hackenbush_chain", "B--R", "expected a stalk of B and R, found");
    refuses("hackenbush_chain", ",", "expected a stalk of B and R, found");
    refuses("hackenbush_chain", &"B".repeat(10_000_001), "at most 10000000 edges");
    refuses("boj_13409", "1 BR", "a pile of B and W");
    refuses("boj_13409", "49", "the number of piles must be from 1 to 48");
}

#[test]
fn the_most_edges_are_taken_with_their_separators() {
    let stalks = "B, ".repeat(hackenbush_chain::MAX_EDGES - 1) + "B";
    let run = binary("hackenbush_chain").arg("--flat").write_stdin(stalks).assert();
    run.success().stdout("Position value: 10000000/1\nWinner: Left (Blue)\n");
}

#[test]
fn a_line_that_comes_late_through_a_pipe_is_still_refused() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let mut command = Command::new(env!("CARGO_BIN_EXE_hackenbush_chain"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    pipe.write_all(b"BBR\n").unwrap();
    std::thread::sleep(std::time::Duration::from_millis(200));
    pipe.write_all(b"RRR\n").unwrap();
    drop(pipe);
    let run = child.wait_with_output().unwrap();
    assert_eq!((run.status.code(), run.stdout), (Some(2), Vec::new()));
}

fn trace(flags: &[&str], stalks: &str) -> String {
    let run = binary("hackenbush_chain").arg("--trace").args(flags).write_stdin(stalks).unwrap();
    String::from_utf8(run.stderr).unwrap()
}

#[test]
fn the_trace_shows_each_weight_and_the_running_sum() {
    let standing = "Stalk 1, edge 1: B +1, sum 1\nStalk 1, edge 2: R -1/2, sum 1/2\n\
        Stalk 1, edge 3: B +1/4, sum 3/4\nStalk 2, edge 1: R -1, sum -1/4\n";
    assert_eq!(trace(&[], "BRB R"), standing);
    let flat = "Stalk 1, edge 1: B +1, sum 1\nStalk 1, edge 2: R -1, sum 0\n";
    assert_eq!(trace(&["--flat"], "BR"), flat);
}

#[test]
fn the_trace_stops_after_200_edges() {
    assert!(trace(&[], &"B".repeat(200)).ends_with("edge 200: B +1, sum 200\n"));
    assert!(trace(&[], &"B".repeat(100_000)).ends_with("edge 200: B +1, sum 200\n...\n"));
    assert!(trace(&[], &"R ".repeat(100_000)).ends_with("edge 1: R -1, sum -200\n...\n"));
}

#[allow(dead_code)]
#[path = "../examples/hackenbush_chain_textbook.rs"]
mod textbook;

#[test]
fn the_textbook_program_agrees_or_stops() {
    testkit::problem_tests::check_textbook(&PROBLEM, textbook::solve, true);
    for input in [&"B".repeat(101), "B-B", "B\nR"] {
        assert!(textbook::solve(input).is_err(), "{input}");
    }
}

#[test]
fn a_game_must_be_in_braces_and_of_dyadic_numbers() {
    refuses("hackenbush_chain", "{0|1}", "surreal_number");
    for game in ["0|1", "{0}", "{0|1", "{0|\n1}"] {
        refuses("surreal_number", game, "a game such as {0|1}");
    }
    for number in ["1/3", "1/0", "0.5", "1 000", "1,", "1|2", "*", "{0|1}", "1000000000000000000"] {
        refuses("surreal_number", &format!("{{|{number}}}"), "a power of two, of up to 18 digits");
    }
    for game in ["{1,000|}", "{1/1,024|}", "{1,125/128|}"] {
        refuses("surreal_number", game, "a space after the comma");
    }
    let run = binary("surreal_number").write_stdin("{1/2,125/128|}").assert();
    run.stdout("Position value: 1/1\nWinner: Left (Blue)\n");
}
