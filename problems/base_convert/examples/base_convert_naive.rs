//! Horner's rule, one digit at a time.

use fastio::{Reader, Result, Writer};
use std::collections::HashSet;
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[
    ("base_convert", any_bases),
    ("boj_2745", to_decimal),
    ("boj_11005", from_decimal),
    ("boj_1373", binary_to_octal),
    ("boj_1212", octal_to_binary),
    ("boj_11576", digit_lists),
    ("boj_2089", minus_two),
    ("boj_1112", signed),
    ("kattis_aliennumbers", alien),
];

fn main() {
    testkit::naive(SOLUTIONS);
}

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The digits in base `to`, which may be negative, of the sum of `digits` times powers of `from`.
pub fn horner(digits: &[i64], from: i64, to: i64) -> Vec<i64> {
    let mut result = vec![0];
    for &digit in digits {
        let (mut carry, mut place) = (digit, 0);
        while place < result.len() || carry != 0 {
            result.resize(result.len().max(place + 1), 0);
            let sum = result[place] * from + carry;
            (result[place], carry) = (sum.rem_euclid(to), sum.div_euclid(to));
            place += 1;
        }
    }
    while result.len() > 1 && result.ends_with(&[0]) {
        result.pop();
    }
    result.into_iter().rev().collect()
}

fn values(text: &[u8], alphabet: &[u8]) -> Option<Vec<i64>> {
    text.iter()
        .map(|letter| alphabet.iter().position(|digit| digit == letter).map(|v| v as i64))
        .collect()
}

fn read_digits(input: &mut Reader, base: i64, most: usize) -> Result<Vec<i64>> {
    values(input.word("a number", most)?, &DIGITS[..base as usize])
        .ok_or_else(|| input.expected("digits"))
}

fn spell(digits: Vec<i64>, alphabet: &[u8]) -> String {
    digits.into_iter().map(|digit| alphabet[digit as usize] as char).collect()
}

fn at_most(input: &Reader, digits: Option<Vec<i64>>, base: i64, most: i64) -> Result<i64> {
    let append = |value: i64, digit| Some(value * base + digit).filter(|&value| value <= most);
    let value = digits.and_then(|digits| digits.into_iter().try_fold(0, append));
    value.ok_or_else(|| input.error("not a number within the limit"))
}

fn any_bases(input: &mut Reader, output: &mut Writer) -> Result {
    let (from, to) = (input.int("FROM", 2..=62)?, input.int("TO", 2..=62)?);
    output.line(spell(horner(&read_digits(input, from, 100_000)?, from, to), DIGITS))
}

fn to_decimal(input: &mut Reader, output: &mut Writer) -> Result {
    let (text, base) = (input.word("N", 100)?.to_vec(), input.int("B", 2..=36)?);
    output.line(at_most(input, values(&text, &DIGITS[..base as usize]), base, 1_000_000_000)?)
}

fn from_decimal(input: &mut Reader, output: &mut Writer) -> Result {
    let (value, base) = (input.int("N", 1..=1_000_000_000)?, input.int("B", 2..=36)?);
    output.line(spell(horner(&[value], 0, base), DIGITS))
}

fn binary_to_octal(input: &mut Reader, output: &mut Writer) -> Result {
    output.line(spell(horner(&read_digits(input, 2, 1_000_000)?, 2, 8), DIGITS))
}

fn octal_to_binary(input: &mut Reader, output: &mut Writer) -> Result {
    output.line(spell(horner(&read_digits(input, 8, 333_334)?, 8, 2), DIGITS))
}

fn digit_lists(input: &mut Reader, output: &mut Writer) -> Result {
    let (from, to, len) =
        (input.int("A", 2..=30)?, input.int("B", 2..=30)?, input.int("m", 1..=25)?);
    let digits = Some(input.ints_in("a digit", len, 0..=from - 1)?).filter(|digits| digits[0] != 0);
    output.line(horner(&[at_most(input, digits, from, (1 << 20) - 1)?], 0, to))
}

fn minus_two(input: &mut Reader, output: &mut Writer) -> Result {
    output.line(spell(horner(&[input.int("N", -2_000_000_000..=2_000_000_000)?], 0, -2), DIGITS))
}

fn signed(input: &mut Reader, output: &mut Writer) -> Result {
    let (value, base) =
        (input.int("x", -1_000_000_000..=1_000_000_000)?, input.int("b", -10..=10)?);
    match base {
        -1..=1 => Err(input.expected("a base")),
        2.. if value < 0 => writeln!(output, "-{}", spell(horner(&[-value], 0, base), DIGITS)),
        _ => output.line(spell(horner(&[value], 0, base), DIGITS)),
    }
}

fn alien(input: &mut Reader, output: &mut Writer) -> Result {
    for case in 1..=input.int("T", 1..=100)? {
        let (number, source, target): (String, String, String) = input.read()?;
        let is_language =
            |text: &str| text.len() > 1 && text.bytes().collect::<HashSet<_>>().len() == text.len();
        let digits = values(number.as_bytes(), source.as_bytes());
        let digits =
            digits.filter(|digits| digits[0] != 0 && is_language(&source) && is_language(&target));
        let value = at_most(input, digits, source.len() as i64, 1_000_000_000)?;
        writeln!(
            output,
            "Case #{case}: {}",
            spell(horner(&[value], 0, target.len() as i64), target.as_bytes())
        )?;
    }
    Ok(())
}
