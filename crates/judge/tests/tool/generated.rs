//! Generated cases, the largest inputs, wrong solutions and a judge's own cases.

use crate::Sandbox;

#[test]
fn a_generated_case_goes_from_a_seed_to_a_verdict() {
    let sandbox = Sandbox::warm("generated");
    sandbox.expect(&["new", "sum"], 0, &[]);
    sandbox.write("testdata/sum/many.gen", "# a comment\r\nseed 3\r\nsize 50");
    sandbox
        .expect(&["check", "sum", "--record"], 1, &["no digests yet"])
        .notes(&["gets no answer"]);
    sandbox.adopt("sum", "naive");
    sandbox.expect(&["check", "sum", "--record"], 0, &["1 passed"]).notes(&["recorded sum/many"]);
    sandbox.expect(
        &["check", "sum", "--command", "act say=0"],
        1,
        &["WA ", "line 1, column 1\n    expected \""],
    );

    let generator = "problems/sum/examples/sum_generate.rs";
    sandbox.write(
        generator,
        &sandbox.read(generator).replace("rng.int(1..=most)", "rng.int(2..=most)"),
    );
    sandbox.expect(&["check", "sum"], 1, &["FAIL sum/many", "the generator has changed"]);
    sandbox.write("testdata/sum/many.gen", "sead 3");
    sandbox.expect(&["check", "sum"], 1, &["found \"sead 3\""]);

    sandbox.expect(
        &["check", "sum", "--largest", "--memory-limit", "256"],
        0,
        &["seed 1", "corner-2", "%", "5 passed"],
    );
    let slow = ["check", "sum", "--largest", "--time-limit", "0.2", "--command", "act spin"];
    sandbox.expect(&slow, 1, &["TLE "]);
    let heavy = "act hog=40";
    sandbox
        .expect(&["check", "sum", "--largest", "--memory-limit", "64", "--command", heavy], 0, &[])
        .notes(&["more than half"]);
}

#[test]
fn the_cases_must_catch_each_wrong_solution() {
    let sandbox = Sandbox::new("wrong");
    sandbox.case("echo/a", "1\n", "1\n");
    let program = "// WA echo: prints 1 whatever it reads.\nfn main() { println!(\"1\") }";
    sandbox.write("problems/echo/wrong/constant.rs", program);
    sandbox.expect(&["check", "echo", "--wrong"], 1, &["it must get WA, but it passes every case"]);
    sandbox.case("echo/b", "2\n", "2\n");
    sandbox.expect(&["check", "echo", "--wrong"], 0, &["caught by echo/b"]);
    sandbox.write("problems/echo/wrong/constant.rs", &program.replace("WA", "TLE"));
    sandbox.expect(&["check", "echo", "--wrong"], 1, &["it must get TLE, but it got WA on echo/b"]);
    sandbox.write("problems/echo/wrong/constant.rs", "fn main() {}");
    sandbox.expect(&["check", "echo", "--wrong"], 1, &["it needs comments such as"]);
}

#[test]
fn a_judges_number_selects_its_own_cases_and_limits() {
    let sandbox = Sandbox::new("sites");
    let settings = r#"[package.metadata.judge]
        links = ["https://www.acmicpc.net/problem/1", "https://cses.fi/problemset/task/2"]
        site.boj_1 = { at-most = [20], tolerance = 0.5 }"#;
    sandbox.package("problems/echo", settings);
    sandbox.case("echo/small", "20\n", "21\n");
    sandbox.case("echo/large", "21\n", "21\n");
    sandbox.case("echo/beyond-all", "0\n", "1\n");
    sandbox.expect(&["check", "boj_1"], 0, &["2 left out", "1 passed"]);
    sandbox.expect(&["check", "cses_2"], 1, &["1 left out", "1 passed, 1 failed"]);
}

#[test]
fn a_generator_that_fails_while_shrinking_loses_nothing() {
    let sandbox = Sandbox::new("fragile");
    let flags = [
        "stress",
        "echo",
        "--generator",
        "act only-seed=1 say=5",
        "--naive",
        "act within=5..6",
        "--command",
        "act say=6",
    ];
    sandbox.expect(&flags, 1, &["to 2:\n    5\n"]).notes(&["warning: while shrinking"]);
}

/// The digests are those that format 2 to 4 has for `5` and for `800875 10007 42`.
const OLD_RECIPE: &str =
    "\u{feff}# mine\r\nseed 1\r\ninput 0EE9A32B73BA348D # kept\r\noutput f06311550fdd43f5\r\n";

fn with_an_old_recipe(name: &str, naive: &str) -> Sandbox {
    let sandbox = Sandbox::warm(name);
    let answer = |text: &str| format!("println!(\"{text}\")");
    let generator = "let _ = (rng, size); \"5\\n\".into()";
    sandbox.round("a", &answer("800875 10007 42"), Some(&answer(naive)), generator);
    sandbox.write("testdata/a/old.gen", OLD_RECIPE);
    sandbox
}

const COLLIDING: [&str; 4] = ["check", "a", "--command", "echo 800875 90008 42"];

#[test]
fn an_old_digest_opens_misses_nothing_and_is_upgraded() {
    let sandbox = with_an_old_recipe("old digest", "800875 10007 42");
    // What a wrong naive solution once said is not kept.
    let (file, naive) =
        ("problems/a/examples/a_naive.rs", sandbox.read("problems/a/examples/a_naive.rs"));
    sandbox.write(file, &naive.replace("10007", "90008"));
    sandbox.expect(&["check", "a"], 1, &["WA "]);
    sandbox.write(file, &naive);
    sandbox.expect(&["check", "a"], 0, &["1 passed"]).notes(&["check --record upgrades"]);
    sandbox.expect(&COLLIDING, 1, &["WA "]);

    sandbox.expect(&["check", "a", "--record"], 0, &["1 passed"]).notes(&["recorded a/old"]);
    let recipe = sandbox.read("testdata/a/old.gen");
    let layout = |text: &str| text.replace(|letter: char| letter.is_ascii_hexdigit(), "");
    let marked = OLD_RECIPE.replace("put ", "put siphash:");
    assert_eq!(layout(&recipe), layout(&marked));
    assert!(!sandbox.expect(&COLLIDING, 1, &["WA "]).errors.contains("old digests"));
    std::fs::remove_file(sandbox.path("problems/a/examples/a_naive.rs")).unwrap();
    std::fs::remove_dir_all(sandbox.path("target/judge")).unwrap();
    sandbox.expect(&COLLIDING, 1, &["WA "]);
}

#[test]
fn an_old_digest_stays_unless_it_is_reproduced() {
    let sandbox = with_an_old_recipe("old digest stays", "another");
    let record = ["check", "a", "--record"];
    sandbox.expect(&record, 0, &["1 passed"]).notes(&["keeps its old digests: the naive solution"]);
    sandbox.round("a", "", None, "let _ = (rng, size); \"6\".into()");
    sandbox.expect(&record, 1, &["generator has changed"]).notes(&["keeps its old digests"]);
    assert_eq!(sandbox.read("testdata/a/old.gen"), OLD_RECIPE);
}
