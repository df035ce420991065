//! Solutions in `fastio::short`, under Cargo and as submissions.

use crate::Sandbox;

const NEEDS: &str = "[dependencies]\nfastio.workspace = true";

/// Makes `echo` a program whose `main` is `buffered(solve)`.
fn solve(sandbox: &Sandbox, body: &str) {
    let start = "use fastio::short::{print, println, *};\nfn main() { buffered(solve) }";
    sandbox.problem("echo", NEEDS, &format!("{start}\nfn solve() {{ {body} }}"));
}

#[track_caller]
fn prints(sandbox: &Sandbox, body: &str, input: &str, output: &str) {
    solve(sandbox, body);
    sandbox.case("echo/a", input, output);
    sandbox.expect(&["check", "echo"], 0, &["1 passed"]);
    sandbox.expect(&["check", "echo", "--bundled"], 0, &["1 passed"]);
}

#[test]
fn the_grammar_is_proconios() {
    let body = r#"
        struct Point { x: u8 }
        impl std::str::FromStr for Point {
            type Err = std::num::ParseIntError;
            fn from_str(text: &str) -> Result<Point, Self::Err> { Ok(Point { x: text[1..].parse()? }) }
        }
        fn any<T: std::str::FromStr>() -> T { read_value!(T) }
        input! {
            n: u8, mut edges: [(Usize1, Isize1); n], jagged: [[i64]; 2],
            (a, mut b): (Chars, Bytes), _: String, Point { x }: Point,
            mixed: [([u32; n - 1], std::string::String, (bool,))],
            real: std::primitive::f32, paths: [std::primitive::u8; 1]
        }
        edges.reverse();
        b.pop();
        println!("{:?} {:?} {:?} {:?} {x}", edges, jagged, a, b);
        println!("{:?} {:?} {:.2} {}", mixed, paths, spaced([real, 1.0]), any::<i128>());"#;
    prints(
        &Sandbox::warm("grammar"),
        body,
        "2\n1 0\n3 -4\n0\n2 5 -6\néa AB\nskipped #7\n1 8 word true\n0.5 9 -10",
        "[(2, -5), (0, -1)] [[], [5, -6]] ['é', 'a'] [65] 7\n\
         [([8], \"word\", (true,))] [9] 0.50 1.00 -10",
    );
}

#[test]
fn printing_may_nest_and_read_and_exit_sends_it() {
    let body = r#"
        struct Loud;
        impl std::fmt::Display for Loud {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                print!("<{}>", read_value!(u8));
                f.write_str("loud")
            }
        }
        println!("a {} {}", { println!("first"); read_value!(u8) }, Loud);
        buffered(|| { let cell = std::cell::RefCell::new(""); println!("{}", cell.borrow()) });
        print!("end");
        exit()"#;
    prints(&Sandbox::warm("nesting"), body, "1 2", "first\na 1 <2>loud\n\nend");
}

