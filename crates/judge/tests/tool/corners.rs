//! `submit` tries a generator's corners and its smallest inputs.

use crate::sandbox::{expect, Sandbox};

/// The tree is drawn on line 4, and the weights on line 5.
const WEIGHTED_TREE: &str = r#"let n = size.count(rng, 2..=30_000);
    let edges = rng.tree(n);
    format!("{n}\n{}", lines(edges.iter().map(|[u, v]| format!("{u} {v} {}", rng.int(1..=72_000)))))"#;

/// Runs `body` with the tree as lists of neighbours.
fn on_a_tree(name: &str, body: &str) -> Sandbox {
    let sandbox = Sandbox::warm(name);
    let start = "input! { n: usize, edges: [(Usize1, Usize1, i32); n - 1] }
        let mut next = vec![vec![]; n];
        for (u, v, w) in edges { next[u].push((v, w)); next[v].push((u, w)) }";
    sandbox.round("a", &format!("{start} {body}"), None, WEIGHTED_TREE);
    sandbox
}

#[test]
fn an_overflow_on_a_path_with_the_highest_weights_is_found() {
    let depths = "let mut waiting = vec![(0, 0, 0_i32)];
        while let Some((v, above, depth)) = waiting.pop() {
            waiting.extend(next[v].iter().filter(|e| e.0 != above).map(|&(u, w)| (u, v, depth + w)));
        }";
    let sandbox = on_a_tree("path", depths);
    let ends = [
        "lowest  at problems/a/examples/a_generate.rs:4:",
        "highest at problems/a/examples/a_generate.rs:5:",
    ];
    let said = ["RE   the largest input at corner-3", "with overflow checks", "Held back"];
    sandbox.expect(
        &["submit", "a"],
        1,
        &[&said[..], &ends, &["arguments were 1 1000000000 corner-3"]].concat(),
    );
    let kept = sandbox.read("target/largest/a.in");
    assert!(kept.starts_with("30000\n2 1 72000\n3 2 72000\n"));
    let again = ["run", "--example", "a_generate", "1", "1000000000", "corner-3"];
    assert!(expect(&mut sandbox.cargo(&again), 0, &[]).output == kept);
}

#[test]
fn time_that_is_quadratic_in_a_degree_is_found() {
    let pairs =
        "for around in &next { for _ in 0..99 * around.len().pow(2) { std::hint::black_box(0); } }";
    on_a_tree("star", pairs).expect(
        &["submit", "a"],
        1,
        &["TLE  the largest input at corner-2", "Held back"],
    );
}

#[test]
fn a_mistake_on_the_smallest_input_is_found() {
    let sandbox = Sandbox::warm("smallest");
    let generator = "size.count(rng, 1..=1000).to_string()";
    let naive = r#"println!("{}", read_value!(u32))"#;
    sandbox.round("a", r#"println!("{}", read_value!(u32).max(2))"#, Some(naive), generator);
    sandbox.case("a/sample", "5", "5");
    sandbox.expect(&["submit", "a"], 1, &["WA   a small input", "input:\n    1\n", "Held back"]);
}

#[test]
fn a_corner_that_would_never_end_is_skipped() {
    let sandbox = Sandbox::warm("endless corner");
    let generator = "let _ = size; let first = rng.int(1..=9);
        loop { let second = rng.int(1..=9); if second != first { return words([first, second]) } }";
    let sum = r#"input! { a: i32, b: i32 } assert!(a != b); println!("{}", a + b)"#;
    sandbox.round("a", sum, Some(sum), generator);
    let said = ["2 corner(s) of the largest input", "not judged: 8 of the 12 corners", "line 4"];
    sandbox.expect(&["submit", "a"], 0, &said);
    sandbox.expect(&["stress", "a", "--cases", "50"], 0, &["50 cases agree"]);
}

#[test]
fn one_long_test_of_varied_values_is_tried() {
    let sandbox = Sandbox::warm("varied");
    let generator = r#"tests(rng, size, 1..=999, 1..=9999, |rng, n| {
        format!("{n}\n{}", words((0..n).map(|_| rng.int(1..=1_000_000_000))))
    })"#;
    let solution = "for _ in 0..read_value!(u16) {
        assert!(std::collections::BTreeSet::from_iter(read_value!([u32])).len() < 9000);
    }";
    sandbox.round("a", solution, None, generator);
    sandbox.expect(&["check", "a", "--largest"], 1, &["at corner-9", "random  at"]);
}

#[test]
fn a_helper_that_cannot_judge_small_inputs_is_named_and_rejects_nothing() {
    let sandbox = Sandbox::warm("no referee");
    let echo = r#"println!("{}", read_value!(u32))"#;
    sandbox.round("a", echo, Some("panic!()"), "size.count(rng, 1..=9).to_string()");
    sandbox.case("a/sample", "5", "5");
    let said =
        ["Ready", "not judged: the output on small inputs, as the naive solution does not accept"];
    sandbox.expect(&["submit", "a", "--checker", "act accept-the-answer exit=1"], 0, &said);
    // This checker needs no answer, and takes only an output with a 5. The sample is from Notepad.
    sandbox.case("a/sample", "\u{feff}5", "5");
    sandbox.expect(&["submit", "a", "--checker", "act require=2:5"], 1, &["WA   a small input"]);
}

#[test]
fn a_corner_that_is_too_hard_for_the_naive_solution_gives_way() {
    let sandbox = Sandbox::warm("hard corner");
    let naive = "input! { n: u32 } while n == 1 { std::hint::black_box(n); } println!()";
    sandbox.round("a", "println!()", Some(naive), "let _ = size; rng.int(1..=1 << 30).to_string()");
    sandbox.expect(
        &["stress", "a", "--cases", "5"],
        0,
        &["4 cases agree", "not judged: 1 input(s)"],
    );
}

#[test]
fn a_scan_that_is_quadratic_on_sorted_values_is_found() {
    let sandbox = Sandbox::warm("sorted");
    let generator = r#"let n = size.count(rng, 1..=200_000);
        format!("{n}\n{}\n", words((0..n).map(|_| rng.int(1..=1_000_000_000))))"#;
    for (stops, said) in
        [(">=", ["at corner-11", "rising  at"]), ("<=", ["at corner-12", "falling at"])]
    {
        let scan = format!(
            "input! {{ a: [u32] }} for (i, x) in a.iter().enumerate() {{
                std::hint::black_box(a[..i].iter().rposition(|y| y {stops} x));
            }}"
        );
        sandbox.round("a", &scan, None, generator);
        sandbox.expect(&["submit", "a"], 1, &[&said[..], &["TLE ", "Held back"]].concat());
    }
}
