//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!("../examples/snake_game_generate.rs", "../examples/snake_game_naive.rs");

#[test]
fn impossible_games_are_refused() {
    refuses("snake_game", "3 1 4 1 0", "an apple's row must be from 1 to 3");
    refuses("snake_game", "3 1 1 1 0", "where the snake starts");
    refuses("snake_game", "3 0 1 1 R", "expected L (left) or D (right), found \"R\"");
    refuses("snake_game", "3 0 2 5 L 5 L", "the next turn's second must be from 6");
    refuses("snake_game", "3 0 2 100000000 L", "second must be from 1 to 99999999,");
    refuses("boj_10875", "3 1 1 D", "expected L or R");
}

#[test]
fn the_trace_shows_the_snake_and_its_death() {
    let run = binary("snake_game").arg("--trace").write_stdin("2  2 1 2 2 1  1 1 l").assert();
    run.stdout("2\n").stderr(
        "Second 0: length 1, head at row 1, column 1, facing right\n> @\n@ .\n\n\
         Second 1: length 2, head at row 1, column 2, facing up\no ^\n@ .\n\n\
         Second 2: length 2, head at row 1, column 2, facing up, hits the wall and dies\no ^\n@ .\n\n",
    );
}

#[allow(dead_code)]
#[path = "../examples/snake_game_textbook.rs"]
mod textbook;

#[test]
fn the_textbook_program_agrees_or_stops() {
    testkit::problem_tests::check_textbook(&PROBLEM, textbook::solve, true);
    for input in
        ["2 0 1 1 R", "2 0 0 7", "5 0 2 1 D 1 L", "5 0 1 0 D", "3 1 9 9 0", "4294967295 0 0"]
    {
        assert!(textbook::solve(input).is_err(), "{input}");
    }
}
