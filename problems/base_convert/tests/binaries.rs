//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!(
    "../examples/base_convert_generate.rs",
    "../examples/base_convert_naive.rs"
);

#[test]
fn signs_and_negative_bases_agree_with_horners_rule() {
    use base_convert::{convert, Numeral};
    let mut rng = testkit::Rng::new(1);
    for _ in 0..4000 {
        let most = rng.pick(&[3, 62]);
        let [from, to] = [(); 2].map(|()| rng.int(2..=most) * rng.pick(&[-1, 1]));
        let len = if rng.one_in(100) { 900 } else { rng.index(1..=12) };
        let digits: Vec<i64> = (0..len).map(|_| rng.int(0..=from.abs() - 1)).collect();
        let minus = rng.one_in(2);
        let number = Numeral { minus, digits: digits.iter().map(|&digit| digit as u8).collect() };
        let result = convert(number, from as i8, to as i8);

        // Base -2 has one way to write any integer, so it can compare them.
        let in_minus_two = |digits: Vec<i64>, minus: bool, base| {
            naive::horner(
                &digits.iter().map(|&d| if minus { -d } else { d }).collect::<Vec<_>>(),
                base,
                -2,
            )
        };
        let found: Vec<i64> = result.digits.iter().map(|&digit| digit as i64).collect();
        assert!(found.iter().all(|&digit| digit < to.abs()));
        assert!(found[0] != 0 || found.len() == 1 && !result.minus);
        assert!(to > 0 || !result.minus);
        assert_eq!(in_minus_two(found, result.minus, to), in_minus_two(digits, minus, from));
    }
}

#[test]
fn bad_bases_and_digits_are_refused() {
    refuses("base_convert", "1 10 0", "the source base to be at least 2 or at most -2");
    refuses("base_convert", "10 63 0", "the target base must be from -62 to 62");
    refuses(
        "base_convert",
        "8 10\n-1781",
        "line 2, column 4: expected a digit of base 8, found \"8\"",
    );
    refuses("base_convert", "37 10 b", "a digit of base 37");
    refuses("base_convert", "10 2 1,000", "found \",\"");
    refuses("base_convert", "10 2 1é", "found \"é\"");
    refuses("base_convert", "10 2 -", "found \"-\"");
    refuses("base_convert", &format!("10 2 {}", "1".repeat(30_000_001)), "at most 30000000 digits");
    refuses("boj_2745", "12 2", "line 1, column 2: expected a digit of base 2");
    refuses("boj_2745", &format!("{} 36", "Z".repeat(30)), "below 2^127");
    refuses("boj_11576", "8 2 1 8", "a digit must be from 0 to 7");
    refuses(
        "kattis_aliennumbers",
        "2 1 01 ab 2 01 ab",
        "column 11: expected a number in the source language",
    );
    refuses("kattis_aliennumbers", "1 1 011 ab", "different ASCII characters");
    refuses("kattis_aliennumbers", "1 0 0 ab", "two or more");
    refuses("kattis_aliennumbers", "1 0 01 aé", "ASCII");
    refuses("boj_1373", "+1021", "line 1, column 4: expected a digit of base 2, found \"2\"");
}

#[test]
fn a_sign_is_not_one_of_the_most_digits() {
    let number = format!("-{}", "1".repeat(base_convert::MAX_DIGITS));
    let output = binary("boj_1373").write_stdin(number).unwrap();
    assert!(output.stdout == format!("-{}\n", "7".repeat(10_000_000)).as_bytes());
}

#[test]
fn a_prefix_suits_its_own_base_and_groups_are_refused() {
    let cases = [
        ("16 10 0xFF", "255"),
        ("16 10 -0Xff", "-255"),
        ("2 10 0b101", "5"),
        ("8 10 0o17", "15"),
        ("16 10 0b1", "177"),
        ("36 10 0x1", "1189"),
    ];
    for (input, answer) in cases {
        binary("base_convert").write_stdin(input).assert().success().stdout(format!("{answer}\n"));
    }
    for wrong in ["10 2 0xFF", "16 10 0x", "2 10 0b12"] {
        refuses("base_convert", wrong, "a digit of base");
    }
    refuses("base_convert", "2 10 1111 0000", "no number has a space in it");
    // An answer longer than the writer's buffer is held back too.
    refuses("base_convert", &format!("16 2 {} F", "F".repeat(50_000)), "the end of input");
}

fn trace(input: &str) -> Vec<String> {
    let run = binary("base_convert").arg("--trace").write_stdin(input).unwrap();
    String::from_utf8(run.stderr).unwrap().lines().map(String::from).collect()
}

#[test]
fn the_trace_reads_the_digits_and_then_divides() {
    let steps = trace("16 11 2a");
    assert_eq!(steps[1..3], ["2: 2 = 0 * 16 + 2", "A: 42 = 2 * 16 + 10"]);
    assert_eq!(steps[4..], ["9: 42 = 3 * 11 + 9", "3: 3 = 0 * 11 + 3", ""]);

    let steps = trace("10 -2 -3");
    assert_eq!(steps[1..3], ["3: 3 = 0 * 10 + 3", "Negate that."]);
    let divisions =
        ["1: -3 = 2 * -2 + 1", "0: 2 = -1 * -2 + 0", "1: -1 = 1 * -2 + 1", "1: 1 = 0 * -2 + 1", ""];
    assert_eq!(steps[4..], divisions);

    assert_eq!(trace("-2 10 11")[4..], ["1: 1 = 0 * 10 + 1", "Put a minus in front.", ""]);
}

#[test]
fn the_trace_of_a_long_number_shows_the_start_of_each_half() {
    assert!(trace(&format!("62 2 {}", "z".repeat(200))).iter().all(|step| !step.contains("... ")));
    let steps = trace(&format!("10 7 1{}", "0".repeat(60_000)));
    assert_eq!([&steps[201], &steps[403]], ["...", "..."]);
    // 10^6 leaves 1 modulo 7.
    assert_eq!(steps[203], "1: ... = ... * 7 + 1");
}

#[allow(dead_code)]
#[path = "../examples/base_convert_textbook.rs"]
mod textbook;

#[test]
fn the_textbook_program_agrees_or_stops() {
    // The generated cases are too long for long division.
    testkit::problem_tests::check_textbook(&PROBLEM, textbook::solve, false);
    for input in ["10 2 -5", "-2 10 1", "2 10 12"] {
        assert!(textbook::solve(input).is_err(), "{input}");
    }
}
