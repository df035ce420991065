//! The programs that help to judge: adding them, copying them, and those that are still untouched.

use crate::{expect, Sandbox};

const UNTOUCHED: &str = "is still the template's example";

#[test]
fn an_untouched_example_judges_nothing() {
    let sandbox = Sandbox::warm("untouched");
    sandbox.expect(&["new", "asks", "--interactive"], 0, &[]);
    sandbox.write("testdata/asks/a.in", "100 37");
    sandbox.write("problems/asks/src/main.rs", "fn main() {}");
    // As an editor on Windows leaves it, with rustfmt's own style.
    let interactor = "problems/asks/examples/asks_interact.rs";
    let formatted =
        sandbox.read(interactor).replace("=> return", "=> {\nreturn").replace('\n', "\r\n");
    sandbox.write(interactor, &formatted.replace("not {x}\")),", "not {x}\"));}"));
    sandbox.expect(&["check", "asks"], 1, &["nothing is judged", UNTOUCHED, "0 passed"]);
    sandbox.expect(&["stress", "asks"], 2, &[UNTOUCHED]);
    sandbox.expect(&["submit", "asks"], 0, &["Written", "not judged: any input", UNTOUCHED]);
    sandbox.write("testdata/asks/a.out", "");
    sandbox.expect(&["submit", "asks"], 1, &["Held back", UNTOUCHED]);

    // The example checker would accept 1 9, and the example naive solution refuses every input.
    sandbox.expect(&["new", "any", "--checker"], 0, &[]);
    sandbox.case("any/a", "10", "5 5");
    sandbox.expect(&["check", "any"], 1, &["WA ", "compared as text"]);
    sandbox.write("problems/any/examples/any_naive.rs", &naive_template(&sandbox, "its_old_name"));
    sandbox.expect(&["stress", "any"], 2, &[UNTOUCHED]);
    sandbox.adopt("any", "check");
    sandbox.expect(
        &["stress", "any", "--cases", "20"],
        0,
        &["the checker decides alone", "20 cases"],
    );
    let main = "problems/any/src/main.rs";
    sandbox.write(main, "fn main() { println!(\"1 9\") }");
    sandbox.expect(&["stress", "any", "--save", "--no-shrink"], 1, &["Saved as"]);
    sandbox.expect(&["submit", "any"], 1, &["WA ", "any/stress-1", "Held back"]);
}

fn naive_template(sandbox: &Sandbox, name: &str) -> String {
    sandbox.read("scripts/templates/naive.rs").replace("@NAME@", name)
}

#[test]
fn a_problem_gets_its_checker_later_and_nothing_else_changes() {
    let sandbox = Sandbox::new("later");
    sandbox.expect(&["new", "sum"], 0, &[]);
    sandbox.write("problems/sum/src/main.rs", "my work");
    let manifest = sandbox.read("problems/sum/Cargo.toml");
    sandbox.expect(&["new", "sum", "--checker"], 0, &["sum_check.rs"]);
    sandbox.expect(&["new", "sum", "--interactive"], 0, &["sum_interact.rs"]);
    sandbox.write("problems/sum/examples/sum_check.rs", "my checker");
    sandbox.expect(&["new", "sum", "--checker"], 2, &["already exists"]);
    assert_eq!(sandbox.read("problems/sum/examples/sum_check.rs"), "my checker");
    assert_eq!(sandbox.read("problems/sum/src/main.rs"), "my work");
    assert_eq!(sandbox.read("problems/sum/Cargo.toml"), manifest);
    assert_eq!(std::fs::read_dir(sandbox.path("testdata/sum")).unwrap().count(), 0);
}

#[test]
fn answers_are_recorded_from_the_naive_solution_alone() {
    let sandbox = Sandbox::warm("recording");
    sandbox.expect(&["new", "sum"], 0, &[]);
    sandbox.case("sum/kept", "1 1", "7");
    sandbox.write("testdata/sum/new.in", "\u{feff}2\r\n3 4");
    sandbox.write("testdata/sum/too-long.in", "1 3 4");
    sandbox
        .expect(&["check", "sum", "--record"], 1, &[])
        .notes(&["sum/new gets no answer", UNTOUCHED]);
    sandbox.adopt("sum", "naive");
    let main = "problems/sum/src/main.rs";
    sandbox.write(main, &sandbox.read(main).replace("sum::", "product::"));
    sandbox
        .expect(&["check", "sum", "--record"], 1, &["0 passed, 3 failed"])
        .notes(&["recorded sum/new"]);
    assert_eq!(sandbox.read("testdata/sum/new.out"), "7\n");
    assert_eq!(sandbox.read("testdata/sum/kept.out"), "7");
    assert!(!sandbox.path("testdata/sum/too-long.out").exists());
}

