use crate::Sandbox;

#[test]
fn only_a_file_that_passes_is_handed_over() {
    let sandbox = Sandbox::warm("submit");
    let link =
        r#"https://x.example/1?a='; act touch=hacked; '$(act touch=hacked)" & act touch=hacked \"#;
    sandbox.write(
        "files/a.json",
        &format!(r#"{{"name":"A","url":{link:?},"timeLimit":1000,"tests":[]}}"#),
    );
    sandbox.expect(&["new", "sum", "--from", "a.json"], 0, &[]);
    let (main, submit) = ("problems/sum/src/main.rs", ["submit", "sum", "-o", "./a b.rs"]);
    let right = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
        let n = numbers.next().unwrap();
        println!("{}", numbers.take(n).sum::<usize>());
    }"#;
    sandbox.write(main, right);
    let unjudged = ["Written: ", "submit/sum.rs", "there are no cases", "not judged: the largest"];
    sandbox.expect(&["submit", "sum"], 0, &unjudged);

    sandbox.case("sum/a", "2 1 2", "4");
    sandbox.expect(&submit, 1, &["WA ", "Held back"]);
    sandbox.case("sum/a", "2 1 2", "3");
    sandbox.expect(
        &[&submit[..], &["--source-limit", "100"]].concat(),
        1,
        &["past the source limit of 100"],
    );
    assert!(!sandbox.path("files/a b.rs").exists());
    sandbox.expect(
        &[&submit[..], &["--with", "act arguments"]].concat(),
        0,
        &[&format!("<{link}><./a b.rs>")],
    );
    assert!(
        sandbox.read("files/a b.rs").contains("fn main") && !sandbox.path("files/hacked").exists()
    );

    let generator = "problems/sum/examples/sum_generate.rs";
    sandbox.write(generator, &(sandbox.read(generator) + "// Edited.\n"));
    let slow = "eprintln!(); for _ in 0..n * n { std::hint::black_box(0); } println!(";
    sandbox.write(main, &right.replace("println!(", slow));
    let with = [&submit[..], &["--with", "act touch=sent"]].concat();
    let said = ["still prints to standard error", "TLE  the largest", "sum_generate.rs", "--force"];
    sandbox.expect(&with, 1, &said);
    assert!(!sandbox.path("files/sent").exists());
    sandbox.expect(&[&with[..], &["--force"]].concat(), 0, &["Forced: "]);
    assert!(sandbox.path("files/sent").exists());

    let overflow = "std::hint::black_box(n as i32 * (n as i32 - 1) / 2); println!(";
    sandbox.write(main, &right.replace("println!(", overflow));
    sandbox.expect(&submit, 1, &["RE   the largest", "with overflow checks", "Held back"]);
    sandbox.write(generator, "fn main() { panic!() }");
    sandbox.expect(&submit, 1, &["it could not be tried", "Held back"]);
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
