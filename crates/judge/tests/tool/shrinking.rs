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
