//! BOJ 2089: decimal to base -2.

use base_convert::{digits_of, spell};

fn main() {
    fastio::strict::run(HELP, |input, output| {
        let value = input.int("the number", -i128::MAX..=i128::MAX)?;
        output.bytes(&spell(digits_of(value, -2)))
    });
}

const HELP: &str = "Writes a decimal integer in base -2.

Input:   N
Output:  N in base -2
Limits:  |N| below 2^127
Example: 6  gives  11010";