#[test]
fn what_goes_wrong_is_said_and_loses_no_text() {
    let sandbox = Sandbox::warm("short faults");
    sandbox.case("echo/a", "1\n x7", "");
    for (body, said) in [
        ("input! { _: [u8; 2] }", ["status: 2", "line 2, column 2"]),
        ("input! { _: u8, _: bool }", ["status: 2", "expected bool, found \"x7\""]),
        ("input! { _: [String; usize::MAX] }", ["status: 2", "found the end of input"]),
        (r#"println!("so {}", "far"); panic!()"#, ["RE ", "so far"]),
        (
            r#"struct Last; impl Drop for Last { fn drop(&mut self) { println!("un{}", "wound") } }
            let _last = Last; panic!()"#,
            ["RE ", "unwound"],
        ),
        (
            "input! { _: u8 } std::thread::spawn(|| read_value!(String)).join().unwrap();",
            ["RE ", "only one thread may read"],
        ),
        (
            "println!(); std::thread::spawn(|| println!()).join().ok();",
            ["RE ", "another thread holds unsent text"],
        ),
    ] {
        solve(&sandbox, body);
        sandbox.expect(&["check", "echo", "--case", "a"], 1, &said);
    }
}

#[test]
fn lines_and_odd_reals_are_read() {
    let body = r#"
        type Real = f64;
        input_interactive! { reals: [Real; 3] }
        println!("{}", spaced(reals));
        while !is_stdin_empty() { println!("<{}>", read_line()); }"#;
    let input = "inf -Infinity NaN  rest of it \r\n\r\n  two  wörds\r\n\r\n";
    prints(&Sandbox::warm("lines"), body, input, "inf -inf NaN\n<rest of it>\n<two  wörds>");
}

#[test]
fn a_failed_read_names_its_line_and_unread_input_suggests_each_test() {
    let sandbox = Sandbox::warm("read's line");
    sandbox.case("echo/a", "1 x", "");
    for kind in ["u8", "[(Usize1, u8); 1]", "Isize1", "bool"] {
        solve(&sandbox, &format!("input! {{ _: u8 }}\n\ninput! {{ _: {kind} }}"));
        sandbox.expect(
            &["check", "echo"],
            1,
            &["found \"x\" (read at problems/echo/src/main.rs:5)"],
        );
    }
    solve(&sandbox, "input! { _: u8 }");
    sandbox.expect(&["check", "echo"], 0, &["warning: line 1, column 3", "use each_test"]);
    sandbox.problem("echo", NEEDS, "fn main() { fastio::short::each_test(|| {}) }");
    let said = sandbox.expect(&["check", "echo"], 0, &["warning: line 1, column 3"]);
    assert!(!said.output.contains("each_test"), "{}", said.output);
}

#[test]
fn a_compile_error_shows_the_right_spelling() {
    let sandbox = Sandbox::warm("spellings");
    sandbox.case("echo/a", "", "");
    let in_a_module = "} mod inner { use super::*; fn f() { println!() }";
    for (body, said) in [
        ("input! { n: usize, a: [i64, n] }", "write a list as `[i64; n]`"),
        ("input! { a: [[i64, 2]; 2] }", "write a list as"),
        ("input! { a: Vec<i64> }", "for a list, write `[i64; n]`"),
        (in_a_module, "hint: write `use fastio::short::{print, println};`"),
    ] {
        solve(&sandbox, body);
        sandbox.expect(&["check", "echo"], 1, &["CE ", said]);
    }
    solve(&sandbox, &in_a_module.replace("*;", "*; use fastio::short::{print, println};"));
    sandbox.expect(&["check", "echo"], 0, &["1 passed"]);
}

#[test]
fn a_submission_has_only_what_the_short_form_uses() {
    let sandbox = Sandbox::warm("small submission");
    solve(&sandbox, r#"input! { a: [i64; 2] } println!("{}", a[0] + a[1]);"#);
    let file = sandbox.expect(&["bundle", "echo"], 0, &[]).output;
    for unused in [
        "Fixed",
        "__write_other {",
        "Printable",
        "trait __Parsed",
        "read_line",
        "interactive",
        "{\n}",
    ] {
        assert!(!file.contains(unused), "{unused}");
    }
}

#[test]
fn a_warning_is_shown_once_with_its_real_path() {
    let sandbox = Sandbox::warm("warnings");
    sandbox.case("echo/a", "", "");
    solve(&sandbox, "[1].iter().map(|one| one + 1); if cfg!(ONLINE_JUDGE) {} println!()");
    for command in [&["check", "echo"][..], &["check", "echo", "--bundled"], &["submit", "echo"]] {
        let said = sandbox.expect(command, 0, &["1 passed"]);
        let errors = said.notes(&["unused `Map`", "--> problems/echo/src/main.rs:3:"]).errors;
        assert_eq!(errors.matches("warning:").count(), 1, "{errors}");
    }
}

#[test]
fn an_import_with_many_tests_starts_with_each_test() {
    let sandbox = Sandbox::warm("many tests");
    let payload = r#"{"name": "Sums", "testType": "multiNumber",
        "tests": [{"input": "2\n1 5\n2 3 4\n", "output": "5\n7\n"}]}"#;
    sandbox.write("files/sums.json", payload);
    sandbox.expect(&["new", "sums", "--from", "sums.json"], 0, &[]);
    sandbox.expect(&["check", "sums"], 0, &["1 passed"]);
    assert!(sandbox
        .read("problems/sums/examples/sums_generate.rs")
        .contains("    tests(rng, size"));
    sandbox.expect(&["stress", "sums"], 2, &["still the template's example"]);
    sandbox.adopt("sums", "naive");
    sandbox.expect(
        &["stress", "sums", "--cases", "40"],
        0,
        &["40 cases agree", "sums_generate.rs, is still"],
    );
}
