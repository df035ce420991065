//! Horner's rule, one digit at a time.

use base_convert::limits::{
    ALIEN_CASES, BASE, BITS, LENGTH, LETTER_BASE, LISTED_BASE, LISTED_DIGITS, LISTED_VALUE,
    MINUS_TWO_VALUE, OCTAL_DIGITS, SIGNED_BASE, VALUE,
};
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

/// [`horner`] on four digits at a time and five, which the longest numbers need.
fn horner_by_groups(digits: &[i64], from: i64, to: i64) -> Vec<i64> {
    let groups: Vec<i64> = digits
        .rchunks(4)
        .rev()
        .map(|group| group.iter().fold(0, |value, digit| value * from + digit))
        .collect();
    let split = |group: i64| (0..5).rev().map(move |place| group / to.pow(place) % to);
    let all: Vec<i64> =
        horner(&groups, from.pow(4), to.pow(5)).into_iter().flat_map(split).collect();
    all[all.iter().position(|&digit| digit != 0).unwrap_or(all.len() - 1)..].to_vec()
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
    let (from, to) = (input.int("FROM", BASE)? as i64, input.int("TO", BASE)? as i64);
    output
        .line(spell(horner_by_groups(&read_digits(input, from, *LENGTH.end())?, from, to), DIGITS))
}

fn to_decimal(input: &mut Reader, output: &mut Writer) -> Result {
    let (text, base) = (input.word("N", 100)?.to_vec(), input.int("B", LETTER_BASE)? as i64);
    output.line(at_most(input, values(&text, &DIGITS[..base as usize]), base, *VALUE.end())?)
}

fn from_decimal(input: &mut Reader, output: &mut Writer) -> Result {
    let (value, base) = (input.int("N", VALUE)?, input.int("B", LETTER_BASE)? as i64);
    output.line(spell(horner(&[value], 0, base), DIGITS))
}

fn binary_to_octal(input: &mut Reader, output: &mut Writer) -> Result {
    let bits = read_digits(input, 2, *BITS.end())?;
    let octal: Vec<i64> = bits.rchunks(3).rev().flat_map(|three| horner(three, 2, 8)).collect();
    output.line(without_leading_zeros(&spell(octal, DIGITS)))
}

fn octal_to_binary(input: &mut Reader, output: &mut Writer) -> Result {
    let octal = read_digits(input, 8, *OCTAL_DIGITS.end())?;
    output.line(without_leading_zeros(
        &octal.iter().map(|digit| format!("{digit:03b}")).collect::<String>(),
    ))
}

fn without_leading_zeros(text: &str) -> &str {
    &text[text.find(|digit| digit != '0').unwrap_or(text.len() - 1)..]
}

fn digit_lists(input: &mut Reader, output: &mut Writer) -> Result {
    let (from, to, len) = (
        input.int("A", LISTED_BASE)? as i64,
        input.int("B", LISTED_BASE)? as i64,
        input.int("m", LISTED_DIGITS)?,
    );
    let digits = Some(input.ints_in("a digit", len, 0..=from - 1)?).filter(|digits| digits[0] != 0);
    output.line(horner(&[at_most(input, digits, from, LISTED_VALUE)?], 0, to))
}

fn minus_two(input: &mut Reader, output: &mut Writer) -> Result {
    output
        .line(spell(horner(&[input.int("N", -MINUS_TWO_VALUE..=MINUS_TWO_VALUE)?], 0, -2), DIGITS))
}

fn signed(input: &mut Reader, output: &mut Writer) -> Result {
    let (value, base) = (
        input.int("x", -VALUE.end()..=*VALUE.end())?,
        input.int("b", -SIGNED_BASE.end()..=*SIGNED_BASE.end())?,
    );
    match base {
        -1..=1 => Err(input.expected("a base")),
        2.. if value < 0 => writeln!(output, "-{}", spell(horner(&[-value], 0, base), DIGITS)),
        _ => output.line(spell(horner(&[value], 0, base), DIGITS)),
    }
}

fn alien(input: &mut Reader, output: &mut Writer) -> Result {
    for case in 1..=input.int("T", ALIEN_CASES)? {
        let (number, source, target): (String, String, String) = input.read()?;
        let is_language =
            |text: &str| text.len() > 1 && text.bytes().collect::<HashSet<_>>().len() == text.len();
        let digits = values(number.as_bytes(), source.as_bytes());
        let digits =
            digits.filter(|digits| digits[0] != 0 && is_language(&source) && is_language(&target));
        let value = at_most(input, digits, source.len() as i64, *VALUE.end())?;
        writeln!(
            output,
            "Case #{case}: {}",
            spell(horner(&[value], 0, target.len() as i64), target.as_bytes())
        )?;
    }
    Ok(())
}