#[test]
fn the_hard_version_starts_from_the_easy_one() {
    let sandbox = Sandbox::warm("like");
    let payload = r#"{"name":"Easy","url":"https://x.example/1","timeLimit":3000,
        "tests":[{"input":"2 2 5","output":"10"}]}"#;
    sandbox.write("files/a.json", payload);
    sandbox.expect(&["new", "easy", "--from", "a.json"], 0, &[]);
    sandbox.write("problems/easy/src/lib.rs", "pub const MORE: i64 = 3;");
    for file in
        ["src/main.rs", "examples/easy_naive.rs"].map(|file| format!("problems/easy/{file}"))
    {
        sandbox.write(
            &file,
            &sandbox.read(&file).replace("sum::<i64>()", "sum::<i64>() + easy::MORE"),
        );
    }
    sandbox.expect(&["new", "hard"], 0, &[]);
    sandbox.write("problems/hard/src/main.rs", "fn main() { print!(\"deleted\") }");
    expect(&mut sandbox.cargo(&["run", "-p", "hard"]), 0, &["deleted"]);
    for folder in ["problems/hard", "testdata/hard"] {
        std::fs::remove_dir_all(sandbox.path(folder)).unwrap();
    }
    sandbox.expect(&["new", "hard", "--like", "easy"], 0, &[]);
    expect(&mut sandbox.cargo(&["run", "-p", "hard", "../testdata/hard/sample-1.in"]), 0, &["10"]);
    sandbox.expect(&["new", "hard", "--like", "easy"], 2, &["already exists"]);
    sandbox.expect(&["check", "hard"], 0, &["hard/sample-1"]);
    sandbox.expect(
        &["stress", "hard", "--cases", "20"],
        0,
        &["20 cases agree", "hard_generate.rs, is still"],
    );
    sandbox.adopt("easy", "generate");
    sandbox.expect(&["new", "harder", "--like", "easy"], 0, &[]);
    sandbox.expect(&["submit", "harder"], 0, &["Ready"]);
    sandbox.expect(&["new", "hardest", "--like", "harder"], 0, &[]);
    let manifest = sandbox.read("problems/hard/Cargo.toml");
    assert!(manifest.contains("time-limit = 3") && !manifest.contains("x.example"), "{manifest}");
}

#[test]
fn an_earlier_releases_example_is_untouched_too() {
    let sandbox = Sandbox::new("earlier");
    let naive = r#"//! The slow, sure solution that `stress echo` trusts.

fn main() {
    fastio::run("A naive solution.", |input, output| {
        // Replace this example, which adds N numbers.
        let n = input.int("N", 1..=200_000)?;
        let values: Vec<i64> = input.ints_in("a value", n, 1..=1_000_000_000)?;
        output.line(values.iter().sum::<i64>())
    });
}"#;
    sandbox.write("problems/echo/examples/echo_naive.rs", naive);
    sandbox.expect(&["stress", "echo"], 2, &[UNTOUCHED]);
}

#[test]
fn each_generators_header_lists_all_of_rng() {
    let sources = [
        include_str!("../../../testkit/src/random/mod.rs"),
        include_str!("../../../testkit/src/random/pieces.rs"),
    ];
    let functions = sources.iter().flat_map(|source| source.split("    pub fn ").skip(1));
    let names = Vec::from_iter(
        functions.filter_map(|rest| rest.split(['(', '<']).next()).filter(|&name| name != "new"),
    );
    assert!(names.contains(&"graph"));
    for kind in ["", "checker", "interactive", "many-tests"] {
        let template = format!("{}/scripts/templates/{kind}/generate.rs", crate::sandbox::CHECKOUT);
        let template = std::fs::read_to_string(template).unwrap();
        assert!(names.iter().all(|name| template.contains(&format!("`rng.{name}("))), "{kind}");
    }
}

#[test]
fn an_edit_of_a_template_changes_no_older_problem() {
    let sandbox = Sandbox::new("edited template");
    sandbox.write("templates/naive.rs", "fn main() { println!(\"first\") }");
    sandbox.expect(&["new", "old"], 0, &[]);
    sandbox.write("templates/naive.rs", "fn main() { println!(\"second\") }");
    sandbox.expect(&["stress", "old"], 2, &["old_naive.rs", UNTOUCHED]);

    // A written example becomes the template, with the mark that it had.
    sandbox.adopt("old", "naive");
    sandbox.write("templates/naive.rs", &sandbox.read("problems/old/examples/old_naive.rs"));
    sandbox.expect(&["new", "young"], 0, &[]);
    sandbox.expect(&["stress", "young"], 2, &["young_naive.rs", UNTOUCHED]);
    std::fs::remove_file(sandbox.path("problems/old/examples/old_generate.rs")).unwrap();
    sandbox.expect(&["stress", "old"], 2, &["has no example old_generate"]);
}
