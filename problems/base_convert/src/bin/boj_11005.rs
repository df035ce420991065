//! BOJ 11005: decimal to any base.

use base_convert::{digits_of, spell, MAX_BASE};

fn main() {
    fastio::strict::run(help(), |input, output| {
        let value = input.int("the number", 0..=i128::MAX)?;
        let base = input.int("the base", 2..=MAX_BASE)?;
        output.bytes(&spell(digits_of(value, base.into())))
    });
}

fn help() -> String {
    format!(
        "Writes a decimal number in another base.

Input:   N B
Output:  N in base B, with digits 0-9A-Za-z
Limits:  N from 0 to 2^127 - 1, B from 2 to {}
Example: 255 16  gives  FF",
        MAX_BASE
    )
}
