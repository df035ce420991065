use crate::Sandbox;

const LINK: &str =
    r#"https://x.example/1?a='; act touch=hacked; '$(act touch=hacked)" & act touch=hacked \"#;
const MAIN: &str = "problems/sum/src/main.rs";
const GENERATOR: &str = "problems/sum/examples/sum_generate.rs";
const SUBMIT: [&str; 4] = ["submit", "sum", "-o", "./a b.rs"];

/// Imports `sum`, with no cases. Its solution runs `extra` before it prints the right answer.
fn import_sum(sandbox: &Sandbox, extra: &str) {
    let milliseconds = if cfg!(unix) { 300 } else { 1000 };
    let payload = format!(r#"{{"name":"A","url":{LINK:?},"timeLimit":{milliseconds},"tests":[]}}"#);
    sandbox.write("files/a.json", &payload);
    sandbox.expect(&["new", "sum", "--from", "a.json"], 0, &[]);
    let main = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
        let n = numbers.next().unwrap();
        EXTRA
        println!("{}", numbers.take(n).sum::<usize>());
    }"#;
    sandbox.write(MAIN, &main.replace("EXTRA", extra));
}

fn sum_with_a_case(name: &str, answer: &str) -> Sandbox {
    let sandbox = Sandbox::warm(name);
    import_sum(&sandbox, "");
    sandbox.case("sum/a", "2 1 2", answer);
    sandbox
}

fn sum_with_a_generator(name: &str, extra: &str) -> Sandbox {
    let sandbox = Sandbox::warm(name);
    import_sum(&sandbox, extra);
    sandbox.case("sum/a", "2 1 2", "3");
    sandbox.adopt("sum", "generate");
    sandbox
}

const SLOW: &str = "eprintln!(); for _ in 0..n * n { std::hint::black_box(0); }";

#[test]
fn a_file_that_nothing_judged_is_written_but_not_ready() {
    let sandbox = Sandbox::warm("unjudged");
    import_sum(&sandbox, "");
    let said = ["Written: ", "submit/sum.rs", "there are no cases", "not judged: the largest"];
    sandbox.expect(&["submit", "sum"], 0, &said);
}

#[test]
fn a_wrong_answer_is_not_handed_over() {
    let sandbox = sum_with_a_case("wrong answer", "4");
    sandbox.expect(&SUBMIT, 1, &["WA ", "Held back"]);
    assert!(!sandbox.path("files/a b.rs").exists());
}

#[test]
fn a_file_past_the_source_limit_is_not_handed_over() {
    let sandbox = sum_with_a_case("too long", "3");
    let submit = [&SUBMIT[..], &["--source-limit", "100"]].concat();
    sandbox.expect(&submit, 1, &["past the source limit of 100"]);
    assert!(!sandbox.path("files/a b.rs").exists());
}

#[test]
fn the_link_and_the_file_reach_a_sender_as_text() {
    let sandbox = sum_with_a_case("sender", "3");
    let submit = [&SUBMIT[..], &["--with", "act arguments"]].concat();
    sandbox.expect(&submit, 0, &[&format!("<{LINK}><./a b.rs>")]);
    assert!(sandbox.read("files/a b.rs").contains("fn main"));
    assert!(!sandbox.path("files/hacked").exists());
}

#[test]
fn a_solution_too_slow_for_the_largest_input_is_not_sent() {
    let sandbox = sum_with_a_generator("too slow", SLOW);
    let submit = [&SUBMIT[..], &["--with", "act touch=sent"]].concat();
    let said = sandbox.expect(&submit, 1, &["TLE  the largest", "sum_generate.rs", "--force"]);
    said.notes(&["still prints to standard error"]);
    assert!(!sandbox.path("files/sent").exists());
}

#[test]
fn force_sends_a_solution_that_fails() {
    let sandbox = sum_with_a_generator("forced", SLOW);
    let submit = [&SUBMIT[..], &["--with", "act touch=sent", "--force"]].concat();
    sandbox.expect(&submit, 0, &["Forced: "]);
    assert!(sandbox.path("files/sent").exists());
}

#[test]
fn an_overflow_on_the_largest_input_is_not_handed_over() {
    let overflow = "std::hint::black_box(n as i32 * (n as i32 - 1) / 2);";
    let sandbox = sum_with_a_generator("overflow", overflow);
    sandbox.expect(&SUBMIT, 1, &["RE   the largest", "with overflow checks", "Held back"]);
}

#[test]
fn a_generator_that_fails_is_no_pass() {
    let sandbox = sum_with_a_case("broken generator", "3");
    sandbox.write(GENERATOR, "fn main() { panic!() }");
    sandbox.expect(&SUBMIT, 1, &["it could not be tried", "Held back"]);
}

#[test]
fn the_file_means_the_same_on_a_judge_that_sets_no_option() {
    let sandbox = Sandbox::new("online");
    let main = r#"fn main() {
        #[cfg(not(ONLINE_JUDGE))]
        println!("debug");
        println!("{}", cfg!(ONLINE_JUDGE));
    }"#;
    sandbox.problem("echo", "", main);
    sandbox.case("echo/a", "", "true");
    sandbox.expect(&["submit", "echo", "-o", "a.rs"], 0, &["Ready"]);
    assert!(!sandbox.read("files/a.rs").contains("ONLINE_JUDGE"));
}

#[test]
fn an_input_with_no_answer_must_only_end_well() {
    let sandbox = Sandbox::new("scratch input");
    sandbox.problem("echo", "", "fn main() { assert!(std::io::stdin().lines().count() < 2) }");
    sandbox.write("testdata/echo/scratch.in", "1");
    sandbox.expect(&["submit", "echo"], 0, &["Written", "not judged: the output on echo/scratch"]);
    sandbox.case("echo/a", "", "");
    sandbox.expect(&["submit", "echo"], 0, &["Ready", "1 passed, 0 failed"]);
    sandbox.write("testdata/echo/scratch.in", "1\n2");
    sandbox.expect(&["submit", "echo"], 1, &["RE ", "Held back"]);
}

#[test]
fn a_rejection_leaves_no_earlier_file_to_be_pasted() {
    let sandbox = Sandbox::new("earlier file");
    sandbox.case("echo/a", "1", "1");
    sandbox.expect(&["submit", "echo"], 0, &["Ready"]);
    sandbox.expect(&["submit", "echo", "-o", "mine.rs"], 0, &["Ready"]);
    sandbox.case("echo/a", "1", "2");
    sandbox.expect(&["submit", "echo"], 1, &["Held back"]);
    assert!(!sandbox.path("target/submit/echo.rs").exists());
    sandbox.expect(&["submit", "echo", "-o", "mine.rs"], 1, &["mine.rs is old"]);
    assert!(sandbox.path("files/mine.rs").exists());
}
