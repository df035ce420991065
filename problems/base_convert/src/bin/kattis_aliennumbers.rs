//! Kattis, Alien Numbers: base conversion between made-up alphabets.

use base_convert::{digits_of, value_of};
use fastio::{Reader, Result};

const MAX_CASES: usize = 10_000;

fn main() {
    fastio::strict::run(help(), |input, output| {
        let cases = input.int("the number of cases", 1..=MAX_CASES)?;
        let answers: Vec<String> = (0..cases).map(|_| translate(input)).collect::<Result<_>>()?;
        (1..).zip(answers).try_for_each(|(case, text)| writeln!(output, "Case #{}: {}", case, text))
    });
}

fn translate(input: &mut Reader) -> Result<String> {
    let number = input.word("a number", 4096)?.to_vec();
    let start = input.position();
    let (source, target) = (read_language(input)?, read_language(input)?);

    let digit = |letter| source.iter().position(|&digit| digit == letter).map(|value| value as u8);
    let digits: Option<Vec<u8>> = number.iter().map(|&letter| digit(letter)).collect();
    let digits =
        digits.ok_or_else(|| start.expected("a number in the source language", &number))?;
    let value = value_of(&digits, source.len() as i32);
    let value = value.ok_or_else(|| start.expected("a number below 2^127", &number))?;

    let digits = digits_of(value, target.len() as i32).digits;
    Ok(digits.iter().map(|&digit| target[digit as usize] as char).collect())
}

fn read_language(input: &mut Reader) -> Result<Vec<u8>> {
    let digits = input.word("a language", 94)?;
    let is_new = |i: usize| digits[i].is_ascii_graphic() && !digits[..i].contains(&digits[i]);
    if digits.len() < 2 || !(0..digits.len()).all(is_new) {
        return Err(input.expected("a language of two or more different ASCII characters"));
    }
    Ok(digits.to_vec())
}

fn help() -> String {
    format!(
        "Translates numbers between languages, each a list of its digits from 0 up.

Input:   T, then T lines \"number source target\"
Output:  a line \"Case #x: number\" for each
Limits:  {} cases, numbers below 2^127
Example: 1  ba ab 0123  gives  Case #1: 2",
        MAX_CASES
    )
}
