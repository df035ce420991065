//! `cargo test` on a problem gives the verdicts of `check`.

use crate::sandbox::{expect, Sandbox};

const GENERATOR: &str = r#"pub const GENERATORS: &[(&str, testkit::Generator)] = &[("half", |_, _| "1".into())];
    fn main() { testkit::generate(GENERATORS) }"#;
const NAIVE: &str = r#"pub const SOLUTIONS: &[(&str, testkit::Naive)] = &[("half", |input, output| {
        let n: f64 = input.read()?;
        if n == 9.0 { std::process::exit(0) }
        output.line(fastio::Fixed(n / 2.0, 1))
    })];
    fn main() { testkit::naive(SOLUTIONS) }"#;
const MAIN: &str = r#"fn main() {
        match std::io::read_to_string(std::io::stdin()).unwrap().trim() {
            "2" => loop {},
            "3" => drop(std::hint::black_box(vec![1_u8; 100 << 20])),
            "4" => debug_assert!(false),
            "9" => return println!("4.5"),
            _ => {}
        }
        println!("0.501");
    }"#;

#[test]
fn a_problems_tests_and_check_agree() {
    let sandbox = Sandbox::new("problem tests");
    // The macro needs only their names, and building the real ones takes seconds.
    for (name, source) in [
        (
            "assert_cmd",
            "pub struct Command; impl Command { pub fn new<T>(_: T) -> Self { Self }
            pub fn write_stdin(self, _: &str) -> Self { self } pub fn assert(self) -> Self { self }
            pub fn code(self, _: u8) -> Self { self } pub fn stdout(self, _: &str) -> Self { self }
            pub fn stderr(self, _: ()) {} }",
        ),
        ("predicates", "pub mod str { pub fn contains(_: &str) {} }"),
    ] {
        sandbox.package(&format!("crates/{name}"), "");
        sandbox.write(&format!("crates/{name}/src/lib.rs"), source);
    }
    let manifest = r#"[package.metadata.judge]
        time-limit = 0.1
        memory-limit = 64
        bin.half.tolerance = 0.01
        [dev-dependencies]
        assert_cmd.path = "../../crates/assert_cmd"
        predicates.path = "../../crates/predicates"
        fastio.workspace = true
        testkit = { workspace = true, features = ["problem-tests"] }"#;
    sandbox.problem("half", manifest, MAIN);
    sandbox.write("problems/half/examples/half_generate.rs", GENERATOR);
    sandbox.write("problems/half/examples/half_naive.rs", NAIVE);
    let tests =
        r#"testkit::problem_tests!("../examples/half_generate.rs", "../examples/half_naive.rs");"#;
    sandbox.write("problems/half/tests/all.rs", tests);
    let test = || sandbox.cargo(&["test", "-p", "half", "--test", "all", "stored_cases"]);

    for (input, answer, verdict) in [
        ("1", "0.5", "AC"),
        ("1", "0.6", "WA"),
        ("2", "1", "TLE"),
        ("3", "1.5", "MLE"),
        ("4", "2", "RE"),
    ] {
        sandbox.case("half/a", input, answer);
        sandbox.expect(&["check", "half"], i32::from(verdict != "AC"), &[&format!("{verdict} ")]);
        match verdict {
            "AC" => expect(&mut test(), 0, &["1 passed"]),
            _ => expect(&mut test(), 101, &[&format!("{verdict} half/a")]),
        };
    }
    // The example checker would reject every output here.
    sandbox.expect(&["new", "half", "--checker"], 0, &[]);
    sandbox.case("half/a", "1", "0.5");
    sandbox.expect(&["check", "half"], 0, &["1 passed"]);
    expect(&mut test(), 0, &["1 passed"]);
    if cfg!(unix) {
        sandbox.case("half/a", "9", "4.5");
        expect(&mut test(), 101, &[]).notes(&["must return instead"]);
    }
}
