//! BOJ 2745: any base to decimal.

use base_convert::{parse_digits, value_of, BadDigit, MAX_BASE};

fn main() {
    fastio::strict::run(help(), |input, output| {
        let text = input.word("a number", 4096)?.to_vec();
        let start = input.position();
        let base = input.int("the base", 2..=MAX_BASE as u8)?;
        let digits = parse_digits(&text, base).map_err(|BadDigit(i)| {
            start.after(&text[..i]).expected(format!("a digit of base {}", base), &text[i..])
        })?;
        let value = value_of(&digits, base.into());
        output.line(value.ok_or_else(|| start.expected("a number below 2^127", &text))?)
    });
}

fn help() -> String {
    format!(
        "Writes a number in decimal.

Input:   N B: the number, with digits 0-9A-Za-z, then its base
Output:  N in decimal
Limits:  N below 2^127, B from 2 to {}
Example: FF 16  gives  255",
        MAX_BASE
    )
}
