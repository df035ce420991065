//! Solving a problem of the workspace again, with its cases and its helpers.

use crate::Sandbox;

const DOUBLE: &str = r#"println!("{}", 2 * read_value!(u32))"#;

/// It has the problem `double`, which is also `boj_7` with a bound.
fn with_an_original(name: &str) -> Sandbox {
    let sandbox = Sandbox::warm(name);
    sandbox.round(
        "double",
        DOUBLE,
        Some(DOUBLE),
        "size.count(rng, 1..=at_most(0).min(1000)).to_string()",
    );
    let manifest = sandbox.read("problems/double/Cargo.toml");
    let links =
        r#"links = ["https://cses.fi/problemset/task/5", "https://www.acmicpc.net/problem/7"]"#;
    sandbox.write(
        "problems/double/Cargo.toml",
        &format!("{manifest}\n{links}\nsite.boj_7.at-most = [10]"),
    );
    sandbox.case("double/small", "2", "4");
    sandbox.case("double/beyond-zero", "0", "0");
    sandbox.write("testdata/double/large.gen", "seed 1");
    sandbox.expect(&["check", "double", "--record"], 0, &["3 passed"]);
    sandbox
}

fn solve(sandbox: &Sandbox, name: &str, body: &str) {
    let main = format!("use fastio::short::{{println, *}}; fn main() {{ {body} }}");
    sandbox.write(&format!("problems/{name}/src/main.rs"), &main);
}

#[test]
fn a_blank_solution_is_judged_as_the_original_is() {
    let sandbox = with_an_original("practice");
    sandbox.expect(&["new", "mine", "--practice", "nothing"], 2, &["no binary is called"]);
    sandbox.expect(&["new", "mine", "--practice", "ouble"], 0, &["practice for double"]);
    let blank = sandbox.read("problems/mine/src/main.rs");
    assert!(blank.contains("--bin double -- --help`\n"), "{blank}");
    for itself in ["mine", "../problems/mine"] {
        sandbox.expect(&["new", "again", "--practice", itself], 2, &["mine is itself practice"]);
    }
    sandbox.expect(&["new", "double"], 2, &["already exists", "--practice double"]);
    assert!(!sandbox.path("problems/mine/examples").exists());
    sandbox.expect(&["check", "mine"], 1, &["mine/double/large", "0 passed, 2 failed"]);

    solve(&sandbox, "mine", &DOUBLE.replace("(u32)", "(u32).max(2)"));
    std::fs::remove_dir(sandbox.path("testdata/mine")).unwrap();
    sandbox.expect(&["check"], 0, &["5 passed"]);
    sandbox.expect(&["submit", "mine"], 1, &["WA   a small input"]);
    sandbox.expect(&["stress", "mine", "--save"], 1, &["WA ", "testdata/mine/stress-1.in"]);
    solve(&sandbox, "mine", DOUBLE);
    let said = ["3 passed", "against the naive solution", "%", "Ready", "for https://cses.fi/"];
    sandbox.expect(&["submit", "mine"], 0, &said);

    // The original's generated cases still come from the original's generator.
    let own = "fn main() { print!(\"3\") }";
    sandbox.write("problems/mine/examples/mine_generate.rs", own);
    sandbox.expect(&["check", "mine"], 0, &["3 passed"]);
    sandbox.expect(&["stress", "mine", "--cases", "50"], 2, &["were one input"]);
}

#[test]
fn a_known_name_or_link_is_practice_by_itself() {
    let sandbox = with_an_original("practice by itself");
    sandbox.expect(&["new", "boj_7"], 0, &["practice for boj_7"]);
    assert!(sandbox.read("problems/boj_7/src/main.rs").contains("acmicpc.net/problem/7\n"));
    solve(&sandbox, "boj_7", DOUBLE);
    sandbox.expect(&["check", "boj_7"], 0, &["double/small", "1 left out", "1 passed"]);

    let payload = r#"{"name":"Twice","url":"https://cses.fi/problemset/task/5/","tests":[{"input":"4","output":"8"}]}"#;
    sandbox.write("files/a.json", payload);
    sandbox.expect(&["new", "--from", "a.json"], 0, &["problems/cses_5", "practice for cses_5"]);
    sandbox.expect(&["new", "--from", "a.json"], 2, &["already here as cses_5"]);
    solve(&sandbox, "cses_5", DOUBLE);
    sandbox.expect(&["check", "cses_5"], 0, &["cses_5/sample-1", "3 passed"]);
}

