use crate::Sandbox;

#[test]
fn only_a_file_that_passes_is_handed_over() {
    let sandbox = Sandbox::new("submit");
    let link = "https://x.example/1?a='; touch hacked; '$(touch hacked)";
    sandbox.write(
        "files/a.json",
        &format!(r#"{{"name":"A","url":"{link}","timeLimit":300,"tests":[]}}"#),
    );
    sandbox.expect(&["new", "sum", "--from", "a.json"], 0, &[]);
    let (main, submit) = ("problems/sum/src/main.rs", ["submit", "sum", "-o", "a b.rs"]);
    let right = sandbox.read(main);
    sandbox.expect(&["submit", "sum"], 0, &["warning: there are no cases", "target/submit/sum.rs"]);

    sandbox.case("sum/a", "2 1 2", "4");
    sandbox.expect(&submit, 1, &["WA ", "Held back"]);
    sandbox.case("sum/a", "2 1 2", "3");
    sandbox.expect(
        &[&submit[..], &["--source-limit", "1000"]].concat(),
        1,
        &["past the source limit of 1000"],
    );
    assert!(!sandbox.0.join("files/a b.rs").exists());
    sandbox.expect(
        &[&submit[..], &["--with", "printf '<%s>'"]].concat(),
        0,
        &[&format!("<{link}><a b.rs>")],
    );
    assert!(
        sandbox.read("files/a b.rs").contains("fn main")
            && !sandbox.0.join("files/hacked").exists()
    );

    let generator = "problems/sum/examples/sum_generate.rs";
    sandbox.write(generator, &(sandbox.read(generator) + "// Edited.\n"));
    let slow = "eprintln!(); for _ in 0..n * n { std::hint::black_box(0); } output.line(";
    sandbox.write(main, &right.replace("output.line(", slow));
    sandbox.expect(
        &submit,
        0,
        &["still prints to standard error", "too slow on the largest input", "Ready: "],
    );
}
