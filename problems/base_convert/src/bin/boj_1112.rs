//! BOJ 1112: a signed number in a positive or negative base.

use base_convert::read::read_base;
use base_convert::{digits_of, spell, MAX_BASE};

fn main() {
    fastio::strict::run(help(), |input, output| {
        let value = input.int("the number", -i128::MAX..=i128::MAX)?;
        let base = read_base(input, "the base")?;
        output.bytes(&spell(digits_of(value, base.into())))
    });
}

fn help() -> String {
    format!(
        "Writes a decimal integer in a positive or negative base.

Input:   x b
Output:  x in base b; in a negative base it has no sign
Limits:  |x| below 2^127, |b| from 2 to {}
Example: -7 -3  gives  1202",
        MAX_BASE
    )
}