#[test]
fn another_link_outweighs_the_name_and_named_files_are_passed_on() {
    let sandbox = with_an_original("practice with files");
    let payload = r#"{"name":"Other","url":"https://cses.fi/problemset/task/6","tests":[],
        "input":{"type":"file","fileName":"f.in"},"output":{"type":"file","fileName":"f.out"}}"#;
    sandbox.write("files/a.json", payload);
    let said = sandbox.expect(&["new", "boj_7", "--from", "a.json"], 0, &[]).output;
    assert!(!said.contains("practice for"), "{said}");
    sandbox.expect(&["new", "mine", "--practice", "cses_6"], 0, &[]);
    assert!(sandbox.read("problems/mine/src/main.rs").contains(r#""f.in", "f.out""#));
    sandbox.expect(&["stress", "mine"], 2, &["boj_7_naive"]);
}

#[test]
fn inputs_are_not_kept_when_the_original_changes_within_a_crate() {
    let sandbox = with_an_original("practice a sibling");
    sandbox.write("problems/double/src/bin/twin.rs", "fn main() {}");
    let generator = r#"fn main() {
        print!("{}", std::env::var("RINGSIDE_BINARY").unwrap().len())
    }"#;
    sandbox.write("problems/double/examples/double_generate.rs", generator);
    sandbox.expect(&["new", "mine", "--practice", "double"], 0, &[]);
    solve(&sandbox, "mine", r#"assert_eq!(read_value!(usize), "double".len())"#);
    sandbox.expect(&["check", "mine", "--largest"], 0, &[]);
    let manifest = sandbox.read("problems/mine/Cargo.toml").replace("\"double\"", "\"twin\"");
    sandbox.write("problems/mine/Cargo.toml", &manifest);
    sandbox.expect(&["check", "mine", "--largest"], 1, &["RE "]);
}

#[test]
fn another_problems_generated_cases_point_to_practice() {
    let sandbox = with_an_original("foreign recipes");
    sandbox.expect(&["new", "mine"], 0, &[]);
    let check = ["check", "mine", "--testdata", "../testdata/double"];
    assert_eq!(sandbox.expect(&check, 2, &["--practice double"]).output, "");
    sandbox.adopt("mine", "generate");
    sandbox.expect(&check, 1, &["--practice"]);
}

#[test]
fn a_beginners_failure_is_shown_whole_and_at_their_own_line() {
    let sandbox = Sandbox::warm("beginner");
    sandbox.expect(&["new", "a"], 0, &[]);
    let body = "input! { row: usize, column: usize, rows: [[u8; 3]; 2] }\n\
        let grid = grid::Grid::from(rows);\nprintln!(\"{}\", grid[(row, column)]);";
    solve(&sandbox, "a", body);
    for (row, column) in [(2, 0), (0, 3), (usize::MAX, 2)] {
        sandbox.case("a/1", &format!("{row}\n{column}\n1\n2\n3\n\n\n\n4\n5\n6\n"), "");
        let point = format!("the point ({row}, {column}) is off the grid of 2 rows and 3 columns");
        sandbox.expect(&["check", "a"], 1, &[&point, "a/src/main.rs:3:", "    5\n    6\n"]);
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_gets_each_line_at_once() {
    let sandbox = Sandbox::warm("terminal");
    sandbox.expect(&["new", "a"], 0, &[]);
    solve(&sandbox, "a", "buffered(|| { println!(\"so far\"); std::process::abort() })");
    let run = [env!("CARGO"), "run", "-qp", "a"];
    crate::expect(&mut sandbox.on_a_terminal(&run), 0, &["so far"]);
    assert_eq!(sandbox.cargo(&run[1..]).output().unwrap().stdout, b"");
}
