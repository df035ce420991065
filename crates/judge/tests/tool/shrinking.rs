//! A failure is shrunk to an input that its generator could make, with no validator.

use crate::Sandbox;

const NUMBERS: &str = r#"let n = size.count(rng, 1..=200_000);
    format!("{n}\n{}\n", words((0..n).map(|_| rng.int(1..=1_000_000_000))))"#;

/// The numbers of the case that `stress --save` keeps.
fn shrunk(sandbox: &Sandbox, said: &[&str]) -> Vec<i64> {
    sandbox.expect(&["stress", "a", "--save"], 1, said);
    sandbox
        .read("testdata/a/stress-1.in")
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect()
}

#[test]
fn an_overflow_is_shown_on_three_numbers_and_stays_the_same_panic() {
    let sandbox = Sandbox::warm("shrunk overflow");
    let solution = r#"input! { n: usize, a: [i32; n] }
        let mut sum = a[0];
        for x in &a[1..] { sum += x }
        println!("{sum}")"#;
    let naive = r#"input! { n: usize, a: [i64; n] } println!("{}", a.iter().sum::<i64>())"#;
    sandbox.round("a", solution, Some(naive), NUMBERS);
    let input = shrunk(&sandbox, &["RE ", "overflow"]);
    assert_eq!((input.len(), input[1..].iter().sum()), (4, 1_i64 << 31), "{input:?}");
    sandbox.round("a", &solution.replace("i32", "i64"), Some(naive), NUMBERS);
    sandbox.expect(&["submit", "a"], 0, &["Ready", "40 small inputs, against the naive solution"]);
}

#[test]
fn a_smaller_input_that_panics_elsewhere_is_not_taken() {
    let sandbox = Sandbox::warm("two panics");
    let solution = "input! { n: u32 }\nassert!(n != 7);\nassert!(n < 500_000);\nprintln!()";
    let generator = r#"let _ = size; rng.int(7..=1_000_000).to_string()"#;
    sandbox.round("a", solution, Some("println!()"), generator);
    assert_eq!(shrunk(&sandbox, &["n < 500_000"]), [500_000]);
}

#[test]
fn an_array_that_is_not_reset_is_shown_on_two_tiny_trees() {
    let sandbox = Sandbox::warm("shrunk trees");
    let solution = r#"let mut degrees = [0; 99];
        for _ in 0..read_value!(u8) {
            input! { n: usize, ends: [usize; 2 * n - 2] }
            RESET
            for end in ends { degrees[end] += 1 }
            println!("{}", degrees[1..=n].iter().max().unwrap());
        }"#;
    let generator = r#"tests(rng, size, 1..=99, 2..=999, |rng, n| {
        format!("{n}\n{}", lines(rng.tree(n).iter().map(words)))
    })"#;
    let naive = solution.replace("RESET", "degrees.fill(0);");
    sandbox.round("a", &solution.replace("RESET", ""), Some(&naive), generator);
    assert_eq!(shrunk(&sandbox, &["WA "]), [2, 2, 2, 1, 2, 2, 1]);
}

#[test]
fn a_turn_in_the_middle_of_a_loop_can_go() {
    let sandbox = Sandbox::warm("middle");
    let solution =
        r#"input! { n: usize, a: [i64; n] } println!("{}", a.contains(&3) && a.contains(&8))"#;
    let generator = r#"let n = 1 + rng.index(0..=30 + size.0);
        format!("{n}\n{}\n", words((0..n).map(|_| rng.int(1..=9))))"#;
    sandbox.round("a", solution, Some(r#"println!("false")"#), generator);
    let mut input = shrunk(&sandbox, &["WA "]);
    input.sort();
    assert_eq!(input, [2, 3, 8]);
}

#[test]
fn signed_values_shrink_towards_0() {
    let generator = r#"let n = size.count(rng, 3..=99);
        format!("{n}\n{}\n", words((0..n).map(|_| rng.int(-1000..=1000))))"#;
    for (is_wrong, least) in [("x < 0", -1), ("x < -500", -501), ("x > 20", 21)] {
        let sandbox = Sandbox::warm("signed");
        let solution = format!("assert!(!read_value!([i32]).iter().any(|&x| {is_wrong}))");
        sandbox.round("a", &solution, Some("read_value!([i32]);"), generator);
        let mut values = shrunk(&sandbox, &["RE "]).split_off(1);
        values.sort_by_key(|value| value.abs());
        assert_eq!(values, [0, 0, least]);
    }
}

#[test]
fn a_simpler_choice_that_makes_a_longer_input_is_not_taken() {
    let sandbox = Sandbox::warm("longer");
    let generator = "let _ = size; (1_000_000 / rng.int(1..=1_000_000)).to_string()";
    sandbox.round("a", "panic!()", Some("read_value!(u32);"), generator);
    assert!(shrunk(&sandbox, &["shrunk from 1 bytes to 1:"])[0] < 10);
}

#[test]
fn an_endless_loop_is_shrunk_under_a_short_limit() {
    let sandbox = Sandbox::warm("endless");
    let solution = r#"input! { n: u32 } let (start, mut is_noted) = (std::time::Instant::now(), false);
        while n >= 777 {
            if !is_noted && start.elapsed().as_secs() >= 2 {
                is_noted = std::fs::write(format!("long-{}", std::process::id()), "").is_ok();
            }
        }"#;
    let generator = "let _ = size; rng.int(1..=1_000_000).to_string()";
    sandbox.round("a", solution, Some("read_value!(u32);"), generator);
    sandbox.expect(
        &["stress", "a", "--time-limit", "3", "--cases", "1"],
        1,
        &["TLE ", ":\n    777\n"],
    );
    // One run found it, and one confirmed it.
    assert_eq!(std::fs::read_dir(sandbox.path("files")).unwrap().count(), 2);
}

#[test]
fn an_input_that_is_only_slow_is_not_shown_as_a_time_out() {
    let sandbox = Sandbox::warm("only slow");
    let solution = "input! { n: u32 } let start = std::time::Instant::now();
        while n > 1 || start.elapsed().as_millis() < 300 {}";
    sandbox.round(
        "a",
        solution,
        Some("read_value!(u32);"),
        "let _ = size; rng.int(1..=2).to_string()",
    );
    sandbox.expect(&["stress", "a", "--no-shrink", "--cases", "1"], 1, &["TLE "]);
    assert_eq!(shrunk(&sandbox, &["TLE "]), [2]);
}
